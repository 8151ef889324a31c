"""The breads, cheeses and sauces. Each differs from the others by its outline or its marks."""

import math

from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import Outline, arc, lathe, tube
from tools.assets.kit.trimmings import oblong
from tools.assets.recipes.toast.cookery import cutout, diamond, dished, lobed, mark, pad, spot, strewn
from tools.assets.recipes.toast.joinery import loaf_outline
from tools.assets.registry import Recipes

BREAD = 0.2
CHEESE = 0.06

recipes = Recipes()


def _bread(outline: Outline, crust: str, crumb: str, grain: Shape) -> Shape:
    """The same on both faces, because it is flipped."""
    face = mark([(x * 0.87, y * 0.87) for x, y in outline], 0, crumb) + grain.at(y=0.004)
    faces = face.at(y=BREAD) + face.scaled(1, -1, 1)
    return dished(cutout(outline, BREAD, crust, 0.035), faces)


@recipes.model("toast/food/white")
def white() -> Shape:
    pores = strewn([spot(0.04, 0.028, 0, "fur_cream", 6)], 6, 0.5)
    return _bread([(x * 1.06, y) for x, y in loaf_outline(1.36)], "caramel", "crumb", pores)


@recipes.model("toast/food/wheat")
def wheat() -> Shape:
    seeds = strewn([spot(0.07, 0.033, 0, "crumb", 6), spot(0.05, 0.025, 0, "walnut", 4)], 16, 0.55)
    dome = [(x, 0.3 + y * 0.6) for x, y in arc(0.7, 0, 180, 8)]
    return _bread(
        [(-0.66, -0.58), (-0.56, -0.68), (0.56, -0.68), (0.66, -0.58), *dome], "crust", "wheat", seeds
    )


@recipes.model("toast/food/rye")
def rye() -> Shape:
    turns = [(0.05 + 0.03 * step, 0.62 * step) for step in range(17)]
    edges = [
        [((r + out) * math.cos(a), (r + out) * math.sin(a) * 0.85) for r, a in turns] for out in (0, 0.09)
    ]
    swirl = mark([*edges[0], *reversed(edges[1])], 0, "wheat")
    return _bread([(x * 0.78, y * 0.68) for x, y in arc(1, steps=18)], "coffee", "rye", swirl)


@recipes.model("toast/food/brioche")
def brioche() -> Shape:
    buns = ((0.45, -10, 130), (0, 40, 140), (-0.45, 50, 190))
    crown = [
        (at + x, (0.42 if at else 0.47) + y) for at, start, end in buns for x, y in arc(0.27, start, end, 4)
    ]
    folds = join(spot(0.022, 0.3, 0, "gold", 6).at(x, 0, -0.16) for x in (-0.21, 0.21))
    return _bread(
        [(-0.64, -0.58), (-0.54, -0.68), (0.54, -0.68), (0.64, -0.58), *crown], "crust", "brioche", folds
    )


def _slice(colour: str, marks: Shape) -> Shape:
    return dished(pad(diamond(0.95), CHEESE, colour, bends=True), marks.at(y=CHEESE))


@recipes.model("toast/food/cheddar")
def cheddar() -> Shape:
    gleam = mark(oblong(0.42, 0.05, 0.024, 2), 0, "butter") + spot(0.03, 0.025, 0, "butter", 6).at(x=0.29)
    return _slice("cheddar", gleam.at(z=-0.42).turned(y=45))


@recipes.model("toast/food/swiss")
def swiss() -> Shape:
    holes = [
        spot(size, size, 0, "mustard", 10) + spot(size * 0.75, size * 0.7, 0.003, "gold").at(z=size * 0.25)
        for size in (0.14, 0.08, 0.11)
    ]
    return _slice("lemon", strewn(holes, 7, 0.55))


@recipes.model("toast/food/pepper_jack")
def pepper_jack() -> Shape:
    flecks = [mark(oblong(0.11, 0.055), 0, "ketchup"), mark(arc(0.06, steps=3), 0, "moss")]
    return _slice("butter", strewn(flecks, 17, 0.56))


@recipes.model("toast/food/blue")
def blue() -> Shape:
    vein = [
        (-0.17, 0),
        (-0.07, 0.08),
        (0.02, 0.02),
        (0.1, 0.1),
        (0.18, 0),
        (0.1, 0.03),
        (0.02, -0.06),
        (-0.07, 0.01),
    ]
    veins = strewn([mark(vein, CHEESE, "mould"), spot(0.05, 0.04, CHEESE, "denim", 5)], 13, 0.55)
    return dished(pad(lobed(0.8, 5, 0.09), CHEESE, "ice", 15, bends=True), veins)


@recipes.model("toast/food/mozzarella")
def mozzarella() -> Shape:
    def round_of(height: float) -> Shape:
        return pad(lobed(0.45), height, "white", 12)

    rounds = join(round_of(0.06 + 0.025 * n).at(z=0.45).turned(y=120 * n) for n in range(3))
    dimples = join(
        mark([*arc(0.26, 20, 130, 4), *arc(0.21, 130, 20, 4)], 0.06 + 0.025 * n, "sand")
        .at(z=0.45)
        .turned(y=120 * n)
        for n in range(3)
    )
    return dished(rounds, dimples)


def _squeezed(path: Outline, colour: str, radius: float = 0.07) -> Shape:
    return dished(tube([(x, radius, z) for x, z in path], radius, colour, 5).scaled(1, 0.6, 1))


@recipes.model("toast/food/ketchup")
def ketchup() -> Shape:
    """In waves."""
    waves = [(0.064 * n - 0.64, 0.56 * math.sin(math.pi * n / 4)) for n in range(21)]
    return _squeezed(waves, "tomato", 0.075)


@recipes.model("toast/food/mustard")
def mustard() -> Shape:
    """In a spiral."""
    turns = [(0.08 + 0.025 * n, 0.58 * n) for n in range(27)]
    return _squeezed([(r * math.cos(a), r * math.sin(a)) for r, a in turns], "egg", 0.062)


@recipes.model("toast/food/mayo")
def mayo() -> Shape:
    """In a lattice."""
    line = [(x, 0.04, 0.03 * math.sin(9 * x)) for x in (-0.76, -0.3, 0.3, 0.76)]
    lines = join(tube(line, 0.055, "foam", 5).scaled(1, 0.6, 1).at(z=0.4 * n) for n in (-1, 0, 1))
    return dished((lines + lines.turned(y=90).at(y=0.025)).turned(y=25))


@recipes.model("toast/food/jam")
def jam() -> Shape:
    """Spread, with its fruit in it."""
    berry = lathe([(0.1, 0.04), (0.07, 0.085), (0, 0.095)], "strawberry", 6)
    pips = strewn([spot(0.03, 0.016, 0.05, "blush", 4)], 12, 0.55).turned(y=50)
    return dished(pad(lobed(0.68, 6, 0.08), 0.05, "jam", 24), strewn([berry], 5, 0.48) + pips)
