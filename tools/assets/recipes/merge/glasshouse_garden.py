"""What stands on the glasshouse's floor: a table with two seats in each style, and the fountains."""

from tools.assets.kit.cel import cel
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, cylinder, ellipsoid, extrusion, lathe, plate, tube
from tools.assets.kit.trimmings import bead, dot, laid, oblong, scalloped
from tools.assets.recipes.merge.glasshouse_grounds import tuft
from tools.assets.recipes.merge.scenery import (
    SEAT,
    TABLE_TOP,
    ball,
    block,
    crack,
    dusty,
    finished,
    patch,
    seated,
    shadow,
    slab,
    slat,
    stain,
    stroke,
)
from tools.assets.registry import Recipes

_WATER = 0.28

recipes = Recipes()


def _iron_table() -> Shape:
    foot = lathe([(0.3, 0), (0.06, 0.12), (0.06, 0.55)], "pine", 6)
    return foot + cylinder(0.52, 0.06, "pine", 12).at(y=TABLE_TOP - 0.06)


def _iron_chair() -> Shape:
    legs = cel(slat(0.05, SEAT, 0.05, "pine").at(0.16, 0, 0.16).ring(4))
    heart = [(0, 0.3, -0.24), (0.24, 0.7, -0.3), (0.14, 0.86, -0.32), (0, 0.72, -0.3)]
    return (
        legs + cylinder(0.27, 0.07, "egg", 8).at(y=SEAT - 0.07) + cel(tube(heart, 0.04, "pine", 4).paired())
    )


@recipes.model("merge/glasshouse/table_iron")
def table_iron() -> Shape:
    lace = patch(scalloped(0.44, 8, 0.08, 3), "white", TABLE_TOP + 0.005)
    bloom = plate(scalloped(0.14, 5, 0.06, 2), "strawberry") + dot(0.04, "egg", 5).at(z=0.01)
    vase = cylinder(0.07, 0.16, "blue", 5) + bloom.turned(x=-45).at(0, 0.26, 0.03)
    return finished(
        _iron_table() + lace + vase.at(0, TABLE_TOP, -0.3) + seated(_iron_chair(), 50) + shadow(2.1, 0.95)
    )


@recipes.model("merge/glasshouse/table_sofas")
def table_sofas() -> Shape:
    cloth = (
        block(0.85, 0.4, 0.85, "white").at(y=TABLE_TOP - 0.4)
        + slat(0.1, 0.25, 0.1, "walnut").at(0.3, 0, 0.36).paired()
    )
    checks = join(
        patch(oblong(0.15, 0.15), "coral", TABLE_TOP + 0.005).at(0.26 * x, 0, 0.26 * z)
        for x in (-1, 0, 1)
        for z in (-1, 0, 1)
    )
    arms = block(0.13, 0.48, 0.55, "coral").at(x=0.33).paired()
    sofa = slat(0.56, SEAT, 0.56, "butter") + arms + block(0.76, 0.8, 0.17, "coral", 0.08).at(z=-0.34)
    return finished(cloth + checks + seated(sofa, 50) + shadow(2.3, 1))


@recipes.model("merge/glasshouse/table_toadstools")
def table_toadstools() -> Shape:
    stump = lathe([(0.58, 0), (0.44, 0.16), (0.47, TABLE_TOP), (0, TABLE_TOP)], "wood", 10)
    grain = ((0.41, "maple"), (0.28, "toast"), (0.23, "maple"), (0.09, "toast"))
    rings = join(
        patch(arc(r, steps=10), colour, TABLE_TOP + 0.004 * (n + 1)) for n, (r, colour) in enumerate(grain)
    )
    cap = lathe([(0, 0.18), (0.34, 0.18), (0.3, 0.3), (0.2, SEAT), (0, SEAT)], "tomato", 9)
    spots = patch(arc(0.06, steps=5), "white", SEAT + 0.005).at(x=0.17).ring(4)
    toadstool = cylinder(0.16, 0.2, "cream", 6) + cap + spots
    return finished(
        stump + rings + tuft(0.3, "moss").at(0.25, 0, 0.56) + seated(toadstool, 50) + shadow(2.1, 1)
    )


@recipes.model("merge/glasshouse/table_ruined")
def table_ruined() -> Shape:
    toppled = _iron_table().turned(z=62).turned(y=60).at(y=0.2) + _iron_chair().turned(x=-80, y=50).at(
        1, 0.25
    )
    leaning = _iron_table().turned(z=12) + _iron_chair().turned(y=30, z=-15).at(-0.9)
    return finished(
        dusty(
            toppled.at(-2.9, 0, -0.2) + leaning.at(2.9, 0, -0.3) + _iron_chair().turned(z=80).at(0, 0.2, 0.3)
        )
    )


def _basin(colour: str, sides: int, water: str = "eye_blue") -> Shape:
    wall = lathe([(0.98, 0), (1.02, 0.36), (0.84, 0.36), (0.84, 0.2)], colour, sides)
    return wall + patch(arc(0.95, steps=16), water, _WATER)


def _jet(reach: float, height: float) -> Shape:
    """Arches from above the origin into the basin."""
    path = [
        (0, height, 0),
        (reach * 0.4, height + 0.14, 0),
        (reach * 0.8, height - 0.15, 0),
        (reach, _WATER, 0),
    ]
    splash = patch(scalloped(0.16, 4, 0.05, 2), "white", _WATER + 0.01).at(x=reach)
    return cel(tube(path, 0.045, "ice", 4)) + splash


@recipes.model("merge/glasshouse/fountain_tiers")
def fountain_tiers() -> Shape:
    dish = lathe([(0.16, 0), (0.1, 0.35), (0.5, 0.55), (0.5, 0.6), (0.42, 0.6)], "white", 10)
    dish += patch(arc(0.44, steps=10), "eye_blue", 0.59)
    tiers = dish.at(y=_WATER) + dish.scaled(0.6, 0.8, 0.6).at(y=0.85) + ball(0.14, "gold").at(y=1.48)
    falls = _jet(0.3, 0.8).at(x=0.42).turned(y=45).ring(4)
    return finished(_basin("white", 16) + tiers + falls + shadow(2.1, 2.1))


@recipes.model("merge/glasshouse/fountain_lilies")
def fountain_lilies() -> Shape:
    stones = join(
        ellipsoid((0.28, 0.24, 0.22), ("steel", "stone")[n % 2], 6, 3).at(0, 0.16, 0.86).turned(y=36 * n)
        for n in range(10)
    )
    pad = patch([(0, 0), *arc(0.22, 20, 340, 6)], "lettuce", _WATER + 0.02)
    petal = ellipsoid((0.13, 0.32, 0.09), "pink", 5, 4).at(y=0.3).turned(x=48)
    lotus = (petal.ring(6) + ball(0.16, "egg").at(y=0.26)).at(y=0.7) + cel(cylinder(0.07, 0.75, "moss", 5))
    spout = cel(lathe([(0.03, 1), (0.06, 1.4), (0.2, 1.45), (0.12, 1.58), (0, 1.6)], "ice", 6))
    pond = (
        slab(arc(0.88, steps=10), _WATER, "teal")
        + pad.at(-0.35, 0, 0.35)
        + pad.turned(y=120).at(0.4, 0, 0.25)
    )
    return finished(stones + pond + lotus + spout + shadow(2.1, 2.1))


@recipes.model("merge/glasshouse/fountain_teapot")
def fountain_teapot() -> Shape:
    body = ellipsoid((0.42, 0.36, 0.4), "egg", 10, 6) + bead(0.1, "tomato").at(y=0.42)
    spout = tube([(0.3, -0.1, 0), (0.55, 0, 0), (0.7, 0.22, 0)], (0.13, 0.09, 0.07), "egg", 5)
    handle = tube([(x - 0.42, y, 0) for x, y in arc(0.22, 70, 290, 4)], 0.055, "tomato", 4)
    daisy = (
        (plate(scalloped(0.17, 5, 0.07, 2), "white") + dot(0.06, "tomato", 5).at(z=0.01))
        .at(z=0.41)
        .turned(x=-25)
    )
    teapot = (body + spout + handle + daisy).turned(z=-25).at(-0.25, 1.25, -0.15)
    stand = cylinder(0.13, 0.95, "white", 6).at(-0.3, 0, -0.15)
    ripple = laid(stroke(arc(0.4, 170, 330, 5), 0.05, "ice"), _WATER + 0.01).at(0.25, 0, 0.1)
    ear = laid(extrusion([*arc(0.3, -110, 110, 5), *arc(0.16, 110, -110, 5)], 0.12, "pink"), 0.28).at(x=1.05)
    pour = _jet(0.18, 1.1).at(0.48, 0, -0.15)
    return finished(_basin("pink", 16) + ear + teapot + stand + pour + ripple + shadow(2.1, 2.1))


@recipes.model("merge/glasshouse/fountain_ruined")
def fountain_ruined() -> Shape:
    dish = lathe([(0, 0), (0.12, 0), (0.48, 0.22), (0.4, 0.24), (0, 0.12)], "white", 8)
    stone = (
        _basin("steel", 10, "walnut")
        + cylinder(0.16, 0.8, "white", 6).turned(z=8)
        + dish.turned(x=25, z=-35).at(0.45, 0.4, 0.2)
    )
    slime = patch(stain(0.45, 8), "matcha", _WATER + 0.01).shaded(0.6).at(-0.35, 0, 0.2)
    return finished(
        dusty(stone) + slime + crack(0.36).at(0, 0.36, 1.03) + tuft(0.5, "olive").at(-0.55, _WATER, -0.2)
    )
