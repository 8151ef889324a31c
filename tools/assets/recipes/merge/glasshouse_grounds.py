"""The garden restaurant's ground: the floor, the vegetable beds and the potted trees."""

from random import Random

from tools.assets.kit.cel import cel
from tools.assets.kit.greenery import pot
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, cylinder, ellipsoid, plate, tube
from tools.assets.kit.trimmings import bead, dot, laid, oblong, scalloped
from tools.assets.recipes.merge.scenery import (
    ball,
    block,
    crack,
    dusty,
    finished,
    patch,
    rod,
    slab,
    slat,
    stain,
)
from tools.assets.registry import Recipes

LAWN = -0.2
FLOOR = [(-4.7, 2.4), (4.7, 2.4), (4.7, -2.1), (3.3, -3.5), (-3.3, -3.5), (-4.7, -2.1)]
_INLAY = [(x * 0.985, z * 0.96 - 0.02) for x, z in FLOOR]
_BED = 3.6

recipes = Recipes()


def tuft(height: float, colour: str) -> Shape:
    """Flat blades of grass."""
    blades = [(-0.2, 0), (-0.5, 0.7), (-0.12, 0.35), (0, 1), (0.14, 0.35), (0.52, 0.75), (0.2, 0)]
    return plate(blades, colour).scaled(height).turned(x=-25)


def _tiles(colour: str, missing: float = 0) -> Shape:
    chance = Random(4)
    spots = [(0.84 * column, 1.85 - 0.8 * row) for column in range(-5, 6) for row in range(7)]
    kept = [(x, z) for x, z in spots if abs(x) - z < 6.2 and chance.random() >= missing]
    return join(
        patch([(-0.42, 0), (0, 0.4), (0.42, 0), (0, -0.4)], colour, 0.006).at(x, 0, z) for x, z in kept
    )


@recipes.model("merge/glasshouse/floor")
def floor() -> Shape:
    inlay = patch(_INLAY, "cream", 0.002)
    sun = patch(scalloped(1.5, 12, 0.2, 3), "orange", 0.012) + patch(arc(1.22, steps=18), "butter", 0.017)
    return finished(
        slab(FLOOR, 0.2, "terracotta").at(y=LAWN - 0.003) + inlay + _tiles("brioche") + sun.at(z=-1.3)
    )


def _bramble() -> Shape:
    mounds = ((-0.3, 0.3, "moss"), (0.32, 0.26, "moss"), (0, 0.38, "pickle"))
    berries = join(
        bead(0.07, "plum").at(*spot) for spot in ((-0.1, 0.4, 0.2), (0.15, 0.26, 0.3), (-0.42, 0.26, 0.2))
    )
    return join(ellipsoid(radius, colour, 6, 4).at(x, 0.1) for x, radius, colour in mounds) + berries


@recipes.model("merge/glasshouse/floor_ruined")
def floor_ruined() -> Shape:
    chance = Random(9)
    spots = [(chance.uniform(-4.3, 4.3), chance.uniform(-1.6, 2.2)) for _ in range(56)]
    moss = join(
        patch(stain(0.8, n), "matcha", 0.01 + n / 2000).shaded(0.6).at(x * 0.85, 0, z * 0.7)
        for n, (x, z) in enumerate(spots[:7])
    )
    clear = [(x, z) for x, z in spots[:26] if x * x + (z + 1.3) ** 2 > 1.7]
    weeds = join(tuft(0.5, ("pickle", "olive")[n % 2]).at(x, 0, z) for n, (x, z) in enumerate(clear))
    dandelions = join(bead(0.07, "egg").at(x, 0.47, z - 0.18) for x, z in clear[::3])
    leaf = [(-0.16, 0), (0, 0.08), (0.16, 0), (0, -0.08)]
    leaves = join(
        patch(leaf, ("crust", "caramel")[n % 2], 0.022).turned(y=n * 50).at(x, 0, z)
        for n, (x, z) in enumerate(spots[26:])
    )
    brambles = join(_bramble().at(x, 0, z) for x, z in ((-4, 0.1), (4, -0.3), (1.3, 2)))
    cracks = join(laid(crack(1.3), 0.018).turned(y=40 * x).at(x, 0, z) for x, z in ((-2, 0.2), (2, -0.8)))
    ground = dusty(
        slab(FLOOR, 0.2, "terracotta").at(y=LAWN) + patch(_INLAY, "white", 0.002) + _tiles("wheat", 0.4)
    )
    return finished(ground + moss + weeds + dandelions + leaves + brambles + cracks)


def _bed(colour: str) -> Shape:
    return block(_BED, 0.26, 0.8, colour) + patch(oblong(_BED - 0.2, 0.62), "coffee", 0.265)


@recipes.model("merge/glasshouse/bed_greens")
def bed_greens() -> Shape:
    cabbage = ball(0.17, "cabbage").at(y=0.1) + patch(scalloped(0.3, 5, 0.1, 2), "moss", 0.04)
    carrot = cel(cylinder(0.09, 0.13, "orange", 5)) + tuft(0.34, "lettuce").at(y=0.12)
    vine = ellipsoid((0.22, 0.32, 0.2), "moss", 6, 4).at(y=0.3)
    vine += join(bead(0.085, "tomato").at(x, y, 0.17) for x, y in ((-0.1, 0.22), (0.11, 0.33), (-0.04, 0.48)))
    crops = join(vine.at(x=x) for x in (-1.45, -0.95)) + join(cabbage.at(x=x) for x in (-0.35, 0.25))
    crops += join(carrot.at(0.75 + 0.25 * n, 0, 0.15 - 0.25 * (n % 2)) for n in range(4))
    return finished(_bed("white") + crops.at(y=0.26))


@recipes.model("merge/glasshouse/bed_pumpkins")
def bed_pumpkins() -> Shape:
    lobes = join(
        ellipsoid((0.2, 0.24, 0.28), c, 7, 4).at(x=x)
        for x, c in ((-0.17, "orange"), (0.17, "orange"), (0, "cheddar"))
    )
    pumpkin = lobes.at(y=0.2) + cylinder(0.045, 0.16, "pine", 4).at(y=0.4)
    leaves = join(patch(scalloped(0.2, 3, 0.08, 2), "moss", 0.02).at(x, 0, 0.12) for x in (-1.6, -0.7, 0.3))
    face = plate(scalloped(0.24, 8, 0.1, 2), "egg") + dot(0.1, "chocolate", 6).at(z=0.01)
    sunflower = (
        cel(rod((0, 0, 0), (0, 0.5, 0), 0.03, "pine"))
        + face.turned(x=-40).at(0, 0.55, 0.06)
        + tuft(0.3, "moss")
    )
    flowers = join(sunflower.at(0.65 + 0.42 * n, 0, 0.15 - 0.22 * (n % 2)) for n in range(3))
    crops = pumpkin.scaled(0.7).at(x=-1.15) + pumpkin.scaled(1.1).at(x=-0.2) + leaves + flowers
    return finished(_bed("white") + crops.at(y=0.26))


@recipes.model("merge/glasshouse/orange_tree")
def orange_tree() -> Shape:
    fruit = join(
        bead(0.085, "orange").at(y=0.42).turned(x=x, y=y)
        for x, y in ((25, 100), (50, -50), (55, 20), (85, 55), (90, -15))
    )
    crown = (ellipsoid(0.43, "moss", 9, 5) + fruit).at(y=1.1)
    return finished(pot(0.26, 0.38, "terracotta", 7) + cylinder(0.045, 0.8, "walnut", 4) + crown)


@recipes.model("merge/glasshouse/bed_ruined")
def bed_ruined() -> Shape:
    soil = patch(oblong(_BED, 0.8, 0.3, 2), "espresso", 0.02)
    boards = slat(1.9, 0.24, 0.08, "oak").turned(y=5).at(-0.8, 0, 0.4) + slat(1.3, 0.08, 0.24, "oak").turned(
        y=-14
    ).at(1, 0, 0.4)
    stalk = tube([(0, 0, 0), (0.04, 0.5, 0), (0.2, 0.62, 0), (0.3, 0.42, 0)], 0.03, "walnut", 3) + bead(
        0.08, "walnut"
    ).at(0.3, 0.38)
    dead = join(
        (cel(stalk) if n % 2 else tuft(0.45, "tan")).at(0.5 * n - 1.5, 0, 0.1 * (n % 3)) for n in range(7)
    )
    return finished(dusty(soil + boards + dead))
