"""The vegetables chain, each with something green."""

from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import ellipsoid, extrusion, lathe, plate
from tools.assets.recipes.merge.items.posing import MOST, held_up, patch, rod, star, stood
from tools.assets.registry import Recipes

recipes = Recipes()


def _leaf(length: float, width: float, colour: str) -> Shape:
    outline = [(0, 0), (0.4, 0.35), (0.5, 0.68), (0, 1), (-0.5, 0.68), (-0.4, 0.35)]
    return extrusion([(x * width, y * length) for x, y in outline], 0.05, colour)


@recipes.model("merge/items/peas", MOST)
def peas() -> Shape:
    pod = [
        (-0.56, 0.08),
        (-0.36, -0.14),
        (0, -0.22),
        (0.34, -0.15),
        (0.52, 0.06),
        (0.3, 0.17),
        (0, 0.19),
        (-0.3, 0.16),
    ]
    seeds = join(
        ellipsoid(0.125, "lettuce", 8, 5).at(x, y, 0.1) for x, y in ((-0.25, 0.02), (0, 0), (0.25, 0.02))
    )
    stalk = rod([(0.48, 0.05), (0.6, 0.1), (0.62, 0.2)], 0.035, "pine", 4)
    return held_up(extrusion(pod, 0.12, "pine", 0.03) + seeds + stalk, Shape(), 0.74, -30)


@recipes.model("merge/items/garlic", MOST)
def garlic() -> Shape:
    clove = rod([(0.08, 0.05), (0.2, 0.16), (0.19, 0.34), (0.03, 0.56)], [0.1, 0.18, 0.16, 0.05], "foam")
    cloves = clove.paired() + clove.painted("white").turned(y=-90)
    neck = lathe([(0.12, 0.48), (0.06, 0.62), (0.08, 0.7), (0, 0.7)], "lavender", 6)
    sprout = _leaf(0.26, 0.12, "lettuce").turned(z=-20).at(y=0.66)
    return stood(cloves + neck + sprout, Shape(), 0.74, pitch=16)


@recipes.model("merge/items/carrot", MOST)
def carrot() -> Shape:
    root = lathe([(0, 0), (0.06, 0.05), (0.16, 0.42), (0.2, 0.68), (0.14, 0.78), (0, 0.8)], "orange", 8)
    leaves = join(
        _leaf(0.42, 0.2, colour).turned(z=turn).at(0, 0.74, z)
        for turn, z, colour in ((36, -0.03, "moss"), (-36, -0.03, "moss"), (0, 0.04, "lettuce"))
    )
    creases = join(
        patch(0.11, 0.028, "crust").at(x, y, z)
        for x, y, z in ((-0.04, 0.58, 0.19), (0.04, 0.42, 0.165), (-0.02, 0.26, 0.122))
    )
    return held_up(root + leaves, creases, 0.84, 42)


@recipes.model("merge/items/aubergine", MOST)
def aubergine() -> Shape:
    spine = [(-0.24, 0.08), (-0.12, 0.14), (0.06, 0.28), (0.2, 0.5), (0.26, 0.72)]
    fruit = rod(spine, [0.15, 0.25, 0.26, 0.19, 0.14], "plum", 9)
    sepals = join(
        _leaf(0.28, 0.16, "moss").turned(z=turn).at(0.27, 0.82, z)
        for turn, z in ((118, 0.1), (168, 0.19), (214, 0.1))
    )
    stalk = rod([(0.27, 0.76), (0.3, 0.9), (0.38, 0.96)], [0.09, 0.05, 0.05], "moss", 5)
    gleam = rod([(-0.12, 0.25), (0.02, 0.36)], 0.03, "lavender", 4).at(z=0.24)
    return held_up(fruit + sepals + stalk, gleam, 0.84)


@recipes.model("merge/items/cabbage", MOST)
def cabbage() -> Shape:
    """The long kind, for kimchi."""
    frill = [
        (0, 0),
        (0.17, 0.06),
        (0.27, 0.4),
        (0.33, 0.56),
        (0.25, 0.64),
        (0.27, 0.78),
        (0.13, 0.8),
        (0, 0.9),
    ]
    outline = frill + [(-x, y) for x, y in frill[-2:0:-1]]
    rib = [
        (0, 0.02),
        (0.14, 0.07),
        (0.13, 0.3),
        (0.21, 0.5),
        (0.07, 0.41),
        (0, 0.72),
        (-0.07, 0.41),
        (-0.21, 0.5),
        (-0.13, 0.3),
        (-0.14, 0.07),
    ]

    def spread(shape: Shape) -> Shape:
        return shape.turned(y=20, z=-17).at(0.08, 0.03).paired()

    heart = ellipsoid((0.25, 0.4, 0.14), "cabbage", 8, 5).at(0, 0.66, -0.12)
    leaves = spread(extrusion(outline, 0.08, "moss")) + extrusion(outline, 0.1, "lettuce").scaled(0.95).at(
        z=0.17
    )
    ribs = spread(plate(rib, "cabbage").at(z=0.045)) + plate(rib, "white").scaled(0.95).at(z=0.225)
    return held_up(heart + leaves, ribs, 0.88, 16)


@recipes.model("merge/items/pumpkin", MOST)
def pumpkin() -> Shape:
    lobe = ellipsoid((0.2, 0.34, 0.25), "orange", 6, 6).at(0, 0.34, 0.26)
    lobes = join(lobe.painted("orange" if n % 2 else "cheddar").turned(y=48 * n) for n in range(-2, 3))
    stalk = rod([(0, 0.56), (0.02, 0.8), (0.12, 0.88)], [0.09, 0.06, 0.055], "pine", 5)
    shine = extrusion(star(0.15, 0.055, 4), 0.03, "lemon").at(0.42, 0.82)
    return stood(
        lobes + stalk + _leaf(0.36, 0.26, "lettuce").turned(z=62).at(0, 0.68) + shine, Shape(), 0.94, pitch=16
    )
