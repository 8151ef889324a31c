"""The seats by the sea: a table with two seats in each style."""

from tools.assets.kit.cel import cel
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, cylinder, extrusion, lathe
from tools.assets.kit.trimmings import laid, oblong, scalloped
from tools.assets.recipes.merge.harbour_pier import fish
from tools.assets.recipes.merge.scenery import (
    SEAT,
    TABLE_TOP,
    block,
    crack,
    dusty,
    finished,
    patch,
    seated,
    shadow,
    slab,
    slat,
    stroke,
)
from tools.assets.registry import Recipes

recipes = Recipes()


def _barrel(radius: float, height: float) -> Shape:
    staves = lathe([(0, 0), (0.8, 0), (1, 0.3), (1, 0.7), (0.8, 1), (0, 1)], "caramel", 9)
    hoops = join(lathe([(1.03, y), (1.03, y + 0.1)], "navy", 9) for y in (0.25, 0.62))
    return (staves + cel(hoops)).scaled(radius, height, radius)


@recipes.model("merge/harbour/table_barrel")
def table_barrel() -> Shape:
    top = cylinder(0.52, 0.07, "white", 14).at(y=TABLE_TOP - 0.07)
    rings = patch(arc(0.43, steps=14), "guest_blue", TABLE_TOP + 0.004)
    rings += laid(fish(0.6, "white"), TABLE_TOP + 0.008)
    keg = _barrel(0.28, SEAT - 0.02) + patch(arc(0.19, steps=9), "guest_blue", SEAT)
    return finished(_barrel(0.42, TABLE_TOP - 0.07) + top + rings + seated(keg, 50) + shadow(2.1, 0.95))


@recipes.model("merge/harbour/table_deckchairs")
def table_deckchairs() -> Shape:
    cross = slat(0.08, 0.85, 0.08, "white").turned(z=48).at(0.32, 0, 0.36).paired()
    stripes = join(patch(oblong(0.13, 0.8), "tomato", TABLE_TOP + 0.005).at(x=x) for x in (-0.28, 0, 0.28))
    table = cross + block(0.95, 0.08, 0.85, "white", 0.04).at(y=TABLE_TOP - 0.08) + stripes
    canvas = slat(0.52, 0.05, 0.52, "tomato") + patch(oblong(0.17, 0.52), "white", 0.055)
    legs = cel(slat(0.06, SEAT, 0.5, "wood").at(x=0.25).paired())
    chair = legs + canvas.at(y=SEAT - 0.05) + canvas.scaled(1, 1, 1.2).turned(x=65).at(0, 0.6, -0.4)
    return finished(table + seated(chair, 50) + shadow(2.1, 0.95))


@recipes.model("merge/harbour/table_shell")
def table_shell() -> Shape:
    foot = lathe([(0.32, 0), (0.1, 0.15), (0.1, 0.55)], "white", 7)
    top = slab(scalloped(0.56, 8, 0.08, 3), 0.08, "teal").at(y=TABLE_TOP - 0.08)
    star = [(x * (1, 0.45)[n % 2], y * (1, 0.45)[n % 2]) for n, (x, y) in enumerate(arc(0.3, steps=10))]
    outline = [(-0.15, 0), (0.15, 0), *((x, y + 0.22) for x, y in arc(0.4, -10, 190, 8))]
    ribs = join(stroke([(0, 0), (x, y + 0.2)], 0.05, "white") for x, y in arc(0.37, 10, 170, 4))
    fan = (extrusion(outline, 0.06, "pink") + ribs.at(z=0.04)).turned(x=-15)
    chair = cylinder(0.29, SEAT, "blush", 9, 0.07) + fan.at(0, SEAT - 0.05, -0.27)
    return finished(
        foot + top + patch(star, "egg", TABLE_TOP + 0.005) + seated(chair, 50) + shadow(2.1, 0.95)
    )


@recipes.model("merge/harbour/table_ruined")
def table_ruined() -> Shape:
    top = cylinder(0.52, 0.07, "guest_blue", 9)
    wreck = dusty(_barrel(0.4, 0.55) + top.turned(x=20, z=-35).at(0.55, 0.33, 0.2))
    wreck += laid(crack(0.6), 0.555).at(z=-0.3)
    toppled = dusty(_barrel(0.3, 0.6).turned(z=90).turned(y=30).at(y=0.3))
    legs = slat(0.09, 0.5, 0.09, "wood").at(0.35, 0.08, 0.3).ring(4)
    upturned = dusty((slat(0.95, 0.08, 0.9, "tomato") + legs).turned(y=25))
    return finished(
        wreck.at(x=-3.2)
        + toppled.at(-1.1, 0, 0.3)
        + upturned.at(x=0.2)
        + wreck.turned(y=-20).at(2.4, 0, -0.3)
    )
