"""Fries, which stand as they do in their carton, the shakers that season them, and the garnishes."""

import math

from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, box, cylinder, ellipsoid, extrusion, lathe, plate, tube
from tools.assets.kit.trimmings import laid, oblong, panel
from tools.assets.recipes.toast.cookery import dished, mark
from tools.assets.recipes.toast.joinery import disc, loaf_outline, round_shadow
from tools.assets.registry import Recipes

recipes = Recipes()


@recipes.model("toast/food/straight")
def straight() -> Shape:
    def fry(length: float, lean: float) -> Shape:
        return box((0.115, length, 0.115), "fry", 0).turned(y=20).at(y=length / 2 + 0.05).turned(z=lean)

    back = join(fry(0.92 + 0.1 * (n % 2), 9 - 6 * n).at(0.13 * n - 0.195, 0, -0.09) for n in range(4))
    front = join(fry(0.78 - 0.08 * (n % 2), 7 - 7 * n).at(0.16 * n - 0.16, 0, 0.09) for n in range(3))
    return dished(back + front)


@recipes.model("toast/food/curly")
def curly() -> Shape:
    coil = [(0.1 * math.cos(1.15 * n), 0.2 + 0.052 * n, 0.1 * math.sin(1.15 * n)) for n in range(15)]
    fry = tube(coil, 0.058, "fry", 4)
    return dished(
        join(
            fry.turned(y=100 * n, z=-11 * n).at(0.13 * n, 0.1 * (n == 0), -0.07 * (n == 0))
            for n in (-1, 0, 1)
        )
    )


@recipes.model("toast/food/waffle")
def waffle() -> Shape:
    def fanned(shape: Shape) -> Shape:
        places = ((0, 0.78, -0.12, 45), (-0.16, 0.6, 0, 25), (0.17, 0.52, 0.11, 60))
        return join(shape.turned(z=turn).at(x, y, z) for x, y, z, turn in places)

    holes = join(
        panel(0.075, 0.075, "crust").at(0.125 * x, 0.125 * y, 0.04) for x in (-1, 0, 1) for y in (-1, 0, 1)
    )
    return dished(fanned(extrusion(arc(0.28, steps=10), 0.07, "fry")), fanned(holes))


@recipes.model("toast/food/carton")
def carton() -> Shape:
    front = [(-0.28, 0), (0.28, 0), (0.38, 0.52), (0.2, 0.42), (0, 0.39), (-0.2, 0.42), (-0.38, 0.52)]
    emblem = plate(loaf_outline(0.24), "cheddar").at(0, 0.2, 0.226)
    return dished(extrusion(front, 0.44, "ketchup"), emblem)


def _shaker(body: Shape, top: float, cap: str, label: Shape) -> Shape:
    lid = cylinder(0.17, 0.13, cap, 10, 0.04).at(y=top)
    holes = laid(disc(0.022, "ink"), top + 0.135).at(x=0.07).ring(3)
    return dished(body + lid, holes + label)


@recipes.model("toast/food/salt")
def salt() -> Shape:
    body = lathe([(0, 0), (0.25, 0), (0.25, 0.12), (0.15, 0.52), (0, 0.52)], "white", 10)
    crystal = plate(arc(0.1, steps=4), "blue").turned(x=-14).at(0, 0.27, 0.222)
    return _shaker(body, 0.52, "steel", crystal)


@recipes.model("toast/food/chilli")
def chilli() -> Shape:
    pod = [(-0.06, 0.11), (-0.07, -0.02), (0, -0.12), (0.11, -0.16), (0.05, -0.04), (0.06, 0.11)]
    label = plate(pod, "white") + panel(0.05, 0.07, "lettuce").at(y=0.14)
    return _shaker(cylinder(0.19, 0.58, "ketchup", 10), 0.58, "ink", label.at(0, 0.28, 0.195))


@recipes.model("toast/food/herbs")
def herbs() -> Shape:
    leaf = plate([(0, 0), (0.06, 0.1), (0, 0.22), (-0.06, 0.1)], "white")
    label = join(leaf.turned(z=turn) for turn in (-50, 0, 50)).at(0, 0.1, 0.205)
    return _shaker(box((0.46, 0.44, 0.4), "moss", 0.06).at(y=0.22), 0.44, "oak", label)


@recipes.model("toast/food/olive")
def olive() -> Shape:
    """Two on a pick."""
    fruit = join(ellipsoid((0.17, 0.135, 0.135), "olive", 8, 5).at(x, 0.14) for x in (-0.15, 0.17))
    pimentos = join(ellipsoid(0.06, "ketchup", 6, 3).at(x, 0.215, 0.07) for x in (-0.15, 0.17))
    pick = tube([(-0.46, 0.14, 0), (0.48, 0.14, 0)], 0.022, "maple", 4)
    return dished(fruit + pick, pimentos).turned(y=25)


@recipes.model("toast/food/parsley")
def parsley() -> Shape:
    frond = [
        ((0.15 + 0.035 * (-1) ** n) * x, (0.15 + 0.035 * (-1) ** n) * y)
        for n, (x, y) in enumerate(arc(1, steps=12))
    ]
    tufts = ((-0.17, 0.06, 0, "moss"), (0.17, 0.08, 0, "moss"), (0, 0.13, -0.17, "lettuce"))
    leaves = join(laid(extrusion(frond, 0.05, colour), y).at(x, 0, z) for x, y, z, colour in tufts)
    stalk = tube([(0.04, 0.04, 0.36), (0, 0.06, 0.15), (0, 0.09, -0.1)], 0.028, "lime", 4)
    return dished(leaves + stalk).turned(y=-30).scaled(1.15)


@recipes.model("toast/food/cherry")
def cherry() -> Shape:
    fruit = ellipsoid((0.17, 0.155, 0.17), "strawberry", 10, 5).at(0.18, 0.155).paired()
    stalks = tube([(0.18, 0.28, 0), (0.12, 0.5, -0.05), (0, 0.66, -0.08)], 0.022, "pine", 4).paired()
    leaf = plate([(0, 0), (0.13, -0.08), (0.3, 0), (0.13, 0.1)], "lettuce").turned(x=-40).at(0, 0.67, -0.06)
    gleams = join(ellipsoid((0.04, 0.03, 0.02), "white", 5, 3).at(x, 0.24, 0.12) for x in (-0.23, 0.13))
    return dished(fruit, stalks + leaf + gleams)


@recipes.model("toast/cutting_guide")
def cutting_guide() -> Shape:
    """Dashes for the two ways to slice, to lie on the top of a sandwich."""
    dash = mark(oblong(0.2, 0.11, 0.05, 2), 0, "chocolate") + mark(
        oblong(0.15, 0.06, 0.028, 2), 0.004, "white"
    )
    tip = [(0, -0.13), (0, 0.13), (-0.2, 0)]
    arrow = mark(tip, 0, "chocolate") + mark([(x * 0.62 - 0.028, y * 0.62) for x, y in tip], 0.004, "white")

    def line(dashes: int) -> Shape:
        return (
            join(dash.at(x=0.25 * (n + 1)) for n in range(dashes)) + arrow.at(x=0.25 * dashes + 0.36)
        ).paired()

    middle = mark(arc(0.075, steps=10), 0, "chocolate") + mark(arc(0.05, steps=10), 0.004, "white")
    return dished(Shape(), line(2).turned(y=90) + line(3).turned(y=-45) + middle)


@recipes.model("toast/drop_shadow")
def drop_shadow() -> Shape:
    """Under a piece that is held over the board."""
    return round_shadow(0.68).at(0.02, 0, 0.2).shaded(0)
