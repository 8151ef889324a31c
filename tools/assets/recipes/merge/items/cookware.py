"""The knives and cookware chain, in teal and steel."""

from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, ellipsoid, extrusion, lathe, plate, tube
from tools.assets.recipes.merge.items.posing import MOST, block, held_up, patch, rod, spot, star, stood
from tools.assets.registry import Recipes

recipes = Recipes()


@recipes.model("merge/items/spoon", MOST)
def spoon() -> Shape:
    bowl = extrusion([(0.2 * x, 0.27 * y + 0.78) for x, y in arc(1, steps=12)], 0.09, "maple", 0.025)
    handle = rod([(0, 0.26), (0, 0.56)], 0.05, "maple") + rod([(0, 0), (0, 0.3)], 0.066, "teal")
    return held_up(bowl + handle, spot(1, "caramel", 10).scaled(0.125, 0.18, 1).at(0, 0.79, 0.05), 0.7, 42)


@recipes.model("merge/items/knife", MOST)
def knife() -> Shape:
    blade = extrusion([(-0.08, 0.4), (0.2, 0.4), (0.2, 0.72), (0.12, 0.98), (-0.08, 1.2)], 0.04, "steel")
    edge = plate(
        [(0.13, 0.4), (0.2, 0.4), (0.2, 0.72), (0.12, 0.98), (-0.08, 1.2), (0.06, 0.95), (0.13, 0.71)],
        "white",
    )
    rivets = join(spot(0.028, "white", 6).at(0, y, 0.065) for y in (0.12, 0.28))
    return held_up(
        blade + block((0.18, 0.44, 0.12), "teal", (0, 0.2, 0), 0.04), edge.at(z=0.025) + rivets, 0.8, 45
    )


@recipes.model("merge/items/cleaver", MOST)
def cleaver() -> Shape:
    blade = extrusion([(-0.09, 0.38), (0.38, 0.38), (0.42, 0.7), (0.41, 1.04), (-0.09, 1)], 0.06, "steel")
    edge = plate([(0.29, 0.38), (0.38, 0.38), (0.42, 0.7), (0.41, 1.04), (0.31, 1.03), (0.32, 0.7)], "white")
    marks = (edge + spot(0.05, "chocolate").at(0.03, 0.88)).at(z=0.035)
    rivets = join(spot(0.028, "white", 6).at(0, y, 0.075) for y in (0.1, 0.25))
    return held_up(blade + block((0.18, 0.44, 0.14), "teal", (0, 0.18, 0), 0.04), marks + rivets, 0.84, 52)


@recipes.model("merge/items/pan", MOST)
def pan() -> Shape:
    body = lathe([(0, 0), (0.32, 0), (0.42, 0.16), (0, 0.16)], "teal", 14)
    inside = spot(0.36, "slate", 14).at(z=0.165) + spot(0.27, "iron", 14).at(0, -0.03, 0.17)
    gleam = plate([*arc(0.22, 100, 170, 3), *arc(0.17, 170, 100, 3)], "steel").at(0, -0.03, 0.175)
    handle = tube([(0.3, 0.12, -0.24), (0.42, 0.17, -0.34)], 0.045, "steel") + tube(
        [(0.42, 0.17, -0.34), (0.7, 0.26, -0.58)], 0.07, "teal"
    )
    return stood(body + handle, (inside + gleam).turned(x=-90), 0.88, pitch=50)


@recipes.model("merge/items/pot", MOST)
def pot() -> Shape:
    body = lathe([(0, 0), (0.33, 0), (0.38, 0.07), (0.38, 0.52), (0, 0.52)], "teal", 12)
    lid = lathe([(0, 0.52), (0.41, 0.52), (0.4, 0.57), (0.22, 0.66), (0, 0.68)], "steel", 12) + ellipsoid(
        0.085, "cheddar", 7, 4
    ).at(y=0.74)
    ear = rod([(0.36, 0.44), (0.52, 0.46), (0.52, 0.32), (0.36, 0.28)], 0.04, "cheddar", 4)
    band = lathe([(0.386, 0.2), (0.386, 0.29)], "white", 12)
    return stood(body + lid + ear.paired(), band, 0.9)


@recipes.model("merge/items/mixer", MOST)
def mixer() -> Shape:
    stand = block((0.84, 0.12, 0.44), "teal", (0, 0.06, 0), 0.05) + extrusion(
        [(-0.4, 0.1), (-0.14, 0.1), (-0.2, 0.72), (-0.38, 0.72)], 0.24, "teal"
    )
    head = (
        lathe([(0, -0.44), (0.15, -0.38), (0.19, -0.1), (0.16, 0.28), (0, 0.34)], "teal", 8)
        .turned(z=-90)
        .at(y=0.8)
    )
    bowl = lathe([(0, 0.12), (0.13, 0.12), (0.24, 0.24), (0.27, 0.44), (0, 0.44)], "steel", 9).at(
        0.17, 0, 0.04
    )
    beater = rod([(0.17, 0.44), (0.17, 0.68)], 0.04, "cheddar", 4)
    shine = extrusion(star(0.16, 0.06, 4), 0.03, "lemon").at(0.48, 0.96)
    batter = spot(0.22, "brioche", 9).turned(x=-90).at(0.17, 0.445, 0.04)
    trim = patch(0.34, 0.05, "white").at(0, 0.8, 0.195) + spot(0.06, "cheddar").at(-0.28, 0.44, 0.125)
    return stood(stand + head + bowl + beater + shine, batter + trim, 0.92, -8, 20)
