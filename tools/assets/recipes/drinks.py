"""The cafe's four drinks. They are toy-large, and each has its own outline, so they read across the room."""

import math

from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import Outline, arc, cylinder, ellipsoid, lathe, plate, tube
from tools.assets.registry import Recipes

recipes = Recipes()

SIDES = 14


@recipes.model("drinks/americano")
def americano() -> Shape:
    crema = lathe([(0.135, 0.265), (0.11, 0.265)], "caramel", SIDES)
    return mug() + crema + _surface(0.11, 0.265, "espresso")


@recipes.model("drinks/latte")
def latte() -> Shape:
    foam = plate(_heart(0.1), "foam").turned(x=-90).at(y=0.213).shaded(0.1)
    return saucer() + (wide_cup() + _surface(0.19, 0.18, "caramel")).at(y=0.025) + foam


@recipes.model("drinks/macchiato")
def macchiato() -> Shape:
    layers = [(0, 0.035, "ice"), (0.035, 0.14, "foam"), (0.14, 0.21, "latte"), (0.21, 0.31, "coffee")]
    glass = join(
        lathe([(0.105 + low / 9, low), (0.105 + high / 9, high)], colour, SIDES).shaded(0.2)
        for low, high, colour in layers
    )
    rim = lathe([(0.14, 0.31), (0.15, 0.335), (0.12, 0.34)], "ice", SIDES)
    whipped = [(0.125, 0.33), (0.135, 0.37), (0.095, 0.4), (0.092, 0.43), (0.05, 0.455), (0, 0.51)]
    turns = [(step * 0.75, step / 19) for step in range(20)]
    drizzle = [
        ((0.135 - 0.11 * up) * math.sin(turn), 0.365 + 0.12 * up, (0.135 - 0.11 * up) * math.cos(turn))
        for turn, up in turns
    ]
    return glass + rim + lathe(whipped, "foam", 10).shaded(0.1, 0.3) + tube(drizzle, 0.015, "caramel", 4)


@recipes.model("drinks/smoothie")
def smoothie() -> Shape:
    cup = lathe([(0, 0), (0.09, 0), (0.155, 0.32)], "lemon", SIDES).shaded(0.15, 0.35)
    rim = lathe([(0.155, 0.31), (0.168, 0.33), (0.15, 0.345)], "white", SIDES)
    heap = lathe([(0.15, 0.34), (0.11, 0.395), (0, 0.42)], "yogurt", SIDES)
    straw = tube([(-0.03, 0.38, 0), (-0.06, 0.54, 0), (-0.16, 0.59, 0)], 0.021, "rose", 5)
    sprig = ellipsoid((0.05, 0.015, 0.03), "moss", 5, 2).turned(z=25).at(0.02, 0.425, 0.05)
    return cup + rim + heap + straw + sprig + _lemon_slice().at(0.16, 0.37)


def mug() -> Shape:
    wall = [
        (0, 0),
        (0.125, 0),
        (0.15, 0.04),
        (0.155, 0.29),
        (0.143, 0.3),
        (0.132, 0.29),
        (0.13, 0.06),
        (0, 0.06),
    ]
    band = lathe([(0.155, 0.1), (0.157, 0.17)], "brick", SIDES)
    return lathe(wall, "white", SIDES).shaded(0.15, 0.35) + band + _handle(0.08, "white").at(0.16, 0.16)


def wide_cup() -> Shape:
    wall = [(0.08, 0), (0.165, 0.05), (0.205, 0.13), (0.21, 0.2), (0.19, 0.2), (0.16, 0.08), (0, 0.04)]
    return lathe(wall, "mint", SIDES) + _handle(0.055, "mint").at(0.215, 0.115)


def saucer() -> Shape:
    return lathe([(0.13, 0), (0.245, 0.03), (0.24, 0.045), (0.13, 0.025), (0, 0.025)], "white", SIDES)


def _surface(radius: float, height: float, colour: str) -> Shape:
    return lathe([(radius, height), (0, height)], colour, SIDES).shaded(0.25)


def _handle(radius: float, colour: str) -> Shape:
    return tube([(x, y, 0) for x, y in arc(radius, -105, 105, 5)], 0.026, colour, 5)


def _lemon_slice() -> Shape:
    peel = cylinder(0.105, 0.03, "egg", 10).turned(x=90).at(z=-0.015)
    segment = plate([(0.008, 0.006), (0.08, 0.006), (0.046, 0.066)], "lemon")
    flesh = plate(arc(0.088, steps=10), "white") + join(
        segment.turned(z=60 * n).at(z=0.003) for n in range(6)
    )
    return peel + flesh.at(z=0.018) + flesh.at(z=0.018).turned(y=180)


def _heart(size: float) -> Outline:
    lobe = [(0.5 + x, 0.35 + y) for x, y in arc(0.52, -40, 160, 5)]
    return [(x * size, y * size) for x, y in [(0, -0.95), *lobe, *((-x, y) for x, y in reversed(lobe))]]
