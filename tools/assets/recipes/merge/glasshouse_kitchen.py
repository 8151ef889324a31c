"""The garden restaurant's ovens, and the sideboard that shows its menu."""

from tools.assets.kit.cel import cel
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, cylinder, ellipsoid, extrusion, lathe, plate
from tools.assets.kit.trimmings import archway, bead, dot, oblong, panel
from tools.assets.recipes.merge.scenery import (
    ball,
    block,
    cobweb,
    crack,
    dusty,
    finished,
    patch,
    shadow,
    slat,
    steam,
    stroke,
    sunlit,
)
from tools.assets.registry import Recipes

_TOP = 0.7

recipes = Recipes()


def _fire(width: float, height: float) -> Shape:
    tongues = [(-0.3, 0), (-0.36, 0.45), (-0.15, 0.3), (0, 0.8), (0.15, 0.35), (0.34, 0.5), (0.3, 0)]
    flames = plate(tongues, "orange").at(z=0.01) + plate(tongues, "lemon").scaled(0.5).at(z=0.02)
    return plate(archway(width, height, 6), "espresso") + flames.scaled(width, height, 1)


def _pizza(radius: float) -> Shape:
    toppings = patch(arc(0.17, steps=5), "tomato", 0.2).at(x=0.48).ring(5) + patch(
        arc(0.15, steps=4), "moss", 0.2
    )
    return (cylinder(1, 0.14, "toast", 10) + patch(arc(0.82, steps=10), "egg", 0.17) + toppings).scaled(
        radius
    )


def _kitchen(oven: Shape, body: str, front: Shape, mixer_colour: str) -> Shape:
    """The oven in the corner, and beside it a counter with a mixer and a pan."""
    counter = slat(1.7, _TOP - 0.1, 0.7, body) + block(1.8, 0.1, 0.8, "white", 0.04).at(y=_TOP - 0.1)
    mixer = cel(slat(0.14, 0.4, 0.2, mixer_colour)).at(x=0.2) + ellipsoid(
        (0.27, 0.12, 0.13), mixer_colour, 7, 4
    ).at(0.05, 0.46)
    mixer += lathe([(0, 0), (0.1, 0), (0.18, 0.22), (0, 0.2)], "steel", 7).at(x=-0.08)
    pan = cylinder(0.22, 0.06, "fur_black", 8) + patch(oblong(0.3, 0.07), "chocolate", 0.06).at(x=-0.33)
    pan += patch(arc(0.14, steps=6), "white", 0.07) + patch(arc(0.06, steps=5), "orange", 0.08)
    worktop = counter + front.at(z=0.36) + (mixer.at(x=0.45) + pan.at(-0.3, 0, 0.1)).at(y=_TOP)
    return finished(worktop.at(1.2, 0, -0.55) + (oven + shadow(1.6, 1.4)).turned(y=20).at(-0.6, 0, 0.2))


def _dome(colour: str) -> Shape:
    return lathe([(0.72, 0), (0.7, 0.3), (0.52, 0.62), (0.26, 0.8), (0, 0.85)], colour, 12)


@recipes.model("merge/glasshouse/kitchen_brick")
def kitchen_brick() -> Shape:
    mouth = extrusion(archway(0.85, 0.62, 6), 0.4, "linen").at(z=0.55) + _fire(0.58, 0.48).at(z=0.76)
    flue = cylinder(0.15, 0.55, "terracotta", 7).at(0, 0.7, -0.1) + steam(0.26).at(0, 1.45, -0.1)
    logs = join(
        (dot(0.11, "walnut", 6) + dot(0.07, "maple", 6).at(z=0.01)).at(0.23 * n, 0.2, 0.76)
        for n in range(-2, 3)
    )
    oven = block(1.5, 0.55, 1.5, "peach", 0.1) + logs + (_dome("brick") + mouth + flue).at(y=0.55)
    bricks = join(panel(0.3, 0.13, "peach").at(0.25 * n - 0.62, 0.16 + 0.22 * (n % 2)) for n in range(6))
    return _kitchen(oven, "brick", bricks, "egg")


@recipes.model("merge/glasshouse/kitchen_range")
def kitchen_range() -> Shape:
    doors = _fire(0.5, 0.5).at(-0.35, 0.15) + panel(0.52, 0.5, "cream", 0.08).at(0.35, 0.4)
    doors += panel(0.3, 0.06, "caramel").at(0.35, 0.5, 0.01)
    stove = (
        block(1.5, 0.85, 1.05, "teal", 0.1)
        + block(1.56, 0.08, 1.1, "slate", 0.04).at(y=0.85)
        + doors.at(z=0.535)
    )
    hood = lathe([(0, 0), (0.5, 0), (0.46, 0.12), (0.15, 0.45), (0.15, 0.75), (0, 0.75)], "caramel", 8).at(
        0, 1.55, -0.35
    )
    pipe = cylinder(0.1, 0.7, "caramel", 6).at(0, 0.9, -0.42)
    casserole = lathe([(0.24, 0), (0.28, 0.22), (0.06, 0.3), (0.07, 0.37), (0, 0.37)], "tomato", 8)
    pots = (casserole.at(-0.4, 0, 0.15) + casserole.painted("egg").scaled(0.8).at(0.4, 0, 0.2)).at(y=0.93)
    drawers = join(
        (panel(0.46, 0.42, "seafoam", 0.05) + dot(0.05, "caramel", 5).at(z=0.01)).at(0.54 * n, 0.3)
        for n in (-1, 0, 1)
    )
    return _kitchen(stove + hood + pipe + pots, "teal", drawers, "tomato")


@recipes.model("merge/glasshouse/kitchen_cat")
def kitchen_cat() -> Shape:
    ear = lathe([(0.24, 0), (0, 0.45)], "white", 5) + plate(
        [(-0.09, 0.06), (0.09, 0.06), (0, 0.3)], "pink"
    ).turned(x=-26).at(z=0.25)
    ears = ear.turned(z=-25).at(0.42, 0.82).paired()
    eyes = stroke(arc(0.1, 10, 170, 3), 0.05, "ink").at(z=0.76).turned(x=-28, y=24).at(y=0.3).paired()
    cheeks = dot(0.09, "cheek", 6).at(z=0.77).turned(x=-12, y=42).at(y=0.3).paired()
    head = ellipsoid((0.76, 0.72, 0.74), "white", 12, 7).at(y=0.3) + ears + eyes + cheeks
    mouth = extrusion(archway(0.66, 0.46, 6), 0.3, "orange").at(z=0.64) + _fire(0.5, 0.38).at(z=0.8)
    oven = cylinder(0.85, 0.55, "denim", 12, 0.06) + (head + mouth).at(y=0.55)
    diamond = plate([(-0.18, 0), (0, 0.22), (0.18, 0), (0, -0.22)], "white")
    return _kitchen(oven, "denim", join(diamond.at(0.4 * n - 0.6, 0.3) for n in range(4)), "orange")


@recipes.model("merge/glasshouse/kitchen_ruined")
def kitchen_ruined() -> Shape:
    stump = dusty(block(1.5, 0.55, 1.5, "peach", 0.1) + _dome("brick").scaled(1, 0.7, 1).at(y=0.55))
    hole = plate([(-0.35, 0), (-0.3, 0.3), (-0.1, 0.22), (0.05, 0.45), (0.32, 0.25), (0.35, 0)], "espresso")
    oven = stump + hole.turned(x=-15).at(0, 0.57, 0.76) + crack(0.5).at(0.4, 0.52, 0.76)
    rubble = join(
        slat(0.32, 0.14, 0.18, "brick").turned(y=50 * n).at(0.35 + 0.3 * n, 0, 0.9 - 0.4 * (n % 3))
        for n in range(4)
    )
    counter = block(1.6, 0.55, 0.7, "teal").turned(z=8).at(1.2, 0.05, -0.55) + cylinder(
        0.15, 0.5, "brick", 6
    ).turned(z=70).at(1.5, 0.8, -0.5)
    return finished(
        oven.turned(y=20).at(-0.6, 0, 0.2) + dusty(rubble + counter) + cobweb(0.55).at(0.5, 0.55, -0.17)
    )


def _burger() -> Shape:
    layers = ((0.26, "toast"), (0.3, "bulgogi"), (0.31, "tomato"), (0.33, "lettuce"))
    stack = join(
        lathe([(radius, 0), (radius, 0.09), (0.2, 0.09)], colour, 8).at(y=0.09 * n)
        for n, (radius, colour) in enumerate(layers)
    )
    return (cel(stack) + lathe([(0.28, 0.36), (0.22, 0.5), (0, 0.56)], "toast", 8)).turned(x=-18).at(y=0.06)


@recipes.model("merge/glasshouse/dish_pizza")
def dish_pizza() -> Shape:
    return finished(_pizza(0.21))


@recipes.model("merge/glasshouse/dish_burger")
def dish_burger() -> Shape:
    return finished(cylinder(0.2, 0.02, "white", 8) + _burger().scaled(0.45).at(0, 0.02, 0.03))


@recipes.model("merge/glasshouse/menu")
def menu() -> Shape:
    swags = join(plate(arc(0.23, 180, 360, 4), "coral").at(0.46 * n, _TOP - 0.08, 0.46) for n in range(-2, 3))
    sideboard = block(2.35, _TOP, 0.9, "white") + swags + patch(oblong(2.3, 0.55), "coral", _TOP + 0.005)
    tiers = join(
        cylinder(0.32 - 0.08 * n, 0.22, ("pink", "cream")[n % 2], 9).at(y=0.22 * n) for n in range(3)
    )
    cake = tiers + bead(0.09, "strawberry").at(y=0.72)
    pizza = _pizza(0.42).turned(x=20).at(-0.73, 0.15, 0.03)
    dishes = pizza + cake.at(0.08, 0, -0.05) + _burger().at(0.8, 0, 0.15)
    return finished(sunlit(sideboard) + dishes.at(y=_TOP) + shadow(2.5, 1))


@recipes.model("merge/glasshouse/menu_ruined")
def menu_ruined() -> Shape:
    trestle = slat(0.14, 0.6, 0.7, "wood").at(x=-0.85) + slat(2.2, 0.09, 0.8, "wood").turned(z=-16).at(y=0.35)
    sacks = ball(0.3, "sand").at(-0.4, 0.2, 0.55) + lathe(
        [(0, 0), (0.16, 0), (0.24, 0.36), (0, 0.3)], "terracotta", 7
    ).turned(z=-65).at(0.4, 0.15, 0.7)
    return finished(dusty(trestle + sacks) + cobweb(0.5).at(-0.78, 0.55, 0.4))
