"""The decor chain, in purple and pink with brass."""

from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import cylinder, ellipsoid, extrusion, lathe, plate, torus
from tools.assets.recipes.merge.items.posing import MOST, block, held_up, patch, rod, spot, star, stood
from tools.assets.registry import Recipes

recipes = Recipes()


def _flame(size: float, sides: int) -> Shape:
    return lathe([(0, 0), (0.36, 0.3), (0, 1)], "egg", sides).scaled(size)


@recipes.model("merge/items/candle", MOST)
def candle() -> Shape:
    dish = lathe([(0, 0), (0.22, 0), (0.32, 0.09), (0, 0.09)], "plum", 10) + torus(
        0.09, 0.03, "plum", 7, 4
    ).turned(x=90).at(0.36, 0.16)
    wax = cylinder(0.14, 0.48, "blossom", 8, 0.03).at(y=0.08)
    drip = rod([(-0.04, 0.54), (-0.04, 0.38)], 0.04, "white", 4).at(z=0.13)
    return stood(dish + wax + _flame(0.34, 6).at(y=0.58), drip, 0.72)


@recipes.model("merge/items/vase", MOST)
def vase() -> Shape:
    jar = lathe(
        [(0, 0), (0.13, 0), (0.24, 0.16), (0.22, 0.3), (0.09, 0.42), (0.14, 0.5), (0, 0.48)], "onion", 9
    )
    places = ((-0.23, 0.72, "pink"), (0.02, 0.88, "white"), (0.25, 0.7, "pink"))
    heads = join(extrusion(star(0.16, 0.11, 5), 0.04, colour).at(x, y, 0.06) for x, y, colour in places)
    hearts = join(spot(0.055, "cheddar", 6).at(x, y, 0.085) for x, y, _ in places)
    stems = join(rod([(0, 0.46), (x, y)], 0.028, "pine", 4) for x, y, _ in places)
    return stood(jar + heads, hearts + stems, 0.82, pitch=18)


@recipes.model("merge/items/picture", MOST)
def picture() -> Shape:
    frame = block((0.86, 0.68, 0.1), "onion", radius=0.03)
    cord = rod([(-0.22, 0.32), (0, 0.52), (0.22, 0.32)], 0.02, "cheddar", 4) + ellipsoid(
        0.05, "cheddar", 6, 3
    ).at(y=0.53)
    hill = plate(
        [
            (-0.31, -0.22),
            (0.31, -0.22),
            (0.31, -0.1),
            (0.16, 0.02),
            (0.04, -0.08),
            (-0.12, 0.12),
            (-0.31, -0.08),
        ],
        "moss",
    )
    layers = (
        patch(0.7, 0.52, "cheddar"),
        patch(0.62, 0.44, "sky"),
        hill + spot(0.07, "tomato").at(0.18, 0.12),
    )
    return held_up(
        frame + cord, join(layer.at(z=0.055 + 0.005 * n) for n, layer in enumerate(layers)), 0.82, 7
    )


@recipes.model("merge/items/lamp", MOST)
def lamp() -> Shape:
    foot = lathe(
        [(0, 0), (0.23, 0), (0.21, 0.06), (0.06, 0.12), (0.13, 0.26), (0.04, 0.4), (0.04, 0.6)], "cheddar", 8
    )
    shade = lathe([(0, 0.56), (0.42, 0.56), (0.21, 0.98), (0, 0.98)], "onion", 10)
    trim = lathe([(0.44, 0.52), (0.44, 0.57), (0.4, 0.63)], "blossom", 10)
    pull = rod([(0.27, 0.56), (0.27, 0.34)], 0.014, "chocolate", 3)
    beads = ellipsoid(0.045, "cheddar", 6, 3).at(0.27, 0.32) + ellipsoid(0.06, "cheddar", 6, 3).at(y=1.02)
    return stood(foot + shade + beads, trim + pull, 0.88, pitch=16)


@recipes.model("merge/items/chandelier", MOST)
def chandelier() -> Shape:
    stem = lathe([(0, 0.2), (0.15, 0.34), (0.04, 0.48), (0.04, 0.9), (0.14, 1), (0, 1.02)], "cheddar", 6)
    gem = lathe([(0, -0.13), (0.075, -0.02), (0, 0.08)], "lilac", 4)
    light = (
        cylinder(0.055, 0.17, "blossom", 4)
        + _flame(0.19, 4).at(y=0.18)
        + lathe([(0, -0.08), (0.11, 0), (0, 0)], "onion", 5)
    )
    arm = rod([(0.05, 0.36), (0.26, 0.24), (0.44, 0.28), (0.5, 0.44)], 0.034, "cheddar", 4) + light.at(
        0.5, 0.48
    )
    side = arm + gem.at(0.36, 0.12) + light.at(0.23, 0.44, 0.14)
    return stood(stem + side.paired() + gem.scaled(1.3).painted("onion").at(y=0.1), Shape(), 0.94, pitch=12)
