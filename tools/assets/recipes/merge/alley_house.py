"""The alley restaurant's floor, walls and roof, all about the middle of the room.

Its two wings splay outwards, since the camera would see square side walls only from above.
"""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from random import Random

from tools.assets.kit.cel import cel
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, plate, sheet, tube
from tools.assets.kit.trimmings import dot, laid, oblong, panel, paw, scalloped
from tools.assets.recipes.merge.scenery import (
    cobweb,
    crack,
    finished,
    patch,
    slab,
    slat,
    stain,
    sunlit,
)
from tools.assets.registry import Recipes

BACK, CORNER, SIDE, FRONT = -2.8, 3.3, 4.8, 2.55
WING_END = BACK + SIDE - CORNER
WING = (SIDE - CORNER) * math.sqrt(2)
HEIGHT = 2.6
_MITRE = math.tan(math.radians(22.5))
_PLAN = [(-CORNER, BACK), (CORNER, BACK), (SIDE, WING_END), (SIDE, FRONT), (-SIDE, FRONT), (-SIDE, WING_END)]

recipes = Recipes()


def on_wings(shape: Shape) -> Shape:
    """What faces +Z about the origin, put in the middle of each wing."""
    return shape.turned(y=-45).at((CORNER + SIDE) / 2, 0, (BACK + WING_END) / 2).paired()


def _round_walls(make: Callable[[float], Shape]) -> Shape:
    """`make` is given each wall's width."""
    return make(2 * CORNER).at(z=BACK) + on_wings(make(WING))


def spaced(width: float, step: float) -> list[float]:
    """The middles of equal parts, each about `step` wide."""
    count = round(width / step)
    return [(n + 0.5) * width / count - width / 2 for n in range(count)]


def _planks(colours: tuple[str, ...], seams: str) -> Shape:
    chance = Random(3)
    boards = patch(_PLAN, seams, 0.002)
    depth = (FRONT - BACK) / 11
    for row in range(11):
        far, near = BACK + row * depth + 0.02, BACK + (row + 1) * depth - 0.02
        ends = [-SIDE, *((-2.4, -0.1, 2.1), (-1.3, 1.0, 2.9), (-3.0, 0.5))[row % 3], SIDE]
        for left, right in pairwise(ends):
            corners = ((left + 0.02, far), (right - 0.02, far), (right - 0.02, near), (left + 0.02, near))
            inside = [(math.copysign(min(abs(x), CORNER + z - BACK), x), z) for x, z in corners]
            boards += patch(inside, chance.choice(colours), 0.006).shaded(chance.uniform(0.05, 0.25))
    return boards


@recipes.model("merge/alley/floor")
def floor() -> Shape:
    mat = patch(oblong(1.5, 0.5, 0.16), "tomato", 0.012) + laid(paw(0.4, "cream"), 0.016)
    gleam = patch([(0, 0), (0.1, 0), (-0.3, 0.5), (-0.4, 0.5)], "cream", 0.01)
    spots = ((-4.0, 1.7), (-0.6, -1.2), (3.9, -0.7), (1.9, 0.2), (-1.7, 0.0))
    gleams = join((gleam + gleam.scaled(0.6).at(0.16, 0.005, 0.14)).at(x, 0, z) for x, z in spots)
    boards = _planks(("brioche", "fry", "brioche", "butter"), "toast")
    return finished(boards + gleams + mat.at(z=FRONT + 0.45))


@recipes.model("merge/alley/floor_ruined")
def floor_ruined() -> Shape:
    chance = Random(8)
    marks = ((-3.6, 1.6, 0.9), (0.4, -0.9, 1.1), (3.3, 1.7, 0.8), (-1.3, 2.0, 0.6), (-3.4, -1.0, 0.7))
    dirt = join(
        patch(stain(r, n, 11), "rye", 0.01).shaded(0.1).at(x, 0, z) for n, (x, z, r) in enumerate(marks)
    )
    jagged = [(-0.6, -0.2), (0.5, -0.2), (0.3, -0.08), (0.62, 0.03), (0.4, 0.2), (-0.45, 0.2), (-0.7, 0.08)]
    hole = patch(jagged, "espresso", 0.014) + slat(1.0, 0.06, 0.3, "fur_sable").turned(y=24).at(0.6, 0, 0.3)
    leaf = patch([(-0.16, 0), (0, -0.09), (0.16, 0), (0, 0.09)], "orange", 0.02)
    leaves = join(
        leaf.painted(chance.choice(("orange", "mustard", "brick")))
        .turned(y=chance.uniform(0, 180))
        .at(chance.uniform(-4.5, 4.5), n / 4000, chance.triangular(-1.2, 2.5, 2.4))
        for n in range(36)
    )
    lines = join(patch(oblong(0.4, 0.04), "iron", 0.021).at(z=z) for z in (-0.12, 0, 0.12))
    paper = patch(oblong(0.56, 0.44), "linen", 0.017) + lines
    prints = join(
        laid(paw(0.22, "wheat"), 0.013).at(0.2 * (n % 2) + n * 0.04, 0, 2.3 - n * 0.3) for n in range(5)
    )
    litter = paper.turned(y=25).at(-2.1, 0, 1.9) + paper.turned(y=-15).at(4.0, 0, 0.1)
    holes = hole.at(1.7, 0, 1.9) + hole.turned(y=180).at(-1.2, 0, -1.1)
    return finished(
        _planks(("fur_sable", "wood", "fur_sable"), "walnut") + dirt + holes + leaves + litter + prints
    )


def _band(width: float, low: float, high: float, colour: str, out: float = 0.01) -> Shape:
    return panel(width, high - low, colour).at(0, (low + high) / 2, out)


def _walls(face: Callable[[float], Shape], timber: str, parapet: str) -> Shape:
    post = slat(0.2, HEIGHT, 0.2, timber)
    posts = (post.at(CORNER, 0, BACK) + post.at(SIDE, 0, WING_END)).paired()
    length = FRONT - WING_END
    side = slat(0.24, 0.5, length, parapet) + slat(0.34, 0.08, length + 0.08, timber).at(y=0.5)
    return finished(sunlit(_round_walls(face)) + posts + side.at(SIDE, 0, (FRONT + WING_END) / 2).paired())


@recipes.model("merge/alley/walls_hanok")
def walls_hanok() -> Shape:
    def face(width: float) -> Shape:
        stone = panel(0.46, 0.3, "sand", 0.09)
        stones = join(stone.at(x, y, 0.02) for x in spaced(width, 0.53) for y in (0.2, 0.56))
        plaster = _band(width, 0, HEIGHT, "cream", 0).shaded(0.25 if width > WING else 0.4)
        beams = _band(width, 0.76, 0.9, "crust") + _band(width, 2.36, HEIGHT, "crust")
        return plaster + _band(width, 0, 0.76, "latte") + stones + beams

    return _walls(face, "crust", "sand")


@recipes.model("merge/alley/walls_tangerine")
def walls_tangerine() -> Shape:
    def face(width: float) -> Shape:
        stripes = join(_band(0.27, 0.8, HEIGHT, "cheddar").at(x=x) for x in spaced(width, 0.54))
        tile = panel(0.27, 0.27, "white")
        tiles = join((tile.at(x - 0.135, 0.4) + tile.at(x + 0.135, 0.67)) for x in spaced(width, 0.54))
        dado = _band(width, 0, 0.8, "tomato") + tiles.at(z=0.02) + _band(width, 0.8, 0.9, "tomato", 0.02)
        return _band(width, 0, HEIGHT, "crumb", 0) + stripes + dado

    return _walls(face, "white", "tomato")


@recipes.model("merge/alley/walls_mint")
def walls_mint() -> Shape:
    def face(width: float) -> Shape:
        daisy = plate(scalloped(0.17, 5, 0.09, 2), "white") + dot(0.05, "egg", 5).at(z=0.005)
        spots = enumerate(spaced(width, 0.42))
        daisies = join(daisy.at(x, (1.2, 2.15, 1.65)[n % 3], 0.01) for n, x in spots)
        panels = join(panel(0.48, 0.5, "seafoam").at(x, 0.43, 0.02) for x in spaced(width, 0.68))
        return _band(width, 0, HEIGHT, "mint", 0) + _band(width, 0, 0.88, "white") + panels + daisies

    return _walls(face, "egg", "white")


@recipes.model("merge/alley/walls_ruined")
def walls_ruined() -> Shape:
    def face(width: float) -> Shape:
        plaster = _band(width, 0, HEIGHT, "sand", 0).shaded(0.45 if width > WING else 0.6)
        return plaster + _band(width, 0, 0.8, "fur_sable").shaded(0.7)

    bricks = join(
        panel(0.26, 0.11, "brick").at(x, y, 0.005) for x, y in ((-0.16, 0), (0.14, 0), (0, 0.15), (0, -0.15))
    )
    bare = plate(stain(0.58, 4), "rye") + bricks
    scars = bare.at(0.1, 0.75) + bare.at(2.6, 0.6) + crack(1.0).at(-0.3, 2.5) + crack(0.8).at(3.0, 1.5)
    where_a_picture_hung = panel(0.55, 0.7, "linen").turned(z=8).at(2.8, 1.85)
    webs = cobweb(0.85).at(-CORNER + 0.1, 2.45, 0.2).paired()
    return _walls(face, "rye", "fur_sable") + finished(
        (scars + where_a_picture_hung + webs).at(z=BACK + 0.025)
    )


def _roof_slope(width: float, tiles: str, ends: str, lost: int = 0) -> Shape:
    """With every `lost`th row of tiles slipped."""
    profile = ((2.58, 0.16), (2.72, -0.2), (3.05, -0.62))
    rows = [[(side * (width / 2 - z * _MITRE), y, z) for side in (-1, 1)] for y, z in profile]
    roof = cel(sheet(rows, tiles).shaded(0.75)) + cel(_band(width, 2.46, 2.6, "chocolate", 0.15))
    for n, x in enumerate(spaced(width, 0.36)):
        path = [(x * (1 - 2 * z * _MITRE / width), y + 0.03, z) for y, z in profile]
        if lost and n % lost == 1:
            continue
        rib = sheet([[(x + side * 0.11, y, z) for side in (-1, 1)] for x, y, z in path], tiles).shaded(0.1)
        roof += sunlit(cel(rib + dot(0.115, ends, 7).at(path[0][0], 2.56, 0.18)))
    reach = width / 2 + 0.6 * _MITRE
    ridge = [
        (-reach, 3.2, -0.62),
        (-reach * 0.6, 3.09, -0.62),
        (reach * 0.6, 3.09, -0.62),
        (reach, 3.2, -0.62),
    ]
    return roof + tube(ridge, 0.12, tiles, 5)


def _roof(tiles: str, ends: str) -> Shape:
    return finished(_round_walls(partial(_roof_slope, tiles=tiles, ends=ends)))


for _name, _colours in {
    "hanok": ("navy", "white"),
    "tangerine": ("shrimp", "egg"),
    "mint": ("teal", "cream"),
}.items():
    recipes.model(f"merge/alley/roof_{_name}")(partial(_roof, *_colours))


@recipes.model("merge/alley/roof_ruined")
def roof_ruined() -> Shape:
    tarpaulin = sheet(
        [[(x, y, z) for x in (-0.6, 0.6)] for y, z in ((2.4, 0.22), (2.68, 0.2), (3.1, -0.5))], "denim"
    )
    blade = plate([(-0.06, 0), (0.06, 0), (0, 0.42)], "olive")
    weed = join(blade.turned(z=turn) for turn in (-32, 0, 30))
    weeds = join(weed.at(x, 2.8, z) for x, z in ((-2.7, -2.9), (-2.2, -2.8), (-4.2, -2.1), (4.0, -2.3)))
    slopes = _round_walls(partial(_roof_slope, tiles="pebble", ends="stone", lost=4))
    return finished(slopes + cel(tarpaulin.turned(y=3).at(2.5, 0, BACK + 0.1)) + weeds)


@recipes.model("merge/alley/doorstep")
def doorstep() -> Shape:
    kerb = slab(oblong(2 * SIDE + 0.3, 0.16), 0.05, "stone").at(z=FRONT + 0.06)
    return finished(kerb)


@recipes.model("merge/alley/footing")
def footing() -> Shape:
    """The shadow of someone who stands."""
    return patch(arc(0.4, steps=10), "shadow", 0.03).shaded(0.25).made_of("palette_mist")
