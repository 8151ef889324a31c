"""The rare chain, all in gold."""

from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, cylinder, ellipsoid, extrusion, lathe, plate, torus
from tools.assets.recipes.merge.items.posing import MOST, block, held_up, patch, rod, spot, star, stood
from tools.assets.registry import Recipes

recipes = Recipes()


def _glint(x: float, y: float) -> Shape:
    return extrusion(star(0.15, 0.05, 4), 0.03, "white").at(x, y, 0.15)


@recipes.model("merge/items/old_coin", MOST)
def old_coin() -> Shape:
    face = (
        spot(0.32, "mustard", 14)
        + patch(0.28, 0.28, "egg").at(z=0.004)
        + patch(0.17, 0.17, "chocolate").at(z=0.008)
    )
    letters = join(patch(0.09, 0.07, "butter").at(0, 0.225, 0.004).turned(z=90 * n) for n in range(4))
    return held_up(
        extrusion(arc(0.42, steps=14), 0.14, "egg", 0.025) + _glint(0.34, 0.33),
        (face + letters).at(z=0.075),
        0.72,
        12,
    )


@recipes.model("merge/items/ring", MOST)
def ring() -> Shape:
    band = torus(0.28, 0.07, "egg", 12, 5).turned(x=90)
    setting = lathe([(0, 0.3), (0.08, 0.3), (0.15, 0.42), (0, 0.42)], "cheddar", 6)
    gem = lathe([(0.1, 0.4), (0.25, 0.56), (0.14, 0.68), (0, 0.68)], "strawberry", 6)
    facet = spot(0.125, "blush", 6).turned(z=30).turned(x=-90).at(y=0.685)
    return held_up(band + setting + gem + _glint(-0.36, 0.46), facet, 0.8, 20)


@recipes.model("merge/items/golden_cat", MOST)
def golden_cat() -> Shape:
    body = lathe([(0, 0), (0.28, 0), (0.32, 0.18), (0.2, 0.48)], "cheddar", 8)
    head = block((0.62, 0.46, 0.44), "egg", (0, 0.66, 0), 0.13)
    ear = extrusion([(0.07, 0.86), (0.3, 0.76), (0.29, 1.04)], 0.12, "egg")
    paw = rod([(0.22, 0.3), (0.43, 0.44), (0.46, 0.7)], [0.09, 0.09, 0.105], "egg", 5).at(z=0.1)
    collar = cylinder(0.26, 0.07, "tomato", 8).at(y=0.37)
    eye = (
        plate([(-0.06, -0.02), (0, 0.05), (0.06, -0.02), (0, 0.01)], "chocolate")
        .scaled(1.2)
        .at(0.13, 0.68, 0.225)
    )
    face = (eye + plate([(0.16, 0.88), (0.26, 0.84), (0.26, 0.97)], "tomato").at(z=0.065)).paired() + spot(
        0.032, "tomato", 5
    ).at(0, 0.6, 0.225)
    coin = ellipsoid((0.12, 0.15, 0.05), "butter", 8, 4).at(0, 0.2, 0.31)
    return stood(body + head + ear.paired() + paw + collar + coin + _glint(-0.45, 0.42), face, 0.92, pitch=14)
