"""The wooden counter under the board, and the blurred kitchen behind it.

The models are flat and face +Z, since the countertop faces the camera. A cell is one unit square.
"""

import io
import random

from PIL import Image, ImageDraw, ImageFilter

from tools.assets.kit.cel import cel
from tools.assets.kit.palette import SWATCHES
from tools.assets.kit.shape import Shape
from tools.assets.kit.solids import arc, plate
from tools.assets.registry import Recipes

COLUMNS, ROWS = 7, 9
RIM = 0.17
LAYER = 0.03
ENDLESS = 40
"""Longer than any window."""
PICTURE = 640
WARES = ["tomato", "orange", "leaf", "teal", "cheddar"]

_SOFT_PICTURE = """[remap]

importer="texture"
type="CompressedTexture2D"

[params]

compress/mode=0
mipmaps/generate=false
detect_3d/compress_to=0
"""

recipes = Recipes()


def _slab(width: float, height: float, radius: float, colour: str, steps: int = 3) -> Shape:
    """A rectangle with round corners."""
    ring = list(arc(radius, steps=4 * steps))
    x, y = width / 2 - radius, height / 2 - radius
    middles = [(x, y), (-x, y), (-x, -y), (x, -y)]
    corners = [
        (across + ring[step % len(ring)][0], up + ring[step % len(ring)][1])
        for quarter, (across, up) in enumerate(middles)
        for step in range(quarter * steps, (quarter + 1) * steps + 1)
    ]
    return plate(corners, colour)


def _strip(width: float, height: float, colour: str) -> Shape:
    x, y = width / 2, height / 2
    return plate([(-x, -y), (x, -y), (x, y), (-x, y)], colour)


def _stacked(layers: list[Shape]) -> Shape:
    return cel(sum((layer.at(z=index * LAYER) for index, layer in enumerate(layers)), Shape(())))


@recipes.model("merge/board/counter")
def counter() -> Shape:
    width, height = COLUMNS + 2 * RIM, ROWS + 2 * RIM
    tiles = Shape(())
    for row in range(ROWS):
        for column in range(COLUMNS):
            tile = _slab(0.93, 0.93, 0.13, "crumb" if (row + column) % 2 else "butter")
            tiles += tile.at(column - (COLUMNS - 1) / 2, (ROWS - 1) / 2 - row)
    return _stacked(
        [
            _slab(width + 0.08, height + 0.18, 0.32, "chocolate", 5).at(y=-0.05),
            _slab(width, height + 0.1, 0.28, "crust", 5).at(y=-0.05),
            _slab(width, height, 0.28, "caramel", 5),
            _slab(COLUMNS + 0.08, ROWS + 0.08, 0.18, "toast", 5),
            tiles,
        ]
    )


@recipes.model("merge/board/beam")
def beam() -> Shape:
    return _stacked([_strip(ENDLESS, 0.2, "chocolate"), _strip(ENDLESS, 0.12, "caramel")])


def _paint(name: str) -> str:
    return f"#{SWATCHES[name][2]}"


def _tile_wall(pen: ImageDraw.ImageDraw) -> None:
    for row, top in enumerate(range(0, PICTURE, 24)):
        for left in range(-20 * (row % 2), PICTURE, 40):
            pen.rectangle((left + 2, top + 2, left + 38, top + 22), _paint("white"))


def _shelf_of_jars(pen: ImageDraw.ImageDraw, height: int, dice: random.Random) -> None:
    pen.rectangle((0, height, PICTURE, height + 10), _paint("crust"))
    for left in range(0, PICTURE, 36):
        top = height - dice.randint(30, 52)
        pen.rounded_rectangle((left + 4, top, left + 32, height), 8, _paint(dice.choice(WARES)))
        pen.rectangle((left + 9, top - 7, left + 27, top), _paint("chocolate"))
        pen.rectangle((left + 10, height - 22, left + 26, height - 10), _paint("white"))


def _rail_of_pans(pen: ImageDraw.ImageDraw, height: int, dice: random.Random) -> None:
    pen.rectangle((0, height, PICTURE, height + 5), _paint("chocolate"))
    for index, middle in enumerate(range(20, PICTURE, 40)):
        drop, radius = height + dice.randint(44, 66), 11 if index % 2 else 21
        pen.rectangle((middle - 3, height, middle + 3, drop), _paint("chocolate"))
        pen.circle((middle, drop), radius, _paint(dice.choice(WARES)), _paint("chocolate"), 3)


def _cupboards(pen: ImageDraw.ImageDraw, height: int) -> None:
    pen.rectangle((0, height, PICTURE, PICTURE), _paint("caramel"))
    pen.rectangle((0, height, PICTURE, height + 14), _paint("crust"))
    for left in range(0, PICTURE, 64):
        pen.rounded_rectangle((left + 4, height + 22, left + 60, PICTURE), 6, _paint("orange"))
        pen.circle((left + 32, height + 44), 6, _paint("white"))


@recipes.file("assets/merge/board/kitchen.png", _SOFT_PICTURE)
def kitchen() -> bytes:
    """Blurred here, so that it costs a phone one plain texture.

    The board hides all but a strip on each side, so things are small enough to be told in any strip.
    """
    picture = Image.new("RGB", (PICTURE, PICTURE), _paint("brioche"))
    pen, dice = ImageDraw.Draw(picture), random.Random(3)
    _tile_wall(pen)
    _shelf_of_jars(pen, 84, dice)
    _rail_of_pans(pen, 124, dice)
    _shelf_of_jars(pen, 300, dice)
    _shelf_of_jars(pen, 420, dice)
    _cupboards(pen, 420)
    warmed = Image.blend(picture, Image.new("RGB", picture.size, _paint("cheddar")), 0.18)
    file = io.BytesIO()
    warmed.filter(ImageFilter.GaussianBlur(3.5)).reduce(3).save(file, "PNG")
    return file.getvalue()
