"""The floor, the walls and the shop front. A wall's inner face looks along +Z."""

from itertools import pairwise
from random import Random

import numpy as np

from tools.assets.kit.glb import Part
from tools.assets.kit.shape import Floats, Shape, join
from tools.assets.kit.solids import arc, box, ellipsoid, extrusion, plate, sheet, tube
from tools.assets.kit.trimmings import BACK, DOWN, FRONT, UP, archway, canopy, dot, laid, oblong, panel, paw
from tools.assets.registry import Recipes

WIDTH, DEPTH, HEIGHT = 14.0, 10.0, 3.5
THICKNESS = 0.3
FACE = THICKNESS / 2
SILL = 0.62
"""The height of the wall's foot, which stays when the wall above it fades."""
WINDOWS = (-3.2, 0.0, 3.2)
WINDOW_WIDTH, WINDOW_TOP = 2.3, 3.15
TILED_DEPTH = 2.5

recipes = Recipes()


def _dim_near_walls(shape: Shape, base: float) -> Shape:
    def shade(points: Floats) -> Floats:
        gap = np.minimum(WIDTH / 2 - np.abs(points[:, 0]), points[:, 2] + DEPTH / 2)
        return np.asarray(base + 0.3 * np.clip(1 - gap / 1.4, 0, 1))

    return shape.shaded_by(shade)


@recipes.model("cafe/floor")
def floor() -> Shape:
    chance = Random(4)
    boards = Shape()
    plank, seam = 0.5, 0.022
    for row in range(int((DEPTH - TILED_DEPTH) / plank)):
        z = TILED_DEPTH - DEPTH / 2 + row * plank
        joints = [-7.0, *(x + (row * 0.8) % 2.0 for x in range(-6, 6, 2)), 7.0]
        for left, right in pairwise(joints):
            colour, tone = chance.choice(("peach", "peach", "tan")), 0.16 + 0.12 * chance.random()
            board = _patch((left + seam, z + seam), (right, z + plank), colour)
            boards += _dim_near_walls(board, tone)
            boards += _patch((left, z + seam), (left + seam, z + plank), "oak").shaded(0.3)
        boards += _patch((-7, z), (7, z + seam), "oak").shaded(0.3)
    tile = TILED_DEPTH / 4
    across = WIDTH / 22
    for column, row in np.ndindex(22, 4):
        x, z = column * across - 7, row * tile - 5
        colour = "seafoam" if (column + row) % 2 else "mint"
        boards += _dim_near_walls(_patch((x, z), (x + across, z + tile), colour), 0.28)
    strip = box((WIDTH, 0.03, 0.09), "gold", 0.012).at(z=TILED_DEPTH - DEPTH / 2)
    threshold = box((WIDTH, 0.04, 0.3), "pink", 0.018).at(z=DEPTH / 2)
    return boards + (strip + threshold).without(DOWN).shaded(0.25)


def _patch(near: tuple[float, float], far: tuple[float, float], colour: str) -> Shape:
    return sheet([[(x, 0, z) for x in (near[0], far[0])] for z in (far[1], near[1])], colour)


def _foot(length: float) -> Shape:
    """Mint panelling inside, and brick outside."""
    count = round(length / 0.72)
    panels = join(
        panel(length / count - 0.16, 0.28, "mint")
        .shaded(0.5, 0.38)
        .at((n + 0.5) * length / count - length / 2, 0.35, FACE + 0.045)
        for n in range(count)
    )
    inside = (
        box((length, SILL - 0.04, FACE + 0.04), "mint", 0)
        .at(0, SILL / 2 - 0.02, FACE / 2 + 0.02)
        .shaded(0.12, 0.35)
        .without(BACK)
    )
    outside = box((length, SILL - 0.04, FACE + 0.03), "salmon", 0).at(0, SILL / 2 - 0.02, -FACE / 2 - 0.015)
    core = (inside + outside.without(FRONT)).without(UP).without(DOWN)
    skirting = box((length, 0.13, 0.06), "white", 0).at(0, 0.065, FACE + 0.05).without(BACK)
    ledge = box((length, 0.09, THICKNESS + 0.2), "white", 0.03).at(y=SILL - 0.02).shaded(0.2, 0.4)
    return panels + core + skirting + ledge


def _coping(length: float) -> Shape:
    return box((length, 0.24, THICKNESS + 0.2), "pink", 0.09, 2).at(y=HEIGHT + 0.08)


@recipes.model("cafe/back_wall_foot")
def back_wall_foot() -> Shape:
    return _foot(WIDTH)


@recipes.model("cafe/side_wall_foot")
def side_wall_foot() -> Shape:
    stump = box((0.62, SILL + 0.06, 0.62), "rose", 0.06).at(DEPTH / 2 + 0.08, SILL / 2 + 0.03).without(DOWN)
    return _foot(DEPTH) + stump.paired()


def _wallpaper() -> Shape:
    """Stripes side by side, which stop at the tiles behind the bar."""
    stripes = Shape()
    joints = [-WIDTH / 2, *((n + 0.5) * 0.28 for n in range(-25, 25)), WIDTH / 2]
    for n, (left, right) in enumerate(pairwise(joints)):
        foot = SILL + 0.82 if max(-left, right) < 3.6 else SILL
        colour, shades = ("linen", (0.36, 0.27)) if n % 2 else ("cream", (0.3, 0.22))
        stripe = panel(right - left, HEIGHT - foot, colour).shaded(*shades)
        stripes += stripe.at((left + right) / 2, (HEIGHT + foot) / 2, FACE)
    return stripes


@recipes.model("cafe/back_wall")
def back_wall() -> Shape:
    tall = HEIGHT - SILL
    middle = SILL + tall / 2
    plaster = box((WIDTH, tall, THICKNESS), "cream", 0).at(y=middle).shaded(0.3, 0.22).without(FRONT)
    grout = panel(7.2, 0.84, "white").shaded(0.3).at(0, SILL + 0.42, FACE + 0.014)
    tiles = join(
        panel(0.37, 0.17, "blush")
        .shaded(0.12 + 0.07 * ((column * 5 + row * 3) % 4))
        .at((column - 8.5 + row % 2 / 2) * 0.4, SILL + 0.12 + row * 0.2, FACE + 0.022)
        for row in range(4)
        for column in range(18 - row % 2)
    )
    rail = box((7.3, 0.06, 0.08), "pink", 0.02).at(0, SILL + 0.85, FACE + 0.02).without(BACK)
    mural = join(
        paw(0.8, "pink").turned(z=-70).at(x * 1.5, 1.7 + 0.5 * (x % 2), FACE + 0.01) for x in range(-3, 4)
    )
    return plaster + _wallpaper() + grout + tiles + rail + _coping(WIDTH) + mural.turned(y=180)


@recipes.model("cafe/window_wall")
def window_wall() -> Shape:
    opening = archway(WINDOW_WIDTH, WINDOW_TOP - SILL)
    outline = [(-DEPTH / 2, SILL)]
    for centre in WINDOWS:
        outline += [(centre + x, SILL + y) for x, y in (opening[0], *opening[:1:-1], opening[1])]
    outline += [(DEPTH / 2, SILL), (DEPTH / 2, HEIGHT), (-DEPTH / 2, HEIGHT)]
    plaster = extrusion(outline, THICKNESS, "cream").shaded(0.2, 0.32)
    post = box((0.5, HEIGHT - SILL + 0.3, 0.5), "pink", 0.08).at(y=(HEIGHT + SILL + 0.3) / 2).without(DOWN)
    finial = ellipsoid(0.17, "white", 8, 5).at(y=HEIGHT + 0.44)
    windows = join(_window().at(centre, SILL) for centre in WINDOWS)
    return plaster + windows + _coping(DEPTH) + (post + finial).at(x=DEPTH / 2 + 0.08).paired()


def _window() -> Shape:
    tall, half = WINDOW_TOP - SILL, WINDOW_WIDTH / 2
    spring = tall - half
    outer, inner = archway(WINDOW_WIDTH + 0.1, tall + 0.05), archway(WINDOW_WIDTH - 0.2, tall - 0.1)
    frame = extrusion([*outer[1:], outer[0], inner[0], *inner[:0:-1]], 0.12, "walnut")
    bars = box((WINDOW_WIDTH, 0.07, 0.08), "walnut", 0).at(y=spring) + box(
        (0.07, tall, 0.07), "walnut", 0
    ).at(y=tall / 2)
    spoke = box((0.05, half, 0.05), "walnut", 0).at(y=half / 2).turned(z=45).at(y=spring)
    pane = plate(archway(WINDOW_WIDTH, tall), "glass").shaded(0.45, 0.9)
    gleams = join(
        plate([(x, 0.25), (x + wide, 0.25), (x + wide + 0.55, 1.2), (x + 0.55, 1.2)], "glass")
        .shaded(0.1, 0.7)
        .at(z=0.01)
        for x, wide in ((-0.95, 0.2), (-0.68, 0.07), (0.25, 0.12))
    )
    glass = (pane + gleams).made_of("palette_mist")
    return (frame + bars + spoke.paired()).shaded(0.1, 0.3) + glass + glass.turned(y=180)


@recipes.model("cafe/awning")
def awning() -> list[Part]:
    """Its posts hide inside the side walls' own, and hold it up while one of those has faded."""
    beam = box((WIDTH + 0.3, 0.44, 0.36), "cream", 0.04).at(y=HEIGHT - 0.16)
    cloth = canopy(WIDTH + 0.8, 1.2, 0.42, 27, ("pink", "white"), 12).at(0, HEIGHT + 0.02, 0.2)
    post = box((0.42, HEIGHT - SILL, 0.42), "pink", 0.07).at(y=(HEIGHT + SILL) / 2).without(DOWN)
    return [
        Part("Awning", beam + _coping(WIDTH) + cloth),
        Part("LeftPost", post, at=(-WIDTH / 2 - FACE, 0, 0)),
        Part("RightPost", post, at=(WIDTH / 2 + FACE, 0, 0)),
    ]


@recipes.model("cafe/bar_canopy")
def bar_canopy() -> Shape:
    return canopy(WIDTH, 0.75, 0.3, 29, ("pink", "white"))


@recipes.model("cafe/sign")
def sign() -> Shape:
    """A board with a cat peeping over it. The scene adds the name."""
    board = extrusion(oblong(5.6, 1.25, 0.55, 5), 0.22, "coral", 0.05) + plate(
        oblong(5.3, 0.98, 0.44, 5), "cream"
    ).shaded(0.2).at(z=0.12)
    ear = extrusion([(-0.2, 0), (0.2, 0), (0.06, 0.36)], 0.16, "fur_white", 0.03) + plate(
        [(-0.09, 0.06), (0.11, 0.06), (0.05, 0.25)], "pink"
    ).at(z=0.09)
    face = dot(0.065, "eye").at(0.26, 0.02) + dot(0.085, "cheek").at(0.42, -0.12)
    smile = tube([(x + 0.07, y - 0.07, 0) for x, y in arc(0.07, 180, 340, 3)], 0.012, "eye", 3)
    stripes = join(panel(0.07, 0.17, "fur_ginger").at(x, 0.2) for x in (-0.13, 0, 0.13))
    head = box((1.25, 0.85, 0.5), "fur_white", 0.2, 2) + ear.turned(z=-12).at(0.36, 0.36).paired()
    head += ((face + smile).paired() + dot(0.04, "nose").at(y=-0.03) + stripes).at(z=0.256)
    paws = ellipsoid((0.18, 0.14, 0.2), "fur_white", 8, 4).at(0.78, 0.62, 0.04).paired()
    prints = paw(0.45, "pink").turned(z=-18).at(2.25, 0, 0.13).paired()
    prints += join(paw(0.6, "salmon").turned(z=-x * 12).at(x, 0, 0.12) for x in (-1.2, 0, 1.2)).turned(y=180)
    legs = box((0.5, 0.3, 0.36), "gold", 0.06).at(1.8, -0.68).paired()
    return (board + head.at(0, 0.92, -0.2) + paws + prints + legs).at(y=0.8)


@recipes.model("cafe/doormat")
def doormat() -> Shape:
    mat = laid(plate(oblong(2.3, 1.05, 0.3, 5), "wood"), 0.012) + laid(
        plate(oblong(2.14, 0.89, 0.23, 5), "butter"), 0.02
    )
    return (
        mat + laid(join(paw(0.42, "coral").turned(z=-x * 20).at(x) for x in (-0.6, 0, 0.6)), 0.028)
    ).shaded(0.25)
