"""What the cat works with: the coffee machine, the mess on a table, and the marks round a chosen station."""

import math

from tools.assets.kit.coat import Coat, oval
from tools.assets.kit.glb import Part
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, box, cylinder, ellipsoid, extrusion, lathe, plate, tube
from tools.assets.recipes.drinks import mug, saucer, wide_cup
from tools.assets.registry import Recipes

recipes = Recipes()


@recipes.model("props/coffee_machine")
def coffee_machine() -> Shape:
    """Its gauges make a cat's face. The spout is long, so that nothing hides the cup from above."""
    body = box((1.2, 0.98, 0.5), "coral", 0.14, 2).at(0, 0.49, -0.24)
    ear = extrusion([(-0.15, 0), (0.15, 0), (0.06, 0.22)], 0.14, "coral", 0.03)
    ear += plate([(-0.06, 0.05), (0.09, 0.05), (0.05, 0.16)], "blush").at(z=0.074)
    face = box((1.04, 0.32, 0.16), "cream", 0.07, 2).without((0, 0, -1)).at(0, 0.76, 0)
    gauge = cylinder(0.095, 0.03, "gold", 12).turned(x=90) + plate(arc(0.072), "ink").at(z=0.033)
    gauge += plate(oval(0, 0.028, 0.024, 0.024, 6), "white").at(z=0.036)
    cheek = plate(oval(0.41, 0.69, 0.045, 0.026, 8), "pink").at(z=0.084)
    spout = tube([(0, 0.64, 0.0), (0, 0.68, 0.2), (0, 0.66, 0.27), (0, 0.61, 0.28)], 0.05, "steel")
    recess = box((0.92, 0.5, 0.03), "brick", 0.015).at(0, 0.33, 0.01)
    tray = box((1.14, 0.07, 0.56), "steel", 0.03).at(0, 0.035, 0.24)
    grille = join(box((0.9, 0.008, 0.03), "iron", 0).at(0, 0.072, 0.12 + 0.1 * bar) for bar in range(4))
    wand = tube(
        [(0.56, 0.66, -0.08), (0.69, 0.66, 0), (0.71, 0.56, 0.08), (0.71, 0.34, 0.14)], 0.024, "steel", 5
    )
    jug = lathe([(0.11, 0), (0.115, 0.1), (0.085, 0.2), (0.1, 0.24), (0.08, 0.21)], "steel", 8)
    jug += lathe([(0.085, 0.21), (0, 0.21)], "foam", 8)
    nose = plate([(0, 0.72), (0.045, 0.77), (-0.045, 0.77)], "rose").at(z=0.084)
    features = nose + (ear.at(0.36, 0.94, -0.18) + gauge.at(0.27, 0.78, 0.07) + cheek).paired()
    return body + face + features + spout + recess + tray + grille + wand + jug.at(0.72, 0, 0.16) + _grinder()


def _grinder() -> Shape:
    base = box((0.3, 0.42, 0.34), "mint", 0.06).at(y=0.21) + plate(arc(0.055, steps=8), "gold").at(
        0, 0.27, 0.174
    )
    beans = lathe([(0.06, 0.42), (0.155, 0.58)], "coffee", 8)
    hopper = lathe([(0.155, 0.58), (0.165, 0.68)], "ice", 8)
    lid = lathe([(0.18, 0.68), (0.15, 0.73), (0.03, 0.74), (0.04, 0.79), (0, 0.8)], "walnut", 8)
    return (base + beans + hopper + lid).at(-0.8, 0, -0.16)


@recipes.model("props/dirt")
def dirt() -> list[Part]:
    rim = [(0.4 + 0.05 * math.sin(step * math.tau / 6), step * math.tau / 30) for step in range(30)]
    puddle = plate([(1.1 * r * math.cos(a), 0.9 * r * math.sin(a)) for r, a in rim], "pink")
    puddle += plate(oval(0.42, 0.33, 0.06, 0.05, 7), "pink") + plate(oval(-0.5, 0.26, 0.05, 0.04, 7), "pink")
    spill = plate(oval(-0.02, -0.17, 0.17, 0.1, tilt=-20), "coffee").at(z=0.004)
    crumbs = join(ellipsoid(size, "crust", 4, 2).turned(y=900 * x).at(x, 0.025, z) for x, z, size in _CRUMBS)
    tipped = mug().scaled(0.72).turned(y=-150).turned(x=90, y=48).at(-0.3, 0.12, -0.08)
    stack = (saucer() + wide_cup().turned(y=40, z=9).at(y=0.035)).scaled(0.72).at(0.2, 0.012, -0.12)
    mess = (puddle + spill).turned(x=-90).at(y=0.012).shaded(0.3) + crumbs + tipped + stack
    profile = [(0, 0), (0.14, 0.17), (0.18, 0.25), (0.185, 0.32), (0.15, 0.42), (0.08, 0.475), (0, 0.49)]
    pin = Coat(lathe(profile, "rose", 14).at(y=-0.3).shaded(0, 0.3))
    mark = plate(oval(0, 0.045, 0.034, 0.07, 8), "white") + plate(oval(0, -0.07, 0.03, 0.03, 8), "white")
    marks = pin.stamp(mark.shaded(0.1), above=22)
    return [Part("Mess", mess), Part("Pin", (pin.shape() + marks.ring(2)).at(y=0.3), at=(0, 0.4, 0))]


_CRUMBS = (
    (0.2, 0.17, 0.04),
    (0.3, 0.12, 0.028),
    (0.26, 0.25, 0.024),
    (-0.16, 0.26, 0.03),
    (-0.08, -0.25, 0.034),
    (-0.02, -0.18, 0.022),
    (0.38, 0.03, 0.026),
)


@recipes.model("props/cloth")
def cloth() -> Shape:
    scourer = box((0.36, 0.04, 0.26), "moss", 0.02).at(y=0.02)
    return scourer + box((0.36, 0.12, 0.26), "lemon", 0.04).at(y=0.09)


@recipes.model("props/number_card")
def number_card() -> Shape:
    """The disc behind a table's number."""
    face = plate(arc(0.14, steps=14), "white").at(z=0.003)
    return cylinder(0.17, 0.03, "gold", 14).turned(x=90).at(z=-0.03) + face


@recipes.model("props/table_highlight")
def table_highlight() -> Shape:
    return _dashes(1.72, range(0, 360, 18), 5.5)


@recipes.model("props/bar_highlight")
def bar_highlight() -> Shape:
    """A half ring on the floor, where the cat stands to work the machine."""
    return _dashes(1.2, range(-165, 0, 25), 7)


def _dashes(radius: float, bearings: range, sweep: float) -> Shape:
    """Teal edged with white, which shows on any floor."""
    half_length = radius * math.radians(sweep)
    dash = plate(oval(radius, 0, 0.095, half_length + 0.035, 10), "white")
    dash += plate(oval(radius, 0, 0.062, half_length, 10), "teal").at(z=0.003)
    return (
        join(dash.turned(z=bearing) for bearing in bearings)
        .turned(x=-90)
        .shaded(0.2)
        .made_of("palette_unlit")
    )
