"""The app's icon, its three layers for Android's adaptive icons, and the boot splash."""

import io
from pathlib import Path

import resvg_py
from PIL import Image, ImageDraw

from tools.assets.registry import Recipes

DRAWINGS = Path(__file__).parents[2] / "drawings" / "app"
FOLDER = "assets/icons/app"
LAYER_SIDE = 432
"""Android's size for a layer. A launcher shows the middle two thirds, in a shape of its choosing."""
FINE_SIDE = 1024

recipes = Recipes()


def _drawn(layer: str, side: int) -> Image.Image:
    picture = resvg_py.svg_to_bytes(
        svg_path=str(DRAWINGS / f"{layer}.svg"), width=side, skip_system_fonts=True
    )
    return Image.open(io.BytesIO(picture)).convert("RGBA")


def _badge(side: int, corner: float) -> Image.Image:
    """The layers as a launcher would show them. `corner` is the radius, as a share of the side."""
    whole = FINE_SIDE * 3 // 2
    edge = (whole - FINE_SIDE) // 2
    layers = Image.alpha_composite(_drawn("background", whole), _drawn("foreground", whole))
    badge = layers.crop((edge, edge, edge + FINE_SIDE, edge + FINE_SIDE))
    outline = Image.new("L", badge.size)
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, FINE_SIDE - 1, FINE_SIDE - 1), FINE_SIDE * corner, 255)
    badge.putalpha(outline)
    return badge.resize((side, side), Image.Resampling.LANCZOS)


def _png(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG", optimize=True)
    return file.getvalue()


def _declare_layer(layer: str) -> None:
    @recipes.file(f"{FOLDER}/adaptive_{layer}.png")
    def picture() -> bytes:
        return _png(_drawn(layer, LAYER_SIDE))


@recipes.file(f"{FOLDER}/icon.png")
def icon() -> bytes:
    return _png(_badge(512, 0.22))


@recipes.file(f"{FOLDER}/splash.png")
def splash() -> bytes:
    """Square and wordless, so that it suits either language and a window of any shape."""
    picture = Image.new("RGBA", (FINE_SIDE, FINE_SIDE), "#FFF3DF")
    badge = _badge(400, 0.5)
    for colour, radius in (("#F7836B", 230), ("#FFFDF8", 212)):
        disc = Image.new("L", (FINE_SIDE * 4,) * 2)
        ImageDraw.Draw(disc).circle((FINE_SIDE * 2,) * 2, radius * 4, 255)
        picture.paste(colour, mask=disc.reduce(4))
    picture.alpha_composite(badge, ((FINE_SIDE - badge.width) // 2,) * 2)
    # With a palette it is unpacked in a third of the time, at every start.
    return _png(picture.convert("RGB").quantize(dither=Image.Dither.NONE))


for _layer in ("foreground", "background", "monochrome"):
    _declare_layer(_layer)
