"""Where the waitress works. Each has a colour and an outline of its own, to be told apart on a phone."""

from tools.assets.kit.glb import Part
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, box, cylinder, ellipsoid, extrusion, lathe, plate, torus, tube
from tools.assets.kit.trimmings import BACK, DOWN, bead, contact_shadow, dot, laid, panel, paw
from tools.assets.recipes.diner.tableware import shake
from tools.assets.registry import Recipes

COUNTER_TOP = 0.8

recipes = Recipes()


def block(width: float, height: float, depth: float, colour: str, radius: float = 0.05) -> Shape:
    """Stands on the origin."""
    return box((width, height, depth), colour, radius).at(y=height / 2).without(DOWN)


def _counter(width: float, colour: str, top: str) -> Shape:
    body = block(width - 0.1, COUNTER_TOP - 0.06, 0.78, colour).shaded(0.15, 0.5)
    kick = block(width - 0.06, 0.1, 0.82, "steel", 0)
    slab = block(width, 0.09, 0.9, top, 0.035).at(y=COUNTER_TOP - 0.09).shaded(0.15, 0.5)
    return body + kick + slab + contact_shadow(width * 0.62 + 0.3, 0.95, 0.02)


def _emblem(picture: Shape) -> Shape:
    return (dot(0.27, "white", 12) + picture.at(z=0.006)).shaded(0.15).at(0, 0.41, 0.4)


@recipes.model("diner/hatch")
def hatch() -> Shape:
    dome = plate(arc(0.17, 0, 180, 6), "coral") + panel(0.4, 0.04, "coral").at(y=-0.04)
    stripes = join(panel(0.85, 0.05, "white").at(0.76, y, 0.395) for y in (0.3, 0.41, 0.52)).paired()
    mat = laid(panel(2.0, 0.66, "butter", 0.08), COUNTER_TOP + 0.004).at(x=-0.22).shaded(0.2)
    emblem = _emblem((dome + dot(0.035, "coral", 5).at(y=0.19)).at(y=-0.06))
    return _counter(2.6, "coral", "white") + stripes.shaded(0.2) + mat + emblem


@recipes.model("diner/bell")
def bell() -> Shape:
    foot = lathe([(0.23, 0), (0.21, 0.05), (0, 0.05)], "walnut", 8)
    dome = lathe([(0.2, 0.05), (0.17, 0.17), (0.09, 0.25), (0, 0.27)], "egg", 8).shaded(0.0, 0.6)
    return foot + dome + bead(0.05, "steel").at(y=0.31)


@recipes.model("diner/wheel_stand")
def wheel_stand() -> Shape:
    lines = join(panel(0.15, 0.03, "white").at(0, y, 0.004) for y in (-0.08, 0, 0.08))
    post = lathe([(0.22, 0), (0.06, 0.08), (0.05, 0.4)], "steel", 6).at(y=COUNTER_TOP)
    return _counter(1.15, "plum", "lavender") + _emblem(panel(0.25, 0.34, "plum") + lines) + post


@recipes.model("diner/wheel")
def wheel() -> Part:
    """Turns about its rim's centre."""
    drum = lathe([(0.44, -0.56), (0.4, 0)], "plum", 12).shaded(0.6, 0.2)
    rim = torus(0.47, 0.04, "steel", 12, 3)
    gore = plate([(-0.125, 0), (0.125, 0), (0, 0.5)], "white").turned(x=-64).at(0, 0.02, 0.455)
    roof = (gore + gore.painted("lilac").turned(y=30)).ring(6).shaded(0.1, 0.3)
    pegs = panel(0.1, 0.14, "lavender").at(0, -0.1, 0.43).ring(8)
    return Part("Mesh", drum + rim + roof + pegs + bead(0.09, "egg").at(y=0.28))


@recipes.model("diner/bin")
def dish_bin() -> Shape:
    profile = [(0.62, 0.08), (0.78, 0.78), (0.84, 0.8), (0.84, 0.88), (0.72, 0.88), (0.7, 0.74)]
    tub = lathe(profile, "teal", 12).scaled(0.78, 1, 0.6).shaded(0.1, 0.55)
    water = laid(dot(0.72, "pane", 12), 0.76).scaled(0.78, 1, 0.6).shaded(0.1)
    crockery = (dot(0.27, "blue", 10) + dot(0.22, "white", 10).at(z=0.005)).shaded(0.15).turned(x=-20, y=25)
    plates = join(crockery.at(x, 0.93, z) for x, z in ((-0.26, -0.14), (-0.16, -0.02), (-0.06, 0.1)))
    foam = ((0.3, 0.88, 0.05, 0.2), (0.4, 0.92, -0.14, 0.15), (0.14, 0.84, 0.24, 0.13), (0.3, 1.24, 0, 0.08))
    suds = join(ellipsoid(size, "ice", 6, 4).shaded(0.0, 0.3).at(x, y, z) for x, y, z, size in foam)
    castors = join(bead(0.09, "iron").at(x, 0.08, 0.26) for x in (-0.32, 0.32))
    drop = plate([*arc(0.12, 150, 390, 6), (0, 0.22)], "teal").at(y=-0.04)
    emblem = _emblem(drop).at(0, -0.41, -0.4).scaled(0.85).turned(x=8).at(0, 0.45, 0.45)
    return tub + water + plates + suds + castors + emblem + contact_shadow(1.05, 0.9, 0.02)


@recipes.model("diner/drinks_stand")
def drinks_stand() -> Shape:
    cup = plate([(-0.08, -0.17), (0.08, -0.17), (0.12, 0.1), (-0.12, 0.1)], "rose")
    straw = panel(0.035, 0.16, "rose").turned(z=-20).at(0.04, 0.14)
    glass = lathe([(0.25, 0), (0.09, 0.08), (0.2, 0.25), (0.33, 0.72)], "pink", 10).shaded(0.1, 0.4)
    cream = lathe([(0.36, 0.7), (0.34, 0.82), (0.22, 0.86), (0.2, 0.96), (0, 1.04)], "foam", 10)
    giant = glass + cream.shaded(0.0, 0.35) + bead(0.1, "red").at(y=1.09)
    giant += tube([(0.12, 0.85, 0), (0.24, 1.25, 0), (0.4, 1.3, 0)], 0.04, "teal", 4)
    served = giant.at(-0.14, 0, -0.08) + shake("mint").scaled(1.2).at(0.38, 0, 0.2)
    return _counter(1.2, "pink", "white") + _emblem(cup + straw) + served.at(y=COUNTER_TOP)


@recipes.model("diner/podium")
def podium() -> Shape:
    body = extrusion([(-0.25, 0), (0.25, 0), (0.33, 0.8), (-0.33, 0.8)], 0.46, "teal", 0.03).without(DOWN)
    book = panel(0.56, 0.38, "berry") + panel(0.24, 0.32, "white").at(0.13, 0, 0.006).paired()
    desk = (block(0.8, 0.07, 0.62, "white", 0.03) + laid(book, 0.075).shaded(0.2)).turned(x=12).at(y=0.8)
    badge = (dot(0.19, "white", 10) + paw(0.26, "coral").at(z=0.006)).shaded(0.2).at(0, 0.44, 0.236)
    return body + desk + badge + block(0.64, 0.08, 0.56, "steel", 0) + contact_shadow(0.75, height=0.02)


@recipes.model("diner/rope")
def rope() -> Shape:
    """Four metres along X."""
    post = lathe([(0.14, 0), (0.035, 0.06), (0.03, 0.56), (0.07, 0.62), (0, 0.7)], "gold", 5)
    sag = tube([(x / 3, 0.36 + 0.045 * x * x, 0) for x in range(-2, 3)], 0.035, "berry", 3)
    return join(post.at(x=n * 4 / 3 - 2) for n in range(4)) + join(sag.at(x=n * 4 / 3) for n in (-1, 0, 1))


@recipes.model("diner/jukebox")
def jukebox() -> Shape:
    def arch(radius: float, foot: float) -> list[tuple[float, float]]:
        return [(-radius, foot), (radius, foot), *((x, y + 1.15) for x, y in arc(radius, 0, 180, 8))]

    case = extrusion(arch(0.58, 0), 0.6, "berry", 0.04).without(DOWN).without(BACK)
    bands = ((0.52, "lemon"), (0.43, "coral"), (0.35, "seafoam"), (0.28, "navy"))
    face = join(plate(arch(size, 0.1), colour).at(z=0.004 * n) for n, (size, colour) in enumerate(bands))
    disc = (dot(0.2, "black", 10) + dot(0.08, "pink").at(z=0.004)).at(0, 1.16, 0.02)
    bars = join(panel(0.04, 0.55, "steel").at(x, 0.42, 0.02) for x in (-0.18, -0.06, 0.06, 0.18))
    keys = block(0.7, 0.1, 0.14, "white", 0).at(0, 0.76, 0.07)
    note = dot(0.11, "plum") + plate([(0.06, 0), (0.11, 0), (0.11, 0.3), (0.25, 0.26), (0.06, 0.45)], "plum")
    notes = note.turned(z=12).at(-0.75, 1.6) + note.painted("teal").turned(z=-12).at(0.7, 1.75)
    front = ((face + disc + bars + notes).shaded(0.1) + keys).at(z=0.305)
    return case + front + cylinder(0.1, 0.1, "gold", 6).at(y=1.7) + contact_shadow(1.0, 0.8, 0.02)
