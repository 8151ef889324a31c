"""Where the noodles are made and served: the kitchens and the bars."""

from tools.assets.kit.cel import cel
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, box, cylinder, ellipsoid, extrusion, lathe, plate
from tools.assets.kit.trimmings import archway, dot, laid, panel
from tools.assets.recipes.merge.harbour_pier import fish, lifebuoy
from tools.assets.recipes.merge.scenery import (
    block,
    cobweb,
    crack,
    dusty,
    finished,
    patch,
    picture,
    shadow,
    slat,
    stain,
    steam,
    stroke,
)
from tools.assets.registry import Recipes

LENGTH = 4.0
WORKTOP = 0.72

recipes = Recipes()


def noodle_bowl(radius: float, colour: str, sides: int = 8) -> Shape:
    bowl = lathe([(0, 0), (0.45, 0), (0.85, 0.35), (1, 0.8), (0.86, 0.8)], colour, sides)
    broth = patch(arc(0.9, steps=sides), "fry", 0.79)
    egg = patch(arc(0.3, steps=6), "white", 0.84) + patch(arc(0.15, steps=5), "orange", 0.87)
    return (bowl + broth + egg.at(0.3, 0, 0.2) + patch(stain(0.36, 1, 5), "moss", 0.84).at(x=-0.35)).scaled(
        radius
    )


def _stockpot(radius: float, height: float, colour: str) -> Shape:
    pot = lathe([(0, 0), (radius, 0), (radius, height), (radius * 0.82, height)], colour, 10)
    handles = cel(box((radius * 2.5, 0.06, 0.14), "chocolate", 0).at(y=height * 0.7))
    return pot + handles + patch(arc(radius * 0.86, steps=10), "fry", height - 0.005)


def _unit(body: str, top: str) -> Shape:
    worktop = block(LENGTH + 0.1, 0.1, 0.9, top, 0.04).at(y=WORKTOP - 0.1)
    return slat(LENGTH, WORKTOP - 0.1, 0.8, body) + worktop


def _drying_noodles() -> Shape:
    hanks = join(panel(0.11, 0.5 + 0.08 * (n % 2), "white").at(0.16 * n, -0.27, 0.06) for n in range(-3, 4))
    return (picture(1.4, 0.85, "wood", "crust").at(y=-0.28) + hanks).at(0, 1.5, -0.4)


@recipes.model("merge/harbour/kitchen_hearth")
def kitchen_hearth() -> Shape:
    fire = plate(archway(0.55, 0.46, 5), "espresso") + plate(archway(0.3, 0.3, 3), "orange").at(z=0.01)
    fires = join(fire.at(x, 0.04, 0.42) for x in (-1.35, -0.25))
    bricks = join(panel(0.3, 0.12, "peach").at(0.5 + 0.24 * n, 0.16 + 0.22 * (n % 2), 0.41) for n in range(6))
    lid = lathe([(0.37, 0.2), (0.3, 0.32), (0.06, 0.4), (0.08, 0.52), (0, 0.52)], "steel", 10)
    cauldron = lathe([(0.3, 0), (0.48, 0.14), (0.4, 0.2), (0, 0.2)], "iron", 10) + lid
    pots = cauldron.at(x=-1.35) + _stockpot(0.4, 0.3, "iron").at(x=-0.25) + steam(0.34).at(-0.25, 0.55)
    crock = lathe([(0, 0), (0.15, 0), (0.25, 0.26), (0.16, 0.42), (0.2, 0.46), (0, 0.5)], "crust", 8)
    crocks = crock.at(0.8, 0, 0.15) + crock.scaled(0.8).at(1.45, 0, 0.2)
    above = (pots + crocks).at(y=WORKTOP) + _drying_noodles().at(x=0.95)
    return finished(_unit("brick", "linen") + fires + bricks + above)


@recipes.model("merge/harbour/kitchen_galley")
def kitchen_galley() -> Shape:
    porthole = dot(0.21, "gold", 10) + dot(0.14, "sky", 10).at(z=0.01)
    portholes = join(porthole.at(x, 0.3, 0.42) for x in (-1.5, -0.5, 0.5, 1.5))
    pots = _stockpot(0.4, 0.55, "steel").at(x=-1.35) + _stockpot(0.3, 0.32, "caramel").at(x=-0.35)
    board = slat(1.1, 0.05, 0.55, "oak") + laid(fish(0.9, "denim"), 0.07)
    ladle = stroke([(0, 0), (0, -0.4)], 0.05, "iron") + dot(0.13, "iron").at(y=-0.45)
    rack = join(ladle.at(0.38 * n, -0.03 * (n % 2)) for n in range(4)) + panel(1.5, 0.07, "walnut").at(
        0.57, 0, 0.01
    )
    above = (pots + steam(0.3).at(-1.35, 0.8) + board.at(1.1, 0, 0.05)).at(y=WORKTOP)
    return finished(_unit("navy", "white") + portholes + above + rack.at(0.3, 1.55, -0.38))


@recipes.model("merge/harbour/kitchen_steamers")
def kitchen_steamers() -> Shape:
    def steamers(count: int) -> Shape:
        hoops = join(lathe([(0.37, 0), (0.37, 0.05)], "crust", 10).at(y=0.2 * n + 0.15) for n in range(count))
        return cylinder(0.36, 0.2 * count, "wheat", 10) + cel(hoops)

    tiles = join(
        panel(0.3, 0.26, "white").at(0.32 * n - 1.76, 0.17 + 0.27 * (n % 2), 0.41) for n in range(12)
    )
    buns = cel(ellipsoid((0.13, 0.11, 0.13), "white", 6, 4).at(0.17, 0.25).ring(3))
    stacks = steamers(3).at(x=-1.45) + steam(0.28).at(-1.45, 0.8) + (steamers(1) + buns).at(x=-0.6)
    bowls = join(noodle_bowl(0.22, "tomato").at(x, 0, 0.15) for x in (1.1, 1.62))
    above = (stacks + _stockpot(0.33, 0.38, "tomato").at(x=0.33) + bowls).at(y=WORKTOP)
    return finished(_unit("teal", "maple") + tiles + above + _drying_noodles().at(x=0.95))


@recipes.model("merge/harbour/kitchen_ruined")
def kitchen_ruined() -> Shape:
    left = block(1.9, 0.66, 0.8, "teal").at(x=-1.05)
    right = block(1.7, 0.55, 0.8, "denim").turned(z=-9).at(1.05, 0.02)
    pots = cylinder(0.36, 0.45, "iron", 8).turned(z=12).at(-1.4, 0.68) + cylinder(
        0.25, 0.45, "steel", 7
    ).turned(z=80, y=30).at(1.3, 0.8)
    shelf = slat(1.5, 0.08, 0.3, "walnut").turned(z=-20).at(0.6, 1.3, -0.25)
    soot = plate(archway(0.6, 0.46, 4), "espresso").at(-1.3, 0.02, 0.42) + crack(0.6).at(-0.5, 0.62, 0.42)
    rust = patch(stain(0.28, 3), "bulgogi", 0.46).turned(z=12).at(-1.4, 0.68)
    return finished(dusty(left + right + pots + shelf) + soot + rust + cobweb(0.7).at(0.15, 0.65, 0.45))


def _bar(counter: Shape, stool: Shape) -> Shape:
    stools = join(stool.at(x, 0, 0.62) for x in (-1.2, 0, 1.2))
    return finished(counter + stools + shadow(LENGTH + 0.1, 0.9))


@recipes.model("merge/harbour/bar_boat")
def bar_boat() -> Shape:
    side = [(-1.7, 0), (1.5, 0), (1.9, 0.25), (2.15, 0.64), (-1.95, 0.64)]
    hull = extrusion(side, 0.55, "white", 0.04) + plate([*side[:3], (-1.8, 0.25)], "tomato").at(z=0.285)
    top = block(4.2, 0.09, 0.66, "guest_blue", 0.04).at(0.1, WORKTOP - 0.09)
    buoys = join(lifebuoy(0.15).at(x, 0.3, 0.33) for x in (-0.6, 0.6))
    bollard = lathe([(0.16, 0), (0.13, 0.24), (0.24, 0.27), (0.22, 0.35), (0, 0.36)], "guest_blue", 8)
    return _bar(hull + top + buoys, bollard)


@recipes.model("merge/harbour/bar_bamboo")
def bar_bamboo() -> Shape:
    cane = panel(0.17, 0.6, "lime").at(y=0.3) + panel(0.17, 0.04, "moss").at(0, 0.22, 0.01)
    canes = join(cane.at(0.21 * n, 0.06 * (n % 2), 0.26) for n in range(-9, 10))
    counter = slat(LENGTH, 0.64, 0.5, "pine") + canes + block(4.2, 0.1, 0.66, "crumb").at(y=WORKTOP - 0.1)
    drum = lathe([(0.22, 0), (0.13, 0.17), (0.24, 0.33), (0, 0.33)], "wheat", 8)
    return _bar(counter, drum + patch(arc(0.17, steps=8), "moss", 0.34))


@recipes.model("merge/harbour/bar_stall")
def bar_stall() -> Shape:
    flaps = join(
        (panel(0.6, 0.42, ("tomato", "white")[n % 2]) + fish(0.42, ("white", "tomato")[n % 2]).at(z=0.01)).at(
            0.65 * n - 1.62, 0.36, 0.33
        )
        for n in range(6)
    )
    counter = slat(LENGTH, 0.64, 0.5, "walnut") + flaps + block(4.2, 0.1, 0.66, "orange").at(y=WORKTOP - 0.1)
    stool = cylinder(0.06, 0.28, "chocolate", 4) + cylinder(0.24, 0.09, "tomato", 8, 0.03).at(y=0.26)
    return _bar(counter, stool)


@recipes.model("merge/harbour/bar_ruined")
def bar_ruined() -> Shape:
    ends = block(1.1, 0.6, 0.5, "walnut").at(x=-1.4) + block(0.8, 0.6, 0.5, "walnut").at(x=1.55)
    snapped = [(-1, -0.28), (0.85, -0.28), (1, -0.1), (0.8, 0.05), (1.02, 0.28), (-1, 0.28)]
    half = laid(extrusion(snapped, 0.08, "white"))
    top = half.turned(z=-14).at(-0.7, 0.55) + half.turned(y=180).turned(z=22).at(1.1, 0.5)
    stool = cylinder(0.06, 0.3, "iron", 4) + cylinder(0.24, 0.08, "tan", 7).at(y=0.3)
    stools = stool.turned(z=70).at(-0.4, 0.12, 0.65) + stool.turned(z=-10).at(1.2, 0, 0.65)
    return finished(dusty(ends + top + stools) + crack(0.55).at(-1.6, 0.56, 0.27))
