"""The tools chain, in red and steel."""

from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import extrusion, lathe, plate
from tools.assets.recipes.merge.items.posing import MOST, block, held_up, patch, rod, spot, star
from tools.assets.registry import Recipes

recipes = Recipes()


@recipes.model("merge/items/screw", MOST)
def screw() -> Shape:
    thread = [
        (0, 0),
        (0.12, 0.17),
        (0.08, 0.23),
        (0.16, 0.31),
        (0.09, 0.38),
        (0.16, 0.46),
        (0.09, 0.53),
        (0.09, 0.66),
    ]
    head = lathe([(0, 0.62), (0.28, 0.64), (0.27, 0.74), (0.16, 0.82), (0, 0.83)], "tomato", 10)
    slot = block((0.34, 0.04, 0.07), "chocolate", (0, 0.825, 0)) + block(
        (0.07, 0.04, 0.34), "chocolate", (0, 0.825, 0)
    )
    return held_up((lathe(thread, "steel", 8) + head).turned(x=16), slot.turned(x=16), 0.62, 32)


@recipes.model("merge/items/screwdriver", MOST)
def screwdriver() -> Shape:
    grip = lathe(
        [(0, 0), (0.11, 0.02), (0.15, 0.1), (0.14, 0.36), (0.09, 0.44), (0.14, 0.5), (0, 0.54)], "tomato", 8
    )
    tip = extrusion(
        [(-0.04, 0.86), (0.04, 0.86), (0.085, 0.96), (0.055, 1.1), (-0.055, 1.1), (-0.085, 0.96)],
        0.05,
        "steel",
    )
    return held_up(
        grip + rod([(0, 0.5), (0, 0.9)], 0.042, "steel") + tip,
        patch(0.06, 0.24, "white").at(0, 0.23, 0.152),
        0.76,
        45,
    )


@recipes.model("merge/items/hammer", MOST)
def hammer() -> Shape:
    claw = [(-0.16, 0.76), (0.14, 0.76), (0.26, 0.78), (0.42, 0.66), (0.36, 0.88), (0.16, 1), (-0.16, 1)]
    face = (
        lathe([(0, 0), (0.1, 0), (0.15, 0.08), (0.15, 0.22), (0, 0.22)], "steel", 8)
        .turned(z=90)
        .at(-0.14, 0.88)
    )
    handle = rod([(0, 0.4), (0, 0.8)], 0.06, "maple") + rod([(0, 0.02), (0, 0.44)], [0.1, 0.085], "tomato", 8)
    return held_up(
        extrusion(claw, 0.2, "steel", 0.03) + face + handle,
        patch(0.26, 0.05, "white").at(0, 0.92, 0.105),
        0.82,
        36,
    )


@recipes.model("merge/items/saw", MOST)
def saw() -> Shape:
    teeth = [
        (0.13 * n + ahead, -0.2 + 0.025 * n - drop)
        for n in range(6)
        for ahead, drop in ((0, 0), (0.04, 0.09))
    ]
    blade = extrusion([*teeth, (0.8, -0.06), (0.8, 0.12), (0, 0.2)], 0.04, "steel")
    grip = [
        (0.08, -0.1),
        (0.08, 0.14),
        (-0.04, 0.25),
        (-0.32, 0.21),
        (-0.38, 0.08),
        (-0.36, -0.2),
        (-0.08, -0.23),
    ]
    hole = plate([(-0.1, -0.1), (-0.09, 0.11), (-0.23, 0.1), (-0.25, -0.09)], "chocolate").at(z=0.065)
    marks = (
        hole
        + spot(0.035, "white", 6).at(0, 0.02, 0.065)
        + patch(0.55, 0.045, "white").turned(z=-5).at(0.44, 0.08, 0.025)
    )
    return held_up(blade + extrusion(grip, 0.12, "tomato", 0.025), marks, 0.88, -36)


@recipes.model("merge/items/roller", MOST)
def roller() -> Shape:
    drum = lathe(
        [(0, -0.38), (0.13, -0.38), (0.18, -0.32), (0.18, 0.32), (0.13, 0.38), (0, 0.38)], "tomato", 8
    )
    wire = rod([(0.36, 0.82), (0.48, 0.8), (0.48, 0.56), (0.04, 0.48), (0, 0.3)], 0.036, "steel", 5)
    grip = rod([(0, 0), (0, 0.32)], 0.08, "cheddar")
    drip = rod([(-0.24, 0.72), (-0.27, 0.52)], [0.05, 0.065], "tomato", 5).at(z=0.08)
    return held_up(
        drum.turned(z=90).at(y=0.82) + wire + grip + drip,
        patch(0.46, 0.05, "blush").at(0, 0.87, 0.175),
        0.88,
        22,
    )


@recipes.model("merge/items/drill", MOST)
def drill() -> Shape:
    motor = block((0.64, 0.34, 0.28), "tomato", (-0.1, 0.7, 0), 0.09)
    chuck = lathe([(0.14, 0), (0.14, 0.12), (0.07, 0.2), (0, 0.2)], "cheddar", 8) + lathe(
        [(0.04, 0.2), (0.04, 0.4), (0, 0.48)], "steel", 5
    )
    grip = extrusion([(-0.34, 0.14), (-0.1, 0.14), (-0.02, 0.58), (-0.26, 0.58)], 0.2, "fur_black", 0.04)
    battery = block((0.52, 0.19, 0.3), "tomato", (-0.15, 0.08, 0), 0.05) + block(
        (0.1, 0.13, 0.1), "cheddar", (0.02, 0.46, 0)
    )
    shine = extrusion(star(0.17, 0.06, 4), 0.03, "lemon").at(0.44, 0.3)
    vents = join(patch(0.035, 0.14, "chocolate").at(x, 0.7, 0.145) for x in (-0.29, -0.22)) + patch(
        0.24, 0.09, "white"
    ).at(-0.02, 0.7, 0.145)
    return held_up(motor + chuck.turned(z=-90).at(0.2, 0.7) + grip + battery + shine, vents, 0.92, -10)
