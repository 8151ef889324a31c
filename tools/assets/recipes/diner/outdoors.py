"""What lies round the diners, seen only from one side and from far off. And a festival's trimmings."""

import math

from tools.assets.kit.greenery import puff
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, box, cylinder, ellipsoid, extrusion, lathe, plate, tube
from tools.assets.kit.trimmings import BACK, DOWN, dot, halo, laid, panel
from tools.assets.recipes.diner.buildings import flat, patch
from tools.assets.recipes.diner.stations import block
from tools.assets.registry import Recipes

FAR = 90
FESTIVE = ("coral", "lemon", "teal", "pink", "blue")

recipes = Recipes()


def _shade(across: float, deep: float, colour: str) -> Shape:
    return laid(dot(1, colour, 10).scaled(across, deep, 1), 0.03).shaded(0.5)


@recipes.model("diner/street")
def street() -> Shape:
    """A road along X, from Z = 0 forwards, on a lawn that reaches past any window's edge."""
    lawn = patch(-FAR, -FAR, FAR, FAR, "grass", -0.03)
    verges = patch(-FAR, -1.6, FAR, 6.2, "paving", -0.02) + patch(-FAR, -0.12, FAR, 4.52, "white", -0.01)
    road = patch(-FAR, 0, FAR, 4.4, "road", 0.01).shaded(0.1)
    dashes = join(patch(0, 2.12, 1.2, 2.28, "cream", 0.02).at(x=2.4 * n) for n in range(-12, 13))
    zebra = join(patch(-4.7, 0.3, -3.1, 0.7, "white", 0.025).at(z=0.68 * n) for n in range(6))
    mown = join(
        flat([(x * size, z * size * 0.7) for x, z in arc(1, steps=9)], "lime", -0.025).at(
            (9 + n * 0.7) * math.cos(n * 2.4), 0, (9 + n * 0.7) * math.sin(n * 2.4) - 6
        )
        for n, size in enumerate([1.4, 2.2, 1.0, 1.8] * 7)
    )
    return lawn + mown + verges + road + dashes + zebra


def _declare_tree(name: str, deep: str, pale: str) -> None:
    @recipes.model(f"diner/{name}")
    def tree() -> Shape:
        crown = puff(0.95, deep, 8, 5).at(y=1.7) + puff(0.6, pale, 7, 4).at(0.35, 2.25, 0.35)
        return lathe([(0.2, 0), (0.12, 1.1)], "wood", 5) + crown + _shade(0.9, 0.9, "grass")


_declare_tree("green_tree", "leaf", "lime")
_declare_tree("pink_tree", "pink", "blossom")


@recipes.model("diner/bush")
def bush() -> Shape:
    return (puff(0.55, "leaf", 7, 4).at(y=0.3) + puff(0.38, "lime", 6, 4).at(0.55, 0.2, 0.15)).without(DOWN)


def _declare_house(name: str, paint: str, tiles: str) -> None:
    @recipes.model(f"diner/{name}")
    def house() -> Shape:
        gable = [(-1.6, 0), (1.6, 0), (1.6, 2.0), (0, 3.1), (-1.6, 2.0)]
        eaves = [(-1.9, 1.75), (0, 3.05), (1.9, 1.75), (1.9, 2.0), (0, 3.3), (-1.9, 2.0)]
        shell = extrusion(gable, 3.2, paint) + extrusion(eaves, 3.6, tiles).shaded(0.05, 0.45)
        window = (panel(0.8, 0.85, "white") + panel(0.28, 0.69, "pane").at(0.17, 0, 0.01).paired()).at(
            0, 1.15, 1.61
        )
        front = (
            window.at(x=0.7)
            + panel(0.75, 1.45, tiles).at(-0.7, 0.73, 1.61)
            + dot(0.25, "white").at(0, 2.3, 1.61)
        )
        side = (window.at(x=0.7) + window.at(x=-0.7)).turned(y=90)
        chimney = block(0.45, 1.0, 0.45, "brick", 0).at(0.8, 2.4, -0.6)
        return shell.without(DOWN) + (front + side + side.scaled(-1, 1, 1)).shaded(0.2) + chimney


_declare_house("peach_house", "peach", "coral")
_declare_house("mint_house", "cream", "teal")


def _declare_car(name: str, paint: str) -> None:
    @recipes.model(f"diner/{name}")
    def car() -> Shape:
        """Points along +Z."""
        body = box((1.3, 0.55, 2.8), paint, 0.22, 2).at(y=0.47).without(DOWN)
        cabin = block(1.08, 0.42, 1.3, "pane", 0.14).at(0, 0.66, -0.15) + block(1.1, 0.12, 1.2, "white").at(
            0, 1.02, -0.15
        )
        tyre = (
            (cylinder(0.28, 0.16, "ink", 8) + laid(dot(0.16, "white"), 0.165))
            .turned(z=-90)
            .without((-1, 0, 0))
        )
        fin = extrusion([(0.6, 0.7), (1.35, 0.6), (1.45, 1.0)], 0.08, paint).turned(y=90).at(x=0.52)
        lamp = dot(0.12, "yogurt").at(0.36, 0.55, 1.405)
        side = tyre.at(0.53, 0.28, 0.85) + tyre.at(0.53, 0.28, -0.85) + fin + lamp
        return (
            body
            + cabin
            + side.paired()
            + block(1.2, 0.12, 2.94, "steel", 0).at(y=0.22)
            + _shade(0.95, 1.7, "road")
        )


_declare_car("pink_car", "pink")
_declare_car("mint_car", "mint")


@recipes.model("diner/puddle")
def puddle() -> Shape:
    water = laid(dot(0.8, "blue", 10).scaled(1, 0.6, 1) + dot(0.45, "blue").at(0.6, 0.3), 0.04).shaded(0.1)
    return water + lathe([(0.3, 0.05), (0.25, 0.05)], "ice", 8).shaded(0.1)


@recipes.model("diner/bunting")
def bunting() -> Shape:
    """Hangs along a wall's top, 2.8 m long, between two lanterns."""

    def sag(x: float) -> float:
        return 0.12 * (x * x - 1.96)

    flag = plate([(-0.15, 0), (0.15, 0), (0, -0.34)], "white")
    places = [0.36 * n for n in range(-3, 4)]
    flags = join(flag.painted(FESTIVE[n % 5]).turned(z=13 * x).at(x, sag(x)) for n, x in enumerate(places))
    lantern = ellipsoid((0.2, 0.23, 0.2), "orange", 6, 4).shaded(0.0, 0.3) + halo(0.6, 0.8).at(z=-0.02)
    return (flags.shaded(0.1) + lantern.at(1.4, -0.12, 0.1)).at(z=0.2)


@recipes.model("diner/balloons")
def balloons() -> Shape:
    heads = ((-0.28, 1.35, 0.1), (0.26, 1.45, -0.1), (0, 1.8, 0))
    bunch = join(
        ellipsoid((0.25, 0.3, 0.25), FESTIVE[n], 7, 4).at(*head)
        + tube([(0, 0, 0), head], 0.012, "white", 3).without(BACK)
        for n, head in enumerate(heads)
    )
    return bunch + laid(halo(1.5, 0.5), 0.04)
