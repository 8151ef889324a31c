"""The furniture chain, in wood with orange cloth."""

from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import cylinder, ellipsoid, extrusion, lathe, plate
from tools.assets.recipes.merge.items.posing import MOST, block, held_up, patch, rod, spot, star, stood
from tools.assets.registry import Recipes

recipes = Recipes()


@recipes.model("merge/items/plank", MOST)
def plank() -> Shape:
    board = extrusion([(-0.5, -0.15), (0.46, -0.15), (0.5, 0.15), (-0.46, 0.15)], 0.14, "caramel", 0.02)
    grain = patch(0.42, 0.03, "walnut").at(-0.14, 0.05) + patch(0.3, 0.03, "walnut").at(-0.06, -0.06)
    knot = spot(0.075, "walnut") + spot(0.035, "maple", 6).at(z=0.004)
    return held_up(board, (grain + knot.at(x=0.26)).at(z=0.075), 0.74, -32)


@recipes.model("merge/items/stool", MOST)
def stool() -> Shape:
    legs = rod([(0.17, 0.5), (0.3, 0)], 0.06, "crust", 5).turned(y=30).ring(3)
    seat = cylinder(0.33, 0.09, "crust", 12).at(y=0.46) + cylinder(0.3, 0.1, "orange", 12, 0.06).at(y=0.55)
    return stood(legs.turned(y=60) + seat, Shape(), 0.72)


@recipes.model("merge/items/chair", MOST)
def chair() -> Shape:
    legs = block((0.09, 0.4, 0.09), "crust", (0.23, 0.2, 0.22)) + block(
        (0.09, 1, 0.09), "crust", (0.23, 0.5, -0.22)
    )
    rest = extrusion(
        [(-0.32, 0.74), (0.32, 0.74), (0.32, 0.98), (0.14, 1.07), (-0.14, 1.07), (-0.32, 0.98)],
        0.1,
        "caramel",
    ).at(z=-0.17)
    seat = block((0.6, 0.08, 0.58), "crust", (0, 0.4, 0)) + block(
        (0.52, 0.12, 0.48), "orange", (0, 0.49, 0.03), 0.05
    )
    heart = plate([(0, -0.08), (0.1, 0.03), (0.05, 0.08), (0, 0.04), (-0.05, 0.08), (-0.1, 0.03)], "cream")
    return stood(legs.paired() + rest + seat, heart.at(0, 0.9, -0.115), 0.86, -32)


@recipes.model("merge/items/table", MOST)
def table() -> Shape:
    leg = lathe([(0, 0), (0.045, 0), (0.08, 0.36), (0.06, 0.52)], "crust", 6)
    legs = (leg.at(0.4, 0, 0.24) + leg.at(0.4, 0, -0.24)).paired()
    top = block((1.08, 0.11, 0.7), "caramel", (0, 0.56, 0), 0.04)
    flap = plate([(-0.2, 0.62), (-0.2, 0.44), (0, 0.33), (0.2, 0.44), (0.2, 0.62)], "white").at(z=0.356)
    runner = patch(0.4, 0.71, "white").turned(x=-90).at(y=0.62) + flap
    bowl = lathe([(0, 0.62), (0.08, 0.62), (0.16, 0.72), (0, 0.72)], "tomato", 8) + ellipsoid(
        0.1, "orange", 7, 4
    ).at(y=0.76)
    return stood(legs + top + bowl, runner, 0.9, -20, 28)


@recipes.model("merge/items/sofa", MOST)
def sofa() -> Shape:
    crest = [
        (-0.46, 0.2),
        (0.46, 0.2),
        (0.48, 0.7),
        (0.34, 0.8),
        (0.2, 0.8),
        (0, 0.9),
        (-0.2, 0.8),
        (-0.34, 0.8),
        (-0.48, 0.7),
    ]
    back = extrusion(crest, 0.18, "shrimp", 0.05).at(z=-0.2)
    side = block((0.2, 0.44, 0.54), "shrimp", (0.5, 0.32, 0.02), 0.08) + block(
        (0.1, 0.12, 0.1), "cheddar", (0.46, 0.05, 0.2)
    )
    seat = (
        block((0.84, 0.16, 0.5), "crust", (0, 0.18, 0.02))
        + block((0.4, 0.16, 0.44), "brioche", (0.2, 0.33, 0.08), 0.06).paired()
    )
    buttons = join(
        spot(0.035, "cream", 6).at(x, y, -0.105) for x, y in ((-0.26, 0.63), (0, 0.69), (0.26, 0.63))
    )
    shine = extrusion(star(0.16, 0.06, 4), 0.03, "lemon").at(0.52, 0.92)
    return stood(back + side.paired() + seat + shine, buttons, 0.94, -14)
