"""What stands on the cafe's floor."""

from random import Random

from tools.assets.kit.greenery import flower
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, border, box, ellipsoid, extrusion, lathe, torus, tube
from tools.assets.kit.trimmings import (
    BACK,
    DOWN,
    contact_shadow,
    dot,
    halo,
    heart,
    laid,
    oblong,
    panel,
    paw,
    scalloped,
)
from tools.assets.registry import Recipes

BAR_TOP = 0.9
TABLE_TOP = 0.72
RUGS = {"pink": ("pink", "blush"), "butter": ("gold", "butter"), "sky": ("blue", "sky")}

recipes = Recipes()


@recipes.model("cafe/bar")
def bar() -> Shape:
    body = box((6.2, 0.82, 0.92), "dark", 0.06).at(y=0.41).without(DOWN).shaded(0.45, 0.2)
    slat = (
        extrusion([(-0.1, 0), (-0.06, 0.05), (0.06, 0.05), (0.1, 0)], 0.66, "walnut")
        .turned(x=90)
        .without(BACK)
    )
    slats = join(slat.shaded(0.5, 0.05).at((n - 12.5) * 0.232, 0.46, 0.455) for n in range(26))
    top = laid(extrusion(oblong(6.5, 1.18, 0.2), 0.11, "gold", 0.035), BAR_TOP - 0.055).shaded(0.18, 0.5)
    kick = box((6.26, 0.12, 1.04), "gold", 0.03).at(y=0.06).without(DOWN).shaded(0.3, 0.6)
    badge = dot(0.27, "gold", 14) + dot(0.23, "cream", 14).at(z=0.008) + paw(0.32, "coral").at(z=0.016)
    return body + slats + top + kick + badge.at(0, 0.44, 0.52) + contact_shadow(4.6, 1.5)


@recipes.model("cafe/table")
def table() -> Shape:
    top = lathe([(0.6, 0.62), (0.69, 0.66), (0.69, 0.7), (0.66, TABLE_TOP), (0.6, TABLE_TOP)], "oak", 20)
    inlay = lathe([(0.6, TABLE_TOP), (0, TABLE_TOP)], "white", 20).shaded(0.3)
    leg = lathe([(0.27, 0.02), (0.24, 0.07), (0.07, 0.13), (0.05, 0.4), (0.1, 0.64)], "wood", 12)
    return top.shaded(0.15, 0.5) + inlay + leg + contact_shadow(0.95)


@recipes.model("cafe/chair")
def chair() -> Shape:
    """Its back has cat's ears."""
    seat = lathe([(0.3, 0.27), (0.33, 0.33), (0.28, 0.34)], "wood", 10)
    cushion = lathe([(0.28, 0.33), (0.29, 0.38), (0.22, 0.415), (0, 0.41)], "mint", 10).shaded(0.1, 0.45)
    half = [(0.2, 0), (0.29, 0.08), (0.3, 0.26), (0.25, 0.44), (0.1, 0.33)]
    back = extrusion([*half, *((-x, y) for x, y in reversed(half))], 0.07, "wood").shaded(0.0, 0.35)
    mark = heart(0.16, "cream").at(y=0.17)
    rest = (back + mark.at(z=0.04) + mark.at(z=0.04).turned(y=180)).turned(x=-7).at(0, 0.55, -0.3)
    front_leg = tube([(0.23, 0, 0.22), (0.18, 0.3, 0.16)], (0.028, 0.04), "walnut", 4)
    back_leg = tube([(0.2, 0, -0.3), (0.16, 0.3, -0.24), (0.15, 0.58, -0.3)], 0.032, "walnut", 4)
    return seat + cushion + rest + (front_leg + back_leg).paired()


def _declare_rug(name: str, strong: str, pale: str) -> None:
    @recipes.model(f"cafe/rug_{name}")
    def rug() -> Shape:
        fringe = laid(border(scalloped(1.52, 20, 0.09), arc(1.3, steps=20), "white"), 0.008).shaded(0.28)
        bands = ((1.36, 1.1, strong), (1.1, 1.04, "white"), (1.04, 0, pale))
        rings = join(lathe([(outer, 0.016), (inner, 0.016)], colour, 28) for outer, inner, colour in bands)
        spots = laid(dot(0.04, "white", 5), 0.024).at(z=1.23).ring(20)
        return fringe + (rings + spots).shaded(0.22)


for rug_name, rug_colours in RUGS.items():
    _declare_rug(rug_name, *rug_colours)


def _pillow(colour: str) -> Shape:
    return box((0.46, 0.42, 0.17), colour, 0.08).turned(x=-18)


@recipes.model("cafe/sofa")
def sofa() -> Shape:
    base = box((2.1, 0.26, 0.82), "teal", 0.07).at(y=0.22).without(DOWN)
    back = join(
        ellipsoid((0.3, 0.42 + 0.05 * (2 - abs(n)), 0.17), "mint", 8, 5).at(n * 0.38, 0.58, -0.32)
        for n in range(-2, 3)
    )
    arm = box((0.26, 0.5, 0.86), "mint", 0.12, 2).at(1.04, 0.38).without(DOWN)
    seat = box((0.9, 0.17, 0.68), "seafoam", 0.07).at(0.46, 0.4, 0.08).without(DOWN)
    foot = lathe([(0.03, 0), (0.05, 0.14)], "gold", 5).at(0.98, 0, 0.32)
    pillows = _pillow("coral").turned(y=20).at(-0.62, 0.66, -0.04) + _pillow("butter").turned(y=-24).at(
        0.62, 0.66, -0.04
    )
    return base + back + (arm + seat + foot).paired() + pillows + contact_shadow(1.7, 0.95)


@recipes.model("cafe/floor_lamp")
def floor_lamp() -> Shape:
    stand = lathe([(0.2, 0), (0.17, 0.05), (0.025, 0.08), (0.025, 1.45)], "gold", 7)
    shade = lathe([(0.36, 1.38), (0.2, 1.82), (0, 1.82)], "halo", 12).shaded(0).made_of("palette_mist")
    trim = lathe([(0.37, 1.33), (0.362, 1.41)], "coral", 12) + lathe(
        [(0.21, 1.8), (0.2, 1.85), (0, 1.85)], "coral", 12
    )
    return stand + shade + trim + laid(halo(1.1, 0.45), 0.04)


@recipes.model("cafe/bookcase")
def bookcase() -> Shape:
    chance = Random(7)
    carcass = box((1.9, 0.86, 0.1), "wood", 0).at(0, 0.47, -0.17).shaded(0.7, 0.5)
    carcass += box((0.08, 0.9, 0.46), "oak", 0).at(0.95, 0.45).paired()
    carcass += join(box((1.82, 0.06, 0.44), "oak", 0).at(y=y) for y in (0.08, 0.48))
    carcass += box((2.06, 0.08, 0.52), "oak", 0.03).at(y=0.92)
    colours = ("coral", "mint", "butter", "denim", "pink", "cream", "lilac", "teal")
    books = Shape()
    for shelf, start, count in ((0.11, -0.83, 8), (0.51, -0.1, 7), (0.51, -0.83, 3)):
        for n in range(count):
            tall = 0.22 + 0.1 * chance.random()
            book = box((0.115, tall, 0.26), chance.choice(colours), 0).without(BACK).without(DOWN)
            books += (book + panel(0.07, 0.035, "white").at(0, 0.04, 0.135)).at(
                start + n * 0.13, shelf + tall / 2, 0.05
            )
    basket = box((0.5, 0.28, 0.36), "tan", 0.04).at(0.58, 0.25, 0.03).without(BACK)
    return carcass + books + basket + contact_shadow(1.5, 0.7)


@recipes.model("cafe/gramophone")
def gramophone() -> Shape:
    case = box((0.46, 0.16, 0.4), "walnut", 0.03).at(y=0.08).without(DOWN)
    record = laid(dot(0.17, "ink", 12), 0.17) + laid(dot(0.06, "coral"), 0.178)
    bell = lathe([(0.03, 0), (0.07, 0.2), (0.16, 0.35), (0.27, 0.41)], "gold", 10)
    throat = lathe([(0.27, 0.41), (0.14, 0.35), (0, 0.2)], "gold", 10).shaded(0.1, 0.9)
    neck = tube([(0, 0.14, -0.17), (0, 0.34, -0.2), (0, 0.43, -0.13)], 0.03, "gold", 5)
    return case + record + neck + (bell + throat).turned(x=58).at(0, 0.41, -0.15)


@recipes.model("cafe/bean_sacks")
def bean_sacks() -> Shape:
    def sack(colour: str) -> Shape:
        cloth = lathe([(0.25, 0), (0.34, 0.14), (0.33, 0.42), (0.27, 0.56)], colour, 9).shaded(0.2, 0.6)
        cuff = lathe([(0.28, 0.52), (0.33, 0.57), (0.29, 0.64), (0.24, 0.6)], "linen", 9)
        beans = lathe([(0.25, 0.59), (0.13, 0.67), (0, 0.69)], "coffee", 9)
        stamp = dot(0.1, "coffee").scaled(0.8, 1, 1) + panel(0.014, 0.18, colour).at(z=0.004)
        return cloth + cuff + beans + stamp.turned(z=-25).at(0, 0.3, 0.342)

    return (
        sack("tan").at(x=-0.25)
        + sack("sand").scaled(0.78).turned(y=-20).at(0.33, 0, 0.14)
        + contact_shadow(1, 0.75)
    )


@recipes.model("cafe/cat_tree")
def cat_tree() -> Shape:
    def perch(radius: float, colour: str) -> Shape:
        return lathe(
            [(radius * 0.8, -0.06), (radius, 0), (radius * 0.9, 0.08), (radius * 0.7, 0.04), (0, 0.03)],
            colour,
            10,
        )

    den = box((0.72, 0.6, 0.66), "lilac", 0.1).at(-0.12, 0.3).without(DOWN) + dot(0.19, "plum", 12).shaded(
        0.9, 0.5
    ).at(-0.12, 0.29, 0.336)
    posts = lathe([(0.07, 0.6), (0.07, 1.4)], "sand", 6).at(-0.2, 0, -0.1) + lathe(
        [(0.07, 0), (0.07, 0.9)], "sand", 6
    ).at(0.42, 0, 0.1)
    toy = tube([(0.08, 1.38, 0.1), (0.08, 1.12, 0.1)], 0.008, "white", 3) + ellipsoid(0.07, "coral", 6, 4).at(
        0.08, 1.08, 0.1
    )
    perches = perch(0.4, "pink").at(-0.2, 1.42, -0.05) + perch(0.28, "butter").at(0.42, 0.92, 0.1)
    return den + posts + toy + perches + contact_shadow(0.95, 0.8)


@recipes.model("cafe/cat_bed")
def cat_bed() -> Shape:
    rim = torus(0.45, 0.15, "lilac", 12, 5).at(y=0.13).shaded(0.05, 0.6)
    cushion = lathe([(0.42, 0.08), (0.25, 0.15), (0, 0.16)], "cream", 12) + laid(paw(0.3, "pink"), 0.168)
    hoops = torus(0.125, 0.02, "salmon", 8, 3).turned(x=60).ring(3)
    yarn = (ellipsoid(0.13, "coral", 8, 5) + hoops).at(0.75, 0.13, 0.3)
    thread = tube(
        [(0.75, 0.02, 0.3), (0.95, 0.02, 0.5), (1.12, 0.02, 0.42), (1.3, 0.02, 0.58)], 0.014, "coral", 3
    )
    return rim + cushion + yarn + thread + contact_shadow(0.95)


@recipes.model("cafe/paw_trail")
def paw_trail() -> Shape:
    """Inlaid in the boards, curving from the origin towards -Z."""
    steps = (paw(0.3, "linen").at(x=2.6 + 0.15 * (-1) ** n).turned(z=n * 10).at(x=-2.6) for n in range(6))
    return laid(join(steps), 0.006)


def cup(colour: str, sides: int = 8) -> Shape:
    bowl = lathe([(0.05, 0), (0.09, 0.05), (0.095, 0.13)], colour, sides).shaded(0.1, 0.45)
    handle = tube([(0.09 + x, 0.075 + y, 0) for x, y in arc(0.042, -90, 90, 2)], 0.015, colour, 3)
    rim = lathe([(0.095, 0.13), (0.075, 0.125)], "white", sides)
    return bowl + handle + rim + lathe([(0.075, 0.125), (0, 0.125)], "coffee", sides)


@recipes.model("cafe/table_setting")
def table_setting() -> Shape:
    """A cup, a posy, and the card for the table's number."""
    saucer = lathe([(0.09, 0), (0.15, 0.025), (0, 0.012)], "blush", 9)
    vase = lathe([(0.04, 0), (0.07, 0.06), (0.03, 0.16)], "sky", 6)
    stem = tube([(0, 0, 0), (0, 0.16, 0)], 0.008, "moss", 3)
    posy = join(
        (stem + flower(0.07, colour).at(y=0.17)).turned(x=28, y=turn).at(y=0.12)
        for turn, colour in ((0, "coral"), (120, "butter"), (240, "pink"))
    )
    card = lathe([(0.07, 0), (0.012, 0.03), (0.012, 0.2)], "gold", 5)
    return (
        (saucer + cup("pink").at(y=0.012)).at(0.4, 0, 0.2)
        + (vase + posy).at(0.06, 0, 0.44)
        + card.at(-0.4, 0, 0.22)
    )


@recipes.model("cafe/cake")
def cake() -> Shape:
    stand = lathe([(0.16, 0), (0.04, 0.05), (0.05, 0.13), (0.35, 0.16), (0, 0.16)], "white", 12)
    layers = join(
        lathe([(0.27, low), (0.27, high)], colour, 12).shaded(0.25)
        for low, high, colour in ((0.16, 0.24, "pink"), (0.24, 0.27, "foam"), (0.27, 0.34, "pink"))
    )
    icing = lathe([(0.28, 0.33), (0.28, 0.38), (0.24, 0.41), (0, 0.41)], "foam", 12).shaded(0.2, 0.3)
    berry = lathe([(0.04, 0), (0.052, 0.04), (0, 0.11)], "strawberry", 5).at(y=0.4)
    return stand + layers + icing + berry.at(z=0.17).ring(6) + berry


@recipes.model("cafe/till")
def till() -> Shape:
    drawer = box((0.58, 0.14, 0.5), "teal", 0.03).at(y=0.07).without(DOWN) + panel(0.16, 0.03, "gold").at(
        0, 0.07, 0.256
    )
    keys = join(
        dot(0.034, "coral" if (x, y) == (3, 0) else "white", 6).at(x * 0.1 - 0.15, y * 0.09 - 0.1)
        for x in range(4)
        for y in range(3)
    )
    desk = (box((0.52, 0.4, 0.18), "mint", 0.05) + keys.at(z=0.096)).turned(x=-58).at(0, 0.2, 0.02)
    screen = (
        box((0.36, 0.2, 0.1), "mint", 0.04)
        + panel(0.27, 0.11, "slate").at(z=0.056)
        + panel(0.13, 0.04, "lemon").at(0.04, 0, 0.062)
    )
    return drawer + desk + screen.at(0, 0.43, -0.14)


@recipes.model("cafe/pastry_case")
def pastry_case() -> Shape:
    tray = box((1.1, 0.08, 0.62), "white", 0.03).at(y=0.04).without(DOWN)

    def doughnut(icing: str) -> Shape:
        dough = lathe([(0.1, 0), (0.125, 0.035), (0.115, 0.06)], "toast", 8)
        return dough + lathe([(0.115, 0.06), (0.075, 0.095), (0.03, 0.05)], icing, 8).shaded(0.1, 0.4)

    bend = [(x, 0.05, -y) for x, y in arc(0.11, -10, 190, 4)]
    croissant = tube(bend, (0.02, 0.05, 0.07, 0.05, 0.02), "toast", 5)
    front = join(
        doughnut(icing).at(x, 0.08, 0.14) for x, icing in ((-0.33, "pink"), (0, "chocolate"), (0.33, "mint"))
    )
    back = join(croissant.at(x, 0.08, -0.08) for x in (-0.33, 0, 0.33))
    glass = (
        box((1.04, 0.42, 0.56), "glass", 0.08)
        .at(y=0.25)
        .without(DOWN)
        .shaded(0.4, 0.9)
        .made_of("palette_mist")
    )
    handle = tube([(-0.12, 0.46, 0), (-0.1, 0.52, 0), (0.1, 0.52, 0), (0.12, 0.46, 0)], 0.018, "coral", 4)
    return tray + front + back + glass + handle
