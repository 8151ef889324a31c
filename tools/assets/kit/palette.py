"""The named colours, and the one picture that holds them all.

Each swatch runs from lit at its top to shaded at its bottom, so a model gets soft shading from where its
vertices point in the picture, at no cost while playing.
"""

import io

from PIL import Image

COLUMNS = 16
ROWS = 8
SWATCH = 32
MARGIN = 4
"""Pixels at a swatch's top and bottom that no model points at, so that filtering never mixes two."""
TRUE_SHADE = 0.25
"""Where a swatch has its stated colour, from 0 at its top to 1 at its bottom."""

_HIGHLIGHT = (255, 252, 240)
_SHADOW = (0.66, 0.52, 0.56)

# One string is one row of the picture. Models remember places, so a new colour goes at the end of a row.
_ROWS = (
    "cream FFF3DF peach F3C9A0 tan E9B98C pink F59DB0 coral F7836B mint 9ADBC5 gold F0BE4F wood B9805A "
    "dark 6B4331 ink 3A2A28 sky BFE3F2 lilac CDB8E8 leaf 7FBF7A white FFFDF8 black 241A1C red E5534B",
    "blush FBD0D6 rose E0708C berry B8476B salmon FAA58C brick CF6F55 orange F59A3E butter FBE3A0 "
    "lemon FBE66A mustard D9A036 plum 8F6FB5 lavender E4D8F4 blue 7FB5E0 denim 5B84B8 navy 3D4E78 "
    "teal 58B0A2 seafoam C9EEDF",
    "lime B5D97C grass A3D18A moss 5FA468 pine 3F8560 slate 35504A oak DDAA74 honey E6B985 maple EDC696 "
    "walnut 8E5C40 terracotta DD8560 sand EEDCC3 stone D9CCC2 pebble B9AEB0 road A9A3B8 steel C9D0D8 "
    "iron 6F7080",
    "fur_white FFFAF2 fur_cream F8E4C4 fur_gold EDBE78 fur_ginger F4A24F fur_rust D67A38 fur_brown A9714B "
    "fur_cocoa 70493A fur_grey B4B4C2 fur_smoke 83839A fur_black 45404E fur_sable C9A283 nose F08A96 "
    "cheek FFB0B0 eye 2B1E22 eye_green 7CC47F eye_blue 6FB7EA",
    "espresso 4A2A1C coffee 7A4A2C latte D9AE7E foam FFF6E6 caramel D98A32 chocolate 5C3526 ice DDF3FA "
    "yogurt FFF4B8 strawberry F0596A matcha 9CC26E toast E3A857 crust B06F32 cheddar FFB52E "
    "ketchup DB3B2B lettuce 8FD15C egg FFD23F",
    "lamplight FFEFB8 pane A9D3E8 linen F7E8D0 paving F0DFD0 paving_rose EBCFC4 blossom FFC4D2 "
    "guest_red EE4444 guest_blue 3C82E8 guest_yellow FFCE24",
    "crumb FFEFC9 wheat DDB27A rye 9A6844 brioche FFDF85 ham F7A1A0 bacon C4473A cabbage D5EDA6 "
    "onion B565B0 pickle 6E9E3A olive 8FA332 shrimp FF8A5C jam A81F4B tomato F2452F fry FFD05A "
    "mould 5C8FA8 bulgogi 83452A",
)

_MISTS = {
    "halo": ("FFF3BE", 1.0, 0.0),
    "shadow": ("6B3A40", 0.42, 0.0),
    "glass": ("E4F6FF", 0.6, 0.12),
}
"""The last row, for the palette_mist material: a colour, and its opacity at the top and at the bottom."""


def _read_rows() -> dict[str, tuple[int, int, str]]:
    swatches = {}
    for row, text in enumerate(_ROWS):
        words = text.split()
        for column, (name, code) in enumerate(zip(words[::2], words[1::2], strict=True)):
            swatches[name] = (column, row, code)
    for column, (name, (code, _, _)) in enumerate(_MISTS.items()):
        swatches[name] = (column, ROWS - 1, code)
    return swatches


SWATCHES = _read_rows()
"""Each colour's column, row and hex code."""


def place_of(colour: str) -> tuple[float, float, float]:
    """A swatch's u, and its v where it is lightest and where it is darkest."""
    if colour not in SWATCHES:
        raise ValueError(f"The palette has no colour named {colour!r}. It has: {', '.join(SWATCHES)}.")
    column, row, _ = SWATCHES[colour]
    inset = MARGIN / SWATCH
    return (column + 0.5) / COLUMNS, (row + inset) / ROWS, (row + 1 - inset) / ROWS


def colour_of(name: str, shade: float) -> tuple[int, ...]:
    """A solid swatch's red, green and blue at that depth of shade."""
    return _shaded(bytes.fromhex(SWATCHES[name][2]), shade)


def atlas() -> bytes:
    """The palette as a PNG file."""
    picture = Image.new("RGBA", (COLUMNS * SWATCH, ROWS * SWATCH), _HIGHLIGHT)
    for name, (column, row, code) in SWATCHES.items():
        for line in range(SWATCH):
            shade = min(max((line + 0.5 - MARGIN) / (SWATCH - 2 * MARGIN), 0.0), 1.0)
            left, top = column * SWATCH, row * SWATCH + line
            colour = _thinned(name, shade) if name in _MISTS else _shaded(bytes.fromhex(code), shade)
            picture.paste(colour, (left, top, left + SWATCH, top + 1))
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def _thinned(mist: str, shade: float) -> tuple[int, ...]:
    code, top, bottom = _MISTS[mist]
    return (*bytes.fromhex(code), round(255 * (bottom + (top - bottom) * (1 - shade) ** 2)))


def _shaded(colour: bytes, shade: float) -> tuple[int, ...]:
    if shade < TRUE_SHADE:
        lift = 0.22 * (1 - shade / TRUE_SHADE)
        return tuple(round(own + (lit - own) * lift) for own, lit in zip(colour, _HIGHLIGHT, strict=True))
    depth = (shade - TRUE_SHADE) / (1 - TRUE_SHADE)
    return tuple(round(own * (1 + (dim - 1) * depth)) for own, dim in zip(colour, _SHADOW, strict=True))
