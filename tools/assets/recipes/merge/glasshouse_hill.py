"""What lies round the glasshouse: the hilltop, its trees, and the view from it. The lawn is at the origin."""

from math import cos, sin
from random import Random

from tools.assets.kit.cel import cel
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, cylinder, ellipsoid, lathe, plate
from tools.assets.kit.trimmings import bead, dot, laid, oblong, scalloped
from tools.assets.recipes.merge.glasshouse_grounds import tuft
from tools.assets.recipes.merge.scenery import finished, patch, slat, stroke, sunlit
from tools.assets.registry import Recipes

_REACH = 40

recipes = Recipes()


def _below(skyline: list[tuple[float, float]], colour: str, height: float) -> Shape:
    """Everything on the camera's side of a line of (x, z)."""
    left, right = (-_REACH, skyline[0][1]), (_REACH, skyline[-1][1])
    return patch([left, *skyline, right, (_REACH, _REACH), (-_REACH, _REACH)], colour, height)


def _crest(x: float) -> float:
    return -1.2 - 3.6 * cos(x * 0.22)


def _strip(top: list[tuple[float, float]], bottom: float, colour: str, height: float) -> Shape:
    return patch(
        [(-_REACH, top[0][1]), *top, (_REACH, top[-1][1]), (_REACH, bottom), (-_REACH, bottom)],
        colour,
        height,
    )


@recipes.model("merge/glasshouse/view")
def view() -> Shape:
    """Painted on the ground behind the crest, which the fixed camera takes for the distance."""
    bands = ((-_REACH, -13, "cheddar"), (-13, -9, "fry"), (-9, -4, "butter"))
    sky = join(_strip([(0, top)], bottom, colour, -0.1) for top, bottom, colour in bands)
    sun = (
        patch(arc(1.5, steps=18), "lamplight", -0.09) + patch(arc(1.05, steps=18), "orange", -0.08)
    ).scaled(1, 1, 1.41)
    far = _strip([(x, -5.1 + 0.5 * sin(x * 0.8 + 2)) for x in range(-14, 15)], -2, "mint", -0.06)
    near = _strip([(x, -3.6 + 0.5 * sin(x * 0.6)) for x in range(-14, 15)], 3, "leaf", -0.04)
    billows = [
        (x + dx, y)
        for dx, r in ((0.7, 0.4), (0, 0.7), (-0.75, 0.45))
        for x, y in arc(r, 0 if dx > 0 else 40, 180 if dx < 0 else 135, 4)
    ]
    cloud = laid(plate(billows, "white"), -0.07).scaled(1, 1, 1.3)
    clouds = join(
        cloud.at(x, 0, z)
        for x, z in ((3.6, -6.3), (-1.8, -9.4), (2.8, -11.6), (-3.8, -13.5), (8, -7), (-8.5, -6.6))
    )
    return finished(sky + sun.at(-3.9, 0, -5.9) + far + near + clouds)


@recipes.model("merge/glasshouse/hill")
def hill() -> Shape:
    chance = Random(5)
    lawn = _below([(x, _crest(x)) for x in range(-14, 15)], "lettuce", 0)
    terraces = join(
        laid(stroke([(x, -z - 2.5 * (cos(x * 0.22) - 1)) for x in range(-20, 21, 2)], 1.3, "lime"), 0.004)
        for z in (6, 9.5, 13, 16.5)
    )
    path = laid(
        stroke([(1.3 * sin(max(z - 1, 0) * 0.45), -2.3 - z) for z in range(20)], 1.05, "linen"), 0.012
    )
    scattered = [(chance.uniform(-10, 10), chance.uniform(-3, 16)) for _ in range(150)]
    spots = [(x, z) for x, z in scattered if (abs(x) > 5.1 or z > 4.2) and abs(x) > 2 and z > _crest(x) + 0.6]
    blooms = [
        laid(plate(scalloped(0.15, 5, 0.07, 2), c) + dot(0.05, "orange", 4).at(z=0.01), 0.02)
        for c in ("white", "egg")
    ]
    growth = join(
        (blooms[n % 2] if n % 3 == 0 else tuft(0.3, "moss")).at(x, 0, z) for n, (x, z) in enumerate(spots)
    )
    return finished(lawn + terraces + path + growth + sunlit(slat(1.3, 0.1, 0.4, "linen")).at(z=2.6))


@recipes.model("merge/glasshouse/cypress")
def cypress() -> Shape:
    return finished(lathe([(0, 0), (0.34, 0.3), (0.44, 0.9), (0.3, 1.8), (0, 2.7)], "pine", 8))


@recipes.model("merge/glasshouse/apple_tree")
def apple_tree() -> Shape:
    turns = ((20, 100), (50, -50), (50, 20), (85, 55), (85, -15))
    apples = join(bead(0.11, "tomato").at(y=0.84).turned(x=x, y=y) for x, y in turns)
    crown = (ellipsoid(0.85, "moss", 10, 6) + cel(apples)).at(y=1.85)
    return finished(
        cylinder(0.15, 1.2, "walnut", 6) + crown + patch(oblong(1.4, 1, 0.49), "leaf", 0.016).at(x=0.15)
    )
