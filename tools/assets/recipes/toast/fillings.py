"""The meats and vegetables. Each reaches past the crust, so that it shows in a closed sandwich."""

import math

import numpy as np

from tools.assets.kit.shape import Floats, Shape, join
from tools.assets.kit.solids import arc, cylinder, lathe, torus, tube
from tools.assets.kit.trimmings import oblong
from tools.assets.recipes.toast.cookery import cutout, dished, lobed, mark, pad, spot, strewn
from tools.assets.registry import Recipes

recipes = Recipes()


def _around(shape: Shape, count: int, radius: float, rise: float = 0) -> Shape:
    """In a ring, each a little above the last so that they can overlap."""
    return join(shape.at(0, rise * n, radius).turned(y=360 * n / count + 20) for n in range(count))


@recipes.model("toast/food/ham")
def ham() -> Shape:
    fat = [spot(0.11, 0.04, 0.084, "blush", 6), spot(0.05, 0.04, 0.084, "cream", 6)]
    meat = spot(0.62, 0.62, 0.08, "ham", 20) + strewn(fat, 8, 0.5)
    return dished(pad(lobed(0.82), 0.08, "rose", 20), meat.scaled(1.18, 1, 1.18))


@recipes.model("toast/food/egg")
def egg() -> Shape:
    yolk = lathe([(0.29, 0.05), (0.26, 0.11), (0.15, 0.15), (0, 0.16)], "egg", 12).at(0.08, 0, 0.04)
    gleam = spot(0.06, 0.035, 0.158, "white", 6).at(0, 0, -0.03)
    return dished(pad(lobed(0.77, 5, 0.07), 0.07, "white", 20) + yolk, gleam)


@recipes.model("toast/food/bacon")
def bacon() -> Shape:
    def band(width: float) -> list[tuple[float, float]]:
        spine = [(0.205 * n - 0.82, 0.045 * (-1) ** n) for n in range(9)]
        return [(x, y - width) for x, y in spine] + [(x, y + width) for x, y in reversed(spine)]

    def laid_out(rasher: Shape) -> Shape:
        return join(rasher.at(z=0.5 * n).turned(y=14) for n in (-1, 0, 1))

    streaks = mark(band(0.04), 0.08, "blush").at(z=0.05) + mark(band(0.018), 0.08, "salmon").at(z=-0.09)
    return dished(laid_out(cutout(band(0.18), 0.08, "bacon")), laid_out(streaks))


@recipes.model("toast/food/chicken")
def chicken() -> Shape:
    def fillet(angles: Floats) -> Floats:
        return 0.74 + 0.1 * np.cos(2 * angles - 2.2) + 0.06 * np.cos(3 * angles)

    sears = join(
        mark(oblong(0.9 - 0.16 * abs(n), 0.08, 0.03, 1), 0.16, "crust").at(z=0.2 * n) for n in range(-2, 3)
    )
    return dished(pad(fillet, 0.16, "honey", 18), sears.turned(y=-30))


@recipes.model("toast/food/bulgogi")
def bulgogi() -> Shape:
    path = [(-0.3, 0.1, 0.05), (-0.1, 0.14, -0.06), (0.1, 0.1, 0.06), (0.3, 0.12, -0.04)]
    strips = [tube(path, 0.13, colour, 4).scaled(1, 0.6, 1) for colour in ("bulgogi", "fur_brown", "walnut")]
    toppings = [
        spot(0.04, 0.022, 0.16, "crumb", 4),
        spot(0.035, 0.02, 0.16, "crumb", 4),
        spot(0.06, 0.05, 0.16, "lettuce", 5),
    ]
    juices = spot(0.62, 0.62, 0.02, "chocolate")
    return dished(strewn(strips, 9, 0.68), juices + strewn(toppings, 14, 0.55))


@recipes.model("toast/food/shrimp")
def shrimp() -> Shape:
    curl = [(x, 0.11, z) for x, z in arc(0.21, -30, 190, 5)]
    body = tube(curl, [0.11, 0.135, 0.125, 0.11, 0.085, 0.055], "shrimp", 5).scaled(1, 0.6, 1)
    tail = mark([(-0.21, 0), (-0.06, 0.26), (-0.2, 0.19), (-0.34, 0.26)], 0.09, "ketchup")
    bands = join(mark(oblong(0.19, 0.035), 0.145, "cream").at(x=0.2).turned(y=-a) for a in (15, 58, 100))
    return dished(_around(body, 4, 0.5), _around(tail + bands, 4, 0.5))


@recipes.model("toast/food/lettuce")
def lettuce() -> Shape:
    leaf = pad(lobed(0.82, 9, 0.07), 0.05, "lettuce", 27, lambda angles: 0.035 + 0.035 * np.sin(9 * angles))
    rib = mark([(-0.04, -0.6), (0.04, -0.6), (0, 0.58)], 0.05, "cabbage")
    vein = mark([(0, -0.03), (0.4, 0.24), (0, 0.04)], 0.05, "cabbage")
    return dished(leaf, (rib + join(vein.at(z=z) for z in (0.42, 0.14, -0.14)).paired()).turned(y=-30))


@recipes.model("toast/food/cabbage")
def cabbage() -> Shape:
    path = [(-0.32, 0.08, 0.06), (0, 0.1, -0.05), (0.32, 0.08, 0.06)]
    shreds = [tube(path, 0.036, colour, 3) for colour in ("white", "lime", "grass", "foam", "orange", "lime")]
    return dished(pad(lobed(0.74, 11, 0.11), 0.06, "cabbage", 22), strewn(shreds, 17, 0.58))


@recipes.model("toast/food/tomato")
def tomato() -> Shape:
    chamber = mark([(0.07, 0), *arc(0.32, -27, 27, 2)], 0.07, "salmon") + spot(
        0.045, 0.025, 0.073, "butter", 4
    ).at(x=0.22)
    slices = _around(cylinder(0.43, 0.07, "tomato", 14), 3, 0.43, 0.025)
    return dished(slices, _around(chamber.ring(5), 3, 0.43, 0.025))


@recipes.model("toast/food/onion")
def onion() -> Shape:
    ring = torus(0.33, 0.06, "onion", 12, 3).scaled(1, 0.7, 1).at(y=0.045)
    flesh = lathe([(0.31, 0.075), (0.23, 0.05)], "lavender", 12)
    return dished(_around(ring, 3, 0.44, 0.02), _around(flesh, 3, 0.44, 0.02))


@recipes.model("toast/food/pickle")
def pickle() -> Shape:
    crinkled = [
        (
            (0.28 + 0.025 * (-1) ** n) * math.cos(n * math.pi / 6),
            (0.28 + 0.025 * (-1) ** n) * math.sin(n * math.pi / 6),
        )
        for n in range(12)
    ]
    face = spot(0.21, 0.21, 0.08, "lime") + spot(0.05, 0.025, 0.083, "crumb", 4).at(x=0.1).ring(3)
    return dished(_around(cutout(crinkled, 0.08, "pickle"), 5, 0.55), _around(face, 5, 0.55))


@recipes.model("toast/food/mushroom")
def mushroom() -> Shape:
    cap = arc(0.33, -8, 188, 7)
    outline = [*cap, (-0.1, -0.03), (-0.12, -0.3), (0.12, -0.3), (0.1, -0.03)]
    skin = (
        mark([*cap, *arc(0.23, 188, -8, 7)], 0.09, "walnut")
        + spot(0.06, 0.04, 0.09, "fur_sable", 5).at(0.15, 0, -0.03).paired()
    )
    slices = cutout(outline, 0.09, "linen").turned(y=180)
    return dished(_around(slices, 4, 0.5), _around(skin.turned(y=180), 4, 0.5))
