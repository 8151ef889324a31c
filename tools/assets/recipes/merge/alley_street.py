"""What lies round the alley restaurant: the paving, the neighbours' roofs, and the jars by the door."""

from functools import partial
from random import Random

from tools.assets.kit.cel import cel
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, cylinder, ellipsoid, extrusion, lathe, plate, sheet, tube
from tools.assets.kit.trimmings import dot, oblong, panel
from tools.assets.recipes.merge.alley_house import spaced
from tools.assets.recipes.merge.scenery import block, finished, patch, shadow, slat, sunlit
from tools.assets.registry import Recipes

recipes = Recipes()


@recipes.model("merge/alley/paving")
def paving() -> Shape:
    chance = Random(5)
    ground = patch(oblong(90, 90), "tan", -0.02).shaded(0.3)
    for row in range(4):
        for x in spaced(24, 1.15):
            width = chance.uniform(0.85, 1.05)
            flag = patch(oblong(width, 0.62, 0.14, 1), chance.choice(("peach", "maple", "sand")), -0.01)
            ground += flag.at(x + 0.55 * (row % 2), 0, 3.1 + 0.76 * row)
    return finished(ground)


def _house(tiles: str, wall: str, door: str) -> Shape:
    """Its front is at the origin."""
    profile = ((1.75, 0.35), (2.0, -0.6), (2.6, -1.6))

    def strip(left: float, right: float, lift: float) -> Shape:
        return sheet([[(x, y + lift, z) for x in (left, right)] for y, z in profile], tiles)

    ribs = join(strip(x - 0.13, x + 0.13, 0.02).shaded(0.15) for x in spaced(5.2, 0.47))
    roof = sunlit(
        cel(strip(-2.65, 2.65, 0).shaded(0.55) + ribs + panel(5.3, 0.16, tiles).shaded(0.9).at(0, 1.68, 0.35))
    )
    ridge = tube([(-2.7, 2.8, -1.6), (-1.8, 2.62, -1.6), (1.8, 2.62, -1.6), (2.7, 2.8, -1.6)], 0.13, tiles, 4)
    window = panel(1.1, 0.7, "crust") + join(
        panel(0.45, 0.56, "lamplight").at(x, 0, 0.01) for x in (-0.26, 0.26)
    )
    front = panel(4.7, 1.8, wall).at(y=0.9) + panel(4.7, 0.35, "stone").at(0, 0.175, 0.01)
    front += window.at(1.4, 0.85, 0.02).paired() + panel(0.85, 1.25, door).at(0, 0.625, 0.02)
    return finished(roof + ridge + front + patch(oblong(4.9, 0.4), "tan", -0.005).shaded(0.6).at(0.1, 0, 0.2))


_HOUSES = {"clay": ("terracotta", "cream", "teal"), "slate": ("road", "butter", "brick")}
for _name, _colours in _HOUSES.items():
    recipes.model(f"merge/alley/house_{_name}")(partial(_house, *_colours))


@recipes.model("merge/alley/persimmon_tree")
def persimmon_tree() -> Shape:
    crown = ellipsoid((1.15, 0.95, 1.0), "leaf", 8, 4).at(y=2.0) + ellipsoid(0.7, "grass", 7, 4).at(
        -0.7, 1.6, 0.5
    )
    spots = ((0.5, 0.3), (-0.1, 0.6), (0.7, -0.3), (-0.8, -0.2), (0.1, -0.15))
    fruit = join(dot(0.13, "orange", 6).at(x, y, 1.3) for x, y in spots).turned(x=-45).at(y=2.0)
    return finished(cylinder(0.16, 1.4, "walnut", 5) + crown + fruit + shadow(1.8, 1.2))


@recipes.model("merge/alley/jars")
def jars() -> Shape:
    """For sauce and kimchi."""
    body = lathe([(0, 0), (0.2, 0), (0.35, 0.32), (0.24, 0.58), (0, 0.58)], "bulgogi", 8)
    lid = cel(cylinder(0.27, 0.07, "crust", 8)).at(y=0.56) + patch(arc(0.17, steps=6), "caramel", 0.635)
    jar = body + lid
    return finished(jar + jar.scaled(0.72).at(-0.58, 0, 0.14) + shadow(1.3, 0.6).at(x=-0.2))


@recipes.model("merge/alley/bench")
def bench() -> Shape:
    """The neighbours' platform, with chillies drying on it."""
    legs = slat(0.14, 0.32, 0.14, "walnut").at(0.95, 0, 0.45).paired()
    chillies = join(
        patch(oblong(0.24, 0.08, 0.04, 1), "tomato", 0.45).turned(y=50 * n).at(x, 0, z)
        for n, (x, z) in enumerate(arc(0.26, steps=7))
    )
    tray = patch(arc(0.46, steps=10), "crust", 0.43) + patch(arc(0.41, steps=10), "crumb", 0.44) + chillies
    melon = ellipsoid((0.27, 0.22, 0.22), "pine", 8, 4).at(0.6, 0.62, -0.05)
    top = slat(2.2, 0.1, 1.15, "cheddar").at(y=0.32)
    return finished(legs + top + tray.at(x=-0.45) + melon + shadow(2.3, 1.2))


@recipes.model("merge/alley/postbox")
def postbox() -> Shape:
    letter = panel(0.24, 0.15, "white").at(0, 0.55, 0.24) + panel(0.34, 0.07, "ink").at(0, 0.82, 0.24)
    body = block(0.56, 0.75, 0.46, "tomato", 0.1).at(y=0.28)
    return finished(slat(0.26, 0.3, 0.26, "iron") + body + letter + shadow(0.7, 0.55))


@recipes.model("merge/alley/hopscotch")
def hopscotch() -> Shape:
    squares = ((-1.1, 0), (-0.55, -0.28), (-0.55, 0.28), (0, 0), (0.55, -0.28), (0.55, 0.28), (1.1, 0))
    chalks = ("white", "blush", "seafoam", "butter")
    return finished(
        join(
            patch(oblong(0.48, 0.48, 0.08, 1), chalks[n % 4], 0).at(x, 0, z)
            for n, (x, z) in enumerate(squares)
        )
    )


@recipes.model("merge/alley/rubbish")
def rubbish() -> Shape:
    knot = plate([(0, 0), (0.16, 0.2), (-0.16, 0.2)], "iron").at(y=0.56)
    bag = ellipsoid((0.38, 0.32, 0.34), "fur_smoke", 7, 4).at(y=0.28) + knot
    flap = extrusion(oblong(0.6, 0.26), 0.02, "wheat").turned(x=50).at(0, 0.46, 0.33)
    carton = slat(0.6, 0.4, 0.5, "latte") + patch(oblong(0.5, 0.4), "rye", 0.405) + flap
    return finished(bag + bag.scaled(0.75).at(0.5, 0, 0.25) + carton.turned(y=15).at(-0.7, 0, 0.1))


@recipes.model("merge/alley/pot_plant")
def pot_plant() -> Shape:
    pot = lathe([(0, 0), (0.18, 0), (0.26, 0.34), (0, 0.34)], "white", 7)
    fruit = join(dot(0.07, "orange", 5).at(x, y, 0.4) for x, y in ((-0.15, 0.1), (0.16, 0.05), (0, -0.14)))
    return finished(pot + (ellipsoid(0.37, "moss", 7, 4) + fruit.turned(x=-45)).at(y=0.68))
