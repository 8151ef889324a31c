"""What stands behind the hatch. There is a stove for each rank of the cook's upgrade."""

from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import extrusion, lathe, plate, tube
from tools.assets.kit.trimmings import BACK, DOWN, bead, dot, laid, panel
from tools.assets.recipes.diner.seating import star
from tools.assets.recipes.diner.stations import block
from tools.assets.recipes.diner.tableware import burger
from tools.assets.registry import Recipes

HOB = 0.8
STOVES = (("small", 1, "pebble", "iron"), ("double", 2, "blue", "steel"), ("grand", 3, "red", "gold"))
BAY = 0.72
"""The width of one oven."""

recipes = Recipes()


def _pot(colour: str) -> Shape:
    body = lathe([(0.2, 0), (0.22, 0.26), (0.24, 0.27), (0, 0.35)], colour, 8)
    return body + bead(0.05, "ink").at(y=0.37)


def _pan() -> Shape:
    bowl = lathe([(0.2, 0), (0.26, 0.07), (0, 0.04)], "ink", 8)
    egg = laid(dot(0.15, "white", 7) + dot(0.07, "egg", 6).at(z=0.005), 0.07).shaded(0.1)
    return bowl + egg + tube([(0.1, 0.07, 0.2), (0.2, 0.1, 0.44)], 0.03, "walnut", 3)


def _declare_stove(name: str, bays: int, colour: str, trim: str) -> None:
    @recipes.model(f"diner/stove_{name}")
    def stove() -> Shape:
        width = BAY * bays + 0.14
        body = block(width, HOB, 0.7, colour).without(BACK) + block(width, 0.22, 0.08, trim, 0).at(
            0, HOB, -0.3
        )
        hob = laid(panel(width - 0.12, 0.56, "iron"), HOB + 0.004)
        knobs = join(dot(0.04, "white", 5).at(x, 0.68) for x in (-0.18, 0, 0.18))
        oven = panel(0.58, 0.46, trim, 0.06) + panel(0.46, 0.3, "orange", 0.05).at(0, -0.02, 0.004)
        front = (knobs + oven.at(y=0.34)).shaded(0.15).at(z=0.355)
        cooking = (_pan(), _pot("butter"), burger().scaled(1.3))
        ovens = join(
            (front + cooking[n].at(y=HOB + 0.01)).at(x=BAY * (n - (bays - 1) / 2)) for n in range(bays)
        )
        if bays == 1:
            return body + hob + ovens
        half = width / 2
        hood = extrusion(
            [(-half, 0), (half, 0), (half, 0.12), (0.3, 0.5), (-0.3, 0.5), (-half, 0.12)], 0.4, trim
        )
        stars = join(star(0.12, colour).at(0.26 * (n - (bays - 2) / 2), 0.2, 0.205) for n in range(bays - 1))
        return body + hob + ovens + (hood.without(BACK).without(DOWN) + stars).at(0, 1.6, -0.15)


for stove_row in STOVES:
    _declare_stove(*stove_row)


@recipes.model("diner/fridge")
def fridge() -> Shape:
    case = block(0.85, 1.6, 0.7, "butter", 0.14).without(BACK)
    seam = panel(0.62, 0.025, "mustard").at(0, 1.05)
    handles = panel(0.05, 0.2, "iron").at(-0.22, 1.25) + panel(0.05, 0.34, "iron").at(-0.22, 0.78)
    memo = panel(0.2, 0.25, "white").turned(z=8).at(0.1, 0.7) + dot(0.04, "red", 5).at(0.085, 0.8, 0.004)
    return case + (seam + handles + memo).at(z=0.355)


@recipes.model("diner/worktop")
def worktop() -> Shape:
    """With a shelf of jars above it."""
    cupboard = block(1.2, 0.74, 0.66, "seafoam", 0).without(BACK) + block(1.26, 0.06, 0.72, "oak", 0).at(
        y=0.74
    )
    doors = (panel(0.48, 0.52, "mint").at(0.28, 0.38) + dot(0.035, "white", 5).at(0.12, 0.5, 0.004)).paired()
    produce = bead(0.16, "lettuce").at(-0.3, 0.92, 0.05) + bead(0.1, "ketchup").at(0, 0.88, 0.14)
    cheese = laid(extrusion([(0, 0), (0.32, 0.1), (0.26, 0.28)], 0.12, "cheddar"), 0.86).at(0.2, 0, 0.2)
    jar = lathe([(0.1, 0), (0.1, 0.22), (0, 0.27)], "red", 6)
    jars = join(
        jar.painted(colour).at(0.32 * n - 0.32, 0.05) for n, colour in enumerate(("coral", "egg", "teal"))
    )
    shelf = (block(1.1, 0.05, 0.26, "oak", 0) + jars).at(0, 1.4, -0.22)
    cloth = plate([(-0.12, 0), (0.12, 0), (0.12, -0.3), (-0.12, -0.34)], "pink").at(0.4, 0.8, 0.365)
    return cupboard + doors.at(z=0.335) + produce + cheese + shelf + cloth
