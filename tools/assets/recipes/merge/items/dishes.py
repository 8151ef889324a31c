"""The dishes chain, in whites and golden browns."""

from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, cylinder, ellipsoid, extrusion, lathe, plate
from tools.assets.recipes.merge.items.posing import MOST, block, held_up, patch, rod, spot, star, stood
from tools.assets.registry import Recipes

recipes = Recipes()


@recipes.model("merge/items/fried_egg", MOST)
def fried_egg() -> Shape:
    reach = (0.46, 0.43, 0.36, 0.39, 0.44, 0.41, 0.36, 0.43, 0.47, 0.41, 0.35, 0.39, 0.41, 0.4)
    white = extrusion(
        [(r * x, r * y) for r, (x, y) in zip(reach, arc(1, steps=14), strict=True)], 0.07, "white", 0.02
    )
    yolk = lathe([(0.19, 0), (0.16, 0.09), (0.08, 0.14), (0, 0.15)], "cheddar", 10).at(0.02, 0.03)
    return stood(
        white.turned(x=-90) + yolk, ellipsoid(0.035, "white", 5, 3).at(-0.04, 0.17, -0.02), 0.72, pitch=52
    )


@recipes.model("merge/items/rice_ball", MOST)
def rice_ball() -> Shape:
    corners = ((0, 0.5, 30), (-0.24, 0.06, 150), (0.24, 0.06, 270))
    outline = [(x + dx, y + dy) for x, y, start in corners for dx, dy in arc(0.19, start, start + 120, 3)]
    seeds = join(
        patch(0.03, 0.06, colour).turned(z=turn).at(x, y, 0.155)
        for x, y, turn, colour in (
            (-0.08, 0.38, 30, "ink"),
            (0.1, 0.35, -40, "ink"),
            (0.01, 0.5, 80, "tomato"),
        )
    )
    return held_up(
        extrusion(outline, 0.3, "white", 0.06), block((0.3, 0.36, 0.32), "slate", (0, 0.045, 0)) + seeds, 0.72
    )


@recipes.model("merge/items/dumplings", MOST)
def dumplings() -> Shape:
    steamer = cylinder(0.5, 0.22, "toast", 12)
    bun = lathe([(0.17, 0), (0.22, 0.1), (0.16, 0.22), (0.04, 0.29), (0.07, 0.36), (0, 0.35)], "foam", 7)
    buns = join(bun.at(x, 0.22, z) for x, z in ((0, -0.24), (-0.23, 0.14), (0.23, 0.14)))
    marks = spot(0.44, "crust", 12).turned(x=-90).at(y=0.225) + lathe(
        [(0.505, 0.08), (0.505, 0.13)], "crust", 12
    )
    return stood(steamer + buns, marks, 0.82, pitch=32)


@recipes.model("merge/items/noodles", MOST)
def noodles() -> Shape:
    bowl = lathe([(0, 0), (0.2, 0), (0.2, 0.06), (0.4, 0.2), (0.48, 0.44), (0, 0.44)], "white", 12)
    sticks = rod([(-0.22, 0.86), (0.54, 1)], 0.026, "tomato", 4) + rod(
        [(-0.22, 0.8), (0.56, 0.86)], 0.026, "tomato", 4
    )
    strands = join(
        rod([(x, 0.44), (x + 0.03, 0.66), (x, 0.9)], 0.04, "fry", 4).at(z=0.04) for x in (-0.1, 0, 0.1)
    )
    egg = spot(0.12, "white").at(z=0.005) + spot(0.06, "cheddar").at(z=0.01)
    greens = join(
        spot(0.045, "moss", 5).at(x, y, 0.005) for x, y in ((0.26, -0.06), (0.17, -0.22), (0.29, 0.1))
    )
    soup = (spot(0.42, "caramel", 12) + egg.at(-0.22, -0.14) + greens).turned(x=-90).at(y=0.445)
    return stood(
        bowl + sticks + strands, soup + lathe([(0.433, 0.28), (0.463, 0.37)], "tomato", 12), 0.88, pitch=28
    )


@recipes.model("merge/items/pizza", MOST)
def pizza() -> Shape:
    def wedge(radius: float, start: float, end: float, steps: int) -> Shape:
        crust = extrusion([(0, 0), *arc(radius, start, end, steps)], 0.1, "toast")
        return crust.turned(x=-90)

    def topping(start: float, end: float, steps: int, slices: range) -> Shape:
        sauce, cheese = (
            plate([(0, 0), *arc(r, start, end, steps)], colour)
            for r, colour in ((0.43, "ketchup"), (0.39, "fry"))
        )
        salami = join(spot(0.075, "ketchup").at(x=0.26).turned(z=turn) for turn in slices)
        basil = join(spot(0.04, "moss", 4).at(x=0.15).turned(z=turn + 18) for turn in slices)
        return (sauce + cheese.at(z=0.004) + (salami + basil).at(z=0.008)).at(z=0.055).turned(x=-90)

    pulled = (0.13, 0, 0.13)
    solid = wedge(0.5, -15, 285, 12) + wedge(0.5, -75, -15, 3).at(*pulled)
    marks = topping(-15, 285, 12, range(15, 285, 60)) + topping(-75, -15, 3, range(-45, -44)).at(*pulled)
    return stood(solid, marks, 0.92, pitch=54)


@recipes.model("merge/items/burger", MOST)
def burger() -> Shape:
    heel = lathe([(0, 0), (0.36, 0), (0.43, 0.14), (0, 0.14)], "toast", 10)
    patty = cylinder(0.46, 0.14, "bulgogi", 10).at(y=0.14)
    cheese = lathe([(0.55, 0.2), (0.4, 0.31), (0, 0.31)], "egg", 5)
    salad = cylinder(0.42, 0.09, "tomato", 10).at(y=0.3) + extrusion(
        star(0.52, 0.42, 7), 0.06, "lettuce"
    ).turned(x=-90).at(y=0.43)
    crown = lathe([(0, 0.47), (0.44, 0.47), (0.41, 0.63), (0.25, 0.77), (0, 0.81)], "toast", 10)
    flag = extrusion([(0, 0.88), (0.28, 0.97), (0, 1.06)], 0.02, "tomato")
    seeds = join(
        spot(0.03, "foam", 4).turned(x=-48).at(0, y, out).turned(y=turn)
        for y, out, turn in (
            (0.7, 0.345, -40),
            (0.69, 0.355, 4),
            (0.7, 0.345, 42),
            (0.77, 0.27, -16),
            (0.77, 0.27, 26),
        )
    )
    return stood(
        heel + patty + cheese + salad + crown + flag,
        seeds + rod([(0, 0.8), (0, 1.06)], 0.018, "chocolate", 3),
        0.94,
        pitch=16,
    )
