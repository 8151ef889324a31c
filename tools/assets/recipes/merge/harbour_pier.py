"""The noodle house's ground: the deck on its piles, and its railing."""

from itertools import pairwise

from tools.assets.kit.cel import cel
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, cylinder, ellipsoid, plate, torus
from tools.assets.kit.trimmings import dot, laid, oblong, panel, scalloped
from tools.assets.recipes.merge.scenery import (
    ball,
    crack,
    dusty,
    finished,
    patch,
    rod,
    slat,
    stain,
    stroke,
    sunlit,
)
from tools.assets.registry import Recipes

SEA = -0.6
LEFT, RIGHT, REAR, FRONT = -4.8, 4.0, -3.5, 2.9
_ROWS = 12
_RAIL = [
    *((LEFT + 0.1, z) for z in (-0.6, 1.1)),
    *((LEFT + 0.1 + 8.6 * n / 6, FRONT - 0.1) for n in range(7)),
    *((RIGHT - 0.1, z) for z in (0.8, -1.3, REAR + 0.1)),
    (1.8, REAR + 0.1),
]

recipes = Recipes()


def fish(length: float, colour: str) -> Shape:
    """Flat, and swimming to the left."""
    half = [(-0.36, 0.15), (-0.1, 0.22), (0.28, 0.05), (0.5, 0.2)]
    body = plate([(-0.5, 0), *half, (0.44, 0), *((x, -y) for x, y in reversed(half))], colour)
    return (body + dot(0.04, "ink", 5).at(-0.3, 0.04, 0.02)).scaled(length)


def lifebuoy(radius: float) -> Shape:
    bands = panel(radius * 0.6, radius * 0.62, "ketchup").at(0, radius, radius * 0.36)
    ring = torus(radius, radius * 0.34, "white", 10, 4).turned(x=90)
    return ring + join(bands.turned(z=45 + 90 * n) for n in range(4))


def _gull() -> Shape:
    body = ellipsoid((0.22, 0.13, 0.13), "white", 7, 4).at(y=0.15) + ball(0.11, "white").at(-0.15, 0.31)
    beak = plate([(-0.24, 0.26), (-0.24, 0.36), (-0.4, 0.29)], "orange")
    wing = plate([(-0.08, 0.24), (0, 0.12), (0.3, 0.22)], "fur_smoke").at(z=0.14)
    return body + beak + wing + dot(0.025, "ink", 4).at(-0.17, 0.36, 0.11)


def _boards(colours: tuple[str, ...], gaps: tuple[int, ...] = ()) -> Shape:
    pitch = (FRONT - REAR) / _ROWS
    boards: list[Shape] = []
    for row in range(_ROWS):
        joints = [LEFT, *(LEFT + 0.9 + 0.7 * (row * 2 % 3) + 1.9 * n for n in range(4)), RIGHT]
        for start, end in pairwise(joints):
            number = len(boards)
            colour = "navy" if number in gaps else colours[(number + row * row) % len(colours)]
            board = patch(oblong(end - start - 0.035, pitch - 0.04), colour, 0.005)
            boards.append(board.at((start + end) / 2, 0, REAR + (row + 0.5) * pitch))
    return join(boards)


def _joists() -> Shape:
    frame = slat(RIGHT - LEFT, 0.2, FRONT - REAR, "crust")
    return frame.at((LEFT + RIGHT) / 2, -0.205, (REAR + FRONT) / 2)


@recipes.model("merge/harbour/piles")
def piles() -> Shape:
    pile = cylinder(0.16, 0.4, "walnut", 6) + patch(scalloped(0.36, 6, 0.06, 3), "ice", 0.04)
    shade = patch(oblong(RIGHT - LEFT + 0.3, FRONT - REAR + 0.3, 0.3), "eye_blue", 0.028).shaded(0.5)
    row = join(pile.at(LEFT + 0.2 + 2.1 * n, 0, FRONT - 0.05) for n in range(5))
    return finished((row + shade.at((LEFT + RIGHT) / 2 + 0.2, 0, (REAR + FRONT) / 2)).at(y=SEA))


@recipes.model("merge/harbour/deck")
def deck() -> Shape:
    points = [(x * (1, 0.3)[n % 2], y * (1, 0.3)[n % 2]) for n, (x, y) in enumerate(arc(0.72, steps=8))]
    rose = patch(arc(0.8, steps=16), "toast", 0.01) + patch(arc(0.7, steps=16), "crumb", 0.014)
    rose += patch(points, "eye_blue", 0.017).scaled(0.8, 1, 0.8).turned(y=45) + patch(points, "orange", 0.02)
    return finished(
        _joists() + _boards(("fur_gold", "butter", "brioche", "fur_gold", "brioche")) + rose.at(0.9, 0, -1.7)
    )


@recipes.model("merge/harbour/deck_ruined")
def deck_ruined() -> Shape:
    spots = ((-3.7, 0.4), (0.7, -2.2), (1.2, 2.2), (-1.2, 0.2), (2.9, -0.1))
    sand = join(patch(stain(0.85, n), "sand", 0.012).at(x, 0, z) for n, (x, z) in enumerate(spots))
    wrack = stroke([(-0.4, 0), (-0.2, 0.14), (0, -0.04), (0.2, 0.12), (0.45, 0)], 0.1, "olive")
    weed = join(laid(wrack, 0.02).turned(y=70 * x).at(x + 0.4, 0, z + 0.2) for x, z in spots)
    splits = join(
        laid(crack(1.1), 0.016).turned(y=85).at(x, 0, z) for x, z in ((-2, 1.9), (1, 0.2), (-4.4, 0))
    )
    loose = slat(1.5, 0.06, 0.36, "oak").turned(y=24, z=9).at(1.0, 0.12, -0.9)
    legs = join(stroke([(0, 0), tip], 0.05, "coral") for tip in arc(0.3, steps=10))
    claws = dot(0.09, "coral", 5).at(0.24, -0.26, 0.01).paired()
    crab = ellipsoid((0.2, 0.12, 0.15), "coral", 7, 4).at(y=0.1) + laid(legs + claws, 0.05)
    crab += dot(0.035, "ink", 5).at(0.07, 0.19, 0.14).paired()
    timber = dusty(_joists().painted("dark") + loose) + _boards(
        ("stone", "pebble", "stone"), (22, 38, 50)
    ).shaded(0.45)
    return finished(timber + sand + weed + splits + crab.scaled(1.3).at(3, 0, -0.1))


def _post(colour: str) -> Shape:
    return cylinder(0.1, 0.6, colour, 5)


@recipes.model("merge/harbour/railing")
def railing() -> Shape:
    post = _post("white") + cel(cylinder(0.125, 0.07, "guest_blue", 6).at(y=0.58))
    posts = join(post.at(x, 0, z) for x, z in _RAIL)
    rails = join(
        rod((x, y, z), (next_x, y, next_z), radius, colour)
        for (x, z), (next_x, next_z) in pairwise(_RAIL)
        for y, radius, colour in ((0.47, 0.055, "white"), (0.22, 0.035, "guest_blue"))
    )
    buoys = join(lifebuoy(0.22).at(x, 0.22, FRONT + 0.05) for x in (-2.55, 1.75))
    return finished(sunlit(posts + cel(rails) + buoys) + _gull().at(_RAIL[9][0], 0.63, _RAIL[9][1]))


@recipes.model("merge/harbour/railing_ruined")
def railing_ruined() -> Shape:
    posts = join(
        _post("oak").scaled(1, (1, 0.5, 0.9)[n % 3], 1).turned(z=(n * 7 % 5 - 2) * 9).at(x, 0, z)
        for n, (x, z) in enumerate(_RAIL)
    )
    rails = join(
        rod((x, 0.48, z), (next_x, 0.06, next_z), 0.055, "wood")
        for (x, z), (next_x, next_z) in list(pairwise(_RAIL))[::3] + list(pairwise(_RAIL))[2::3]
    )
    threads = join(
        stroke([(x - 0.25, -0.75), (x + 0.25, 0)], 0.035, "slate") for x in (-0.5, -0.25, 0, 0.25, 0.5)
    )
    net = threads.paired().turned(z=8).at(0, 0.45, FRONT + 0.08)
    return finished(dusty(posts + rails) + net.at(x=-2.4) + net.at(x=1.9))
