"""What lies round the noodle house: the sea, its boats, the lighthouse and the village on the shore."""

from itertools import pairwise
from math import sin
from random import Random

from tools.assets.kit.cel import cel
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import cylinder, ellipsoid, extrusion, lathe, plate
from tools.assets.kit.trimmings import archway, laid, oblong, panel, scalloped
from tools.assets.recipes.merge.scenery import finished, patch, slat, stroke, sunlit
from tools.assets.registry import Recipes

_REACH = 40
_SHORE = -9.5

recipes = Recipes()


def _foam(radius: float) -> Shape:
    return patch(scalloped(radius, 7, radius * 0.12, 3), "ice", 0.03)


def _land(edge: float, colour: str, height: float) -> Shape:
    coast = [(x, edge + 0.35 * sin(x * 0.9)) for x in range(-16, 17)]
    return patch(
        [(-_REACH, edge), *coast, (_REACH, edge), (_REACH, -_REACH), (-_REACH, -_REACH)], colour, height
    )


@recipes.model("merge/harbour/sea")
def sea() -> Shape:
    """Its surface is at the origin's height."""
    chance = Random(3)
    water = patch(oblong(2 * _REACH, 2 * _REACH), "eye_blue", 0)
    crest = laid(stroke([(-0.36, 0.06), (-0.18, -0.03), (0, 0.08), (0.18, -0.03), (0.36, 0.06)], 0.06, "ice"))
    grid = [(2.6 * column + 1.3 * (row % 2), 1.9 * row) for column in range(-5, 5) for row in range(-4, 9)]
    spots = [
        (x + chance.uniform(-0.6, 0.6), z + chance.uniform(-0.4, 0.4))
        for x, z in grid
        if chance.random() < 0.6
    ]
    waves = join(crest.at(x, 0.02, z) for x, z in spots if abs(x) > 4.4 or abs(z) > 3.2)
    shore = _land(_SHORE + 1.6, "sky", 0.024) + _land(_SHORE + 0.35, "white", 0.04)
    return finished(water + waves + shore + _land(_SHORE, "butter", 0.06) + _land(_SHORE - 4.5, "lime", 0.08))


@recipes.model("merge/harbour/rowing_boat")
def rowing_boat() -> Shape:
    hull = lathe([(0, 0), (0.32, 0), (0.45, 0.3), (0.36, 0.3)], "orange", 10)
    inside = lathe([(0.36, 0.3), (0.28, 0.1), (0, 0.1)], "butter", 10)
    thwarts = join(slat(0.66, 0.04, 0.18, "wood").at(0, 0.24, z) for z in (-0.28, 0.28))
    return finished((hull + cel(inside) + _foam(0.52)).scaled(1, 1, 2) + cel(thwarts))


@recipes.model("merge/harbour/sailing_boat")
def sailing_boat() -> Shape:
    hull = extrusion([(-0.8, 0), (0.7, 0), (1.2, 0.42), (-1, 0.42)], 0.7, "tomato", 0.08)
    planks = patch(oblong(1.6, 0.44, 0.1, 1), "maple", 0.425)
    main = extrusion([(-0.95, 0.85), (0, 0.85), (0, 2.7)], 0.04, "white")
    jib = extrusion([(0.2, 0.85), (1.05, 0.85), (0.2, 2.3)], 0.04, "egg")
    mast = cel(cylinder(0.05, 2.85, "walnut", 4).at(x=0.1))
    return finished(hull + planks + sunlit(main + jib) + mast + _foam(0.62).scaled(2, 1, 1))


@recipes.model("merge/harbour/lighthouse")
def lighthouse() -> Shape:
    rocks = ellipsoid((0.62, 0.4, 0.6), "road", 7, 4) + ellipsoid(0.28, "pebble", 5, 3).at(0.25, 0, 0.6)
    levels = [(0.44 - 0.035 * n, 0.2 + 0.45 * n) for n in range(5)]
    tower = join(lathe(band, ("white", "ketchup")[n % 2], 10) for n, band in enumerate(pairwise(levels)))
    lamp = cylinder(0.42, 0.08, "navy", 10).at(y=2) + sunlit(cylinder(0.23, 0.5, "lemon", 8)).at(y=2.08)
    roof = lathe([(0, 0), (0.3, 0), (0, 0.36)], "ketchup", 8).at(y=2.58)
    door = plate(archway(0.2, 0.3, 4), "navy").at(0, 0.32, 0.44)
    return finished(rocks + tower + lamp + roof + door + _foam(0.76))


def _cottage(walls: str, roof: str) -> Shape:
    gable = extrusion([(-0.9, 0), (0.9, 0), (0.9, 1.2), (0, 1.9), (-0.9, 1.2)], 1.3, walls)
    pitch = slat(1.4, 0.12, 1.5, roof).turned(z=-38).at(0.52, 1.5).paired()
    front = plate(archway(0.45, 0.85, 4), "walnut").at(x=-0.35) + panel(0.45, 0.45, "sky").at(0.38, 0.65)
    return sunlit(gable) + pitch + front.at(z=0.66)


@recipes.model("merge/harbour/village")
def village() -> Shape:
    paints = (("white", "tomato"), ("egg", "denim"), ("blush", "teal"), ("white", "orange"))
    cottages = join(_cottage(*paints[n % 4]).at(2.7 * n - 6.9, 0, -0.9 * (n % 2)) for n in range(6))
    pine = lathe([(0, 0), (0.6, 0.15), (0.3, 0.9), (0.45, 0.9), (0, 1.9)], "moss", 6)
    pines = join(pine.at(2.3 * n - 9, 0, -4 - 1.3 * (n * 2 % 3)) for n in range(9))
    return finished(cottages + pines)


@recipes.model("merge/harbour/jetty")
def jetty() -> Shape:
    """Leads from the origin to the shore."""
    planks = join(
        patch(oblong(1.2, 0.42), ("oak", "maple")[n % 2], 0.005).at(z=-0.25 - 0.47 * n) for n in range(14)
    )
    piles = join(cylinder(0.1, 0.85, "walnut", 5).at(0.68, -0.6, z).paired() for z in (-2.2, -4.6))
    return finished(slat(1.24, 0.6, 6.6, "crust").at(0, -0.6, -3.3) + planks + piles)
