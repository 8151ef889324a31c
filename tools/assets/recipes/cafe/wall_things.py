"""What hangs on the cafe's walls. Each has the wall at Z = 0."""

from tools.assets.kit.greenery import leaf, pot
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, box, extrusion, lathe, plate, tube
from tools.assets.kit.trimmings import BACK, FRONT, archway, bead, bulb, dot, halo, heart, oblong, panel, paw
from tools.assets.recipes.cafe.furniture import cup
from tools.assets.registry import Recipes

recipes = Recipes()


@recipes.model("cafe/menu_board")
def menu_board() -> Shape:
    """The scene adds the words."""
    frame = extrusion(oblong(3.3, 1.56, 0.2), 0.12, "wood", 0.035).without(BACK).shaded(0.05, 0.35)
    slate = plate(oblong(3.1, 1.36, 0.13), "slate").shaded(0.45, 0.25).at(z=0.066)
    rule = join(panel(0.07, 0.014, "seafoam").at(n * 0.12, 0.33) for n in range(-11, 12))
    doodles = paw(0.2, "pink").turned(z=-20).at(1.0, 0.5).paired()
    chalk = box((0.16, 0.035, 0.035), "white", 0).at(0.9, -0.72, 0.1) + box(
        (0.12, 0.035, 0.035), "pink", 0
    ).at(1.1, -0.72, 0.1)
    ledge = box((2.8, 0.05, 0.14), "wood", 0).at(0, -0.762, 0.07).without(BACK)
    return (frame + slate + (rule + doodles).at(z=0.072) + chalk + ledge).at(z=0.09)


@recipes.model("cafe/hanging_light")
def hanging_light() -> Shape:
    """Hangs from the origin, 0.55 m out from the wall that it lights."""
    cord = lathe([(0.012, -0.62), (0.012, 0)], "dark", 4)
    shade = lathe(
        [(0.29, -0.9), (0.26, -0.77), (0.15, -0.66), (0.05, -0.62), (0.03, -0.55)], "gold", 12
    ).shaded(0.0, 0.3)
    lining = lathe([(0, -0.75), (0.29, -0.9)], "lamplight", 12).shaded(0)
    glow = halo(1.15, 1).at(0, -1.15, -0.5) + halo(0.62, 1).at(0, -0.92, -0.05)
    return cord + shade + lining + glow + bulb(0.14, 8, 4).at(y=-0.98)


def _shelf(length: float) -> Shape:
    bracket = (
        extrusion([(0, 0), (0.22, 0), (0, -0.2)], 0.04, "gold").turned(y=-90).at(length / 2 - 0.2, -0.03)
    )
    under = panel(length, 0.3, "shadow").shaded(0.2, 1).made_of("palette_mist").at(0, -0.18, 0.035)
    return (
        box((length, 0.07, 0.34), "wood", 0.02).at(0, -0.035, 0.17).without(BACK).shaded(0.1, 0.3)
        + bracket.paired()
        + under
    )


def _jar(height: float, colour: str) -> Shape:
    body = lathe([(0.1, 0), (0.115, 0.05), (0.11, height)], colour, 7).shaded(0.1, 0.4)
    lid = lathe([(0.12, height), (0.11, height + 0.05), (0, height + 0.06)], "oak", 7)
    return body + lid + panel(0.11, 0.08, "white").at(0, height / 2, 0.118)


@recipes.model("cafe/jar_shelf")
def jar_shelf() -> Shape:
    jars = ((0.3, "coral"), (0.22, "butter"), (0.27, "lilac"), (0.2, "coffee"))
    row = join(_jar(*jar).at(n * 0.28 - 0.6, 0, 0.18) for n, jar in enumerate(jars))
    vine = join(
        leaf(0.17, 0.13, "moss").turned(x=55, y=50 - n % 2 * 100).at(0, 0.22 - n * 0.09, 0.16)
        for n in range(6)
    )
    plant = pot(0.12, 0.18, "white", 7) + leaf(0.24, 0.15, "leaf").turned(x=-50).at(y=0.16).ring(5) + vine
    return _shelf(1.55) + row + plant.at(0.57, 0, 0.19)


@recipes.model("cafe/cup_shelf")
def cup_shelf() -> Shape:
    cups = join(
        cup(colour, 7).scaled(1.15).at(n * 0.3 - 0.58, 0, 0.19)
        for n, colour in enumerate(("pink", "sky", "gold"))
    )
    belly = lathe([(0.09, 0), (0.16, 0.1), (0.13, 0.22), (0, 0.27)], "coral", 8) + bead(0.035, "white").at(
        y=0.29
    )
    spout = tube([(-0.13, 0.09, 0), (-0.21, 0.14, 0), (-0.25, 0.23, 0)], (0.04, 0.03, 0.022), "coral", 4)
    handle = tube([(0.14 + x, 0.14 + y, 0) for x, y in arc(0.075, -90, 90, 3)], 0.018, "coral", 3)
    return _shelf(1.55) + cups + (belly + spout + handle).at(0.49, 0, 0.18)


@recipes.model("cafe/kitchen_door")
def kitchen_door() -> Shape:
    frame = extrusion(archway(1.5, 2.35, 10), 0.16, "white", 0.03).at(z=0.2).without(BACK).shaded(0.2, 0.35)
    reveal = extrusion(archway(1.46, 2.33, 10), 0.14, "white").at(z=0.06).without(BACK).without(FRONT)
    door = plate(archway(1.22, 2.2, 10), "coral").shaded(0.15, 0.35).at(z=0.286)
    grooves = join(panel(0.018, 1.15, "brick").at(x, 0.6) for x in (-0.36, -0.12, 0.12, 0.36))
    porthole = dot(0.33, "white", 14) + dot(0.26, "lamplight", 14).shaded(0.1, 0.4).at(z=0.006)
    porthole += (panel(0.54, 0.035, "white") + panel(0.035, 0.54, "white")).at(z=0.012)
    flap = (
        plate(archway(0.46, 0.46), "white")
        + plate(archway(0.36, 0.4), "butter").at(z=0.006)
        + paw(0.2, "coral").at(0, 0.19, 0.012)
    )
    details = grooves + porthole.at(y=1.58) + flap.at(0, 0.06, 0.006)
    return frame + reveal + door + details.at(z=0.292) + bead(0.06, "gold").at(-0.47, 1.0, 0.33)


def _framed(width: float, height: float, frame: str, ground: str, picture: Shape) -> Shape:
    border = box((width, height, 0.07), frame, 0.025).at(z=0.035).without(BACK)
    return border + panel(width - 0.13, height - 0.13, ground).at(z=0.076) + picture.shaded(0.25).at(z=0.084)


@recipes.model("cafe/pictures")
def pictures() -> Shape:
    fish = dot(0.2, "coral", 12).scaled(1.15, 0.7, 1) + plate(
        [(0.22, 0), (0.38, 0.13), (0.38, -0.13)], "coral"
    )
    fish += dot(0.025, "white", 6).at(-0.12, 0.03, 0.005)
    mug = plate([(x, y + 0.05) for x, y in arc(0.17, 180, 360, 6)], "white") + panel(0.36, 0.03, "white").at(
        y=-0.145
    )
    return (
        _framed(0.98, 0.66, "gold", "sky", fish.at(x=-0.06)).at(-0.35, 0.3)
        + _framed(0.62, 0.78, "wood", "blush", mug.at(y=-0.04) + heart(0.16, "rose").at(y=0.14))
        .turned(z=-3)
        .at(0.6, 0.08)
        + _framed(0.52, 0.52, "white", "mint", paw(0.3, "white")).turned(z=4).at(-0.2, -0.42)
    )


@recipes.model("cafe/clock")
def clock() -> Shape:
    case = extrusion(arc(0.33, steps=14), 0.1, "teal").without(BACK)
    ears = extrusion([(0.08, 0.3), (0.3, 0.12), (0.32, 0.44)], 0.08, "teal").without(BACK).paired()
    marks = join(dot(0.018, "coral", 4).at(x, y) for x, y in arc(0.21))
    hands = panel(0.03, 0.2, "ink").at(y=0.08).turned(z=-60) + panel(0.036, 0.15, "ink").at(y=0.055).turned(
        z=55
    )
    tail = tube([(0, -0.3, 0), (0.0, -0.52, 0), (0.07, -0.62, 0), (0.16, -0.56, 0)], 0.035, "teal", 4)
    return (case + ears + tail + dot(0.27, "white", 14).at(z=0.056) + (marks + hands).at(z=0.064)).at(z=0.06)


@recipes.model("cafe/fairy_lights")
def fairy_lights() -> Shape:
    """One swag, 3.2 m between its nails, of flags and bulbs by turns."""

    def sag(x: float) -> float:
        return 0.3 * ((x / 1.6) ** 2 - 1)

    string = tube([(n * 0.4, sag(n * 0.4), 0) for n in range(-4, 5)], 0.012, "dark", 3)
    hung = Shape()
    for x, colour in zip((-1.2, -0.4, 0.4, 1.2), ("coral", "butter", "mint", "lilac"), strict=True):
        flag = plate([(-0.16, 0), (0.16, 0), (0, -0.34)], colour).shaded(0.15)
        hung += (flag + flag.turned(y=180)).turned(z=13 * x).at(x, sag(x))
    for x in (-0.8, 0, 0.8):
        hung += (halo(0.26, 0.8) + bulb(0.065)).at(x, sag(x) - 0.07)
    return (string + hung).at(z=0.08)
