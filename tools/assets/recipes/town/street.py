"""The ground, and what stands along the street. The shop's front is at Z = 5."""

from random import Random

import numpy as np

from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, box, cylinder, ellipsoid, extrusion, lathe, plate, sheet, tube
from tools.assets.kit.trimmings import (
    DOWN,
    archway,
    bulb,
    contact_shadow,
    dot,
    halo,
    laid,
    oblong,
    panel,
    paw,
)
from tools.assets.registry import Recipes

EDGE = 110.0
"""Beyond the fog, so that the ground has no visible end."""
SHOP_FRONT, KERB, FAR_KERB, FAR_LAWN = 5.0, 8.75, 14.5, 17.0
SHOP_SIDE, SHOP_BACK = 7.0, -5.0
BACK_LAWN = -8.0
"""The shop's shadow ends before this. The ground beyond goes with the hills, which cost less to draw."""
ROAD_LEVEL = -0.12
ALONG = (-EDGE, -40, -20, -SHOP_SIDE, SHOP_SIDE, 20, 40, EDGE)
"""Where the ground is cut along the street. It is lit at its vertices, so it needs some near the shop."""

recipes = Recipes()


def _ground(xs: tuple[float, ...], zs: tuple[float, ...], colour: str, y: float = 0) -> Shape:
    return sheet([[(x, y, z) for x in xs] for z in reversed(zs)], colour).shaded(0.25)


@recipes.model("town/street")
def street() -> Shape:
    """Has a hole for the shop's own floor."""
    return _lawns() + _road() + _pavements() + _flagstones()


def _lawns() -> Shape:
    beside = _ground((SHOP_SIDE, 20, 40, EDGE), (SHOP_BACK, SHOP_FRONT), "grass").paired()
    behind = _ground(ALONG, (BACK_LAWN, SHOP_BACK), "grass")
    return beside + behind + _ground(ALONG, (FAR_LAWN, 40, EDGE), "grass")


def _road() -> Shape:
    tarmac = _ground(ALONG, (KERB, FAR_KERB), "road", ROAD_LEVEL).shaded(0.15)
    dashes = join(laid(panel(1.3, 0.16, "cream")).at(x, 0, 11.6) for x in range(4, 60, 3))
    crossing = join(laid(panel(3, 0.5, "white")).at(z=9.6 + n * 1.02) for n in range(5))
    kerb = box((2 * EDGE, 0.2, 0.3), "white", 0.05).shaded(0.3, 0.6).at(y=-0.07)
    paint = (dashes.paired() + crossing).shaded(0.25).at(y=ROAD_LEVEL + 0.015)
    return tarmac + paint + kerb.at(z=KERB) + kerb.at(z=FAR_KERB)


def _pavements() -> Shape:
    ends = _ground((20, 40, EDGE), (SHOP_FRONT, KERB), "paving").paired()
    opposite = _ground(ALONG, (FAR_KERB, FAR_LAWN), "paving")
    yards = _ground((11.1, 20, 32), (-1.8, SHOP_FRONT), "paving").paired()
    path = _ground((-1.2, 1.2), (FAR_LAWN, 20.8), "paving")
    return ends + opposite + (yards + path).at(y=0.02) + _lane(20.8, 24.2)


def _lane(near: float, far: float) -> Shape:
    return _ground((-22, -7, 7, 22), (near, far), "paving", 0.02)


def _flagstones() -> Shape:
    chance = Random(2)
    deep = (KERB - SHOP_FRONT) / 4
    stones = Shape()
    for column, row in np.ndindex(40, 4):
        x, z = column - 20, SHOP_FRONT + row * deep
        colour = "paving_rose" if (column + row) % 2 else "paving"
        stones += _ground((x, x + 1), (z, z + deep), colour).shaded(0.2 + 0.1 * chance.random())
    return stones


@recipes.model("town/hills")
def hills() -> Shape:
    chance = Random(9)
    ring = Shape()
    for n in range(14):
        wide, tall = 15 + 6 * chance.random(), 6 + 6 * chance.random()
        hill = lathe([(x * wide, y * tall) for x, y in arc(1, 0, 90, 4)], ("leaf", "grass")[n % 2], 12)
        # The road runs out between two hills on either side.
        ring += hill.scaled(1, 1, 0.6).at(z=56 + 7 * (n % 2)).turned(y=n % 7 * 19 - 57 + n // 7 * 180)
    return ring.at(z=11) + _ground(ALONG, (-EDGE, -40, -20, BACK_LAWN), "grass") + _lane(-12.6, -10.4)


@recipes.model("town/street_lamp")
def street_lamp() -> Shape:
    post = lathe([(0.19, 0), (0.16, 0.35), (0.06, 0.5), (0.05, 2.6), (0.16, 2.72), (0, 2.72)], "teal", 7)
    hat = lathe([(0, 3.08), (0.3, 3.08), (0.1, 3.26), (0, 3.4)], "teal", 7)
    return post + hat + halo(0.7).at(y=2.9).ring(2) + bulb(0.23, 8, 5).at(y=2.9) + contact_shadow(0.5)


@recipes.model("town/bench")
def bench() -> Shape:
    slat = box((1.7, 0.06, 0.22), "oak", 0.025)
    seat = slat.at(0, 0.42, 0.14) + slat.at(0, 0.42, -0.1)
    back = join(slat.turned(x=80).at(0, y, -0.17 - y * 0.15) for y in (0.62, 0.87))
    iron = tube([(0, 0, 0.24), (0, 0.37, 0.2), (0, 0.37, -0.26), (0, 0.95, -0.36)], 0.035, "teal", 4)
    iron += tube([(0, 0, -0.32), (0, 0.37, -0.24)], 0.035, "teal", 4)
    return seat + back + iron.at(x=0.68).paired() + contact_shadow(1.3, 0.65)


@recipes.model("town/pavement_sign")
def pavement_sign() -> Shape:
    mug = plate(arc(0.17, 180, 360, 6), "white").at(y=0.02) + panel(0.4, 0.03, "white").at(y=-0.18)
    art = panel(0.56, 0.76, "slate", 0.05) + (mug.at(y=-0.05) + paw(0.24, "pink").at(y=0.17)).at(z=0.008)
    board = box((0.7, 1.0, 0.05), "oak", 0.02) + art.at(0, 0.04, 0.032)
    return board.turned(x=-14).at(0, 0.48, 0.14).ring(2) + contact_shadow(0.65)


@recipes.model("town/post_box")
def post_box() -> Shape:
    body = extrusion(archway(0.55, 0.8, 6), 0.5, "coral", 0.04).at(y=0.35)
    front = panel(0.32, 0.06, "ink").at(y=0.9) + panel(0.26, 0.17, "white").at(y=0.62)
    return body + front.at(z=0.256) + cylinder(0.12, 0.36, "iron", 6) + contact_shadow(0.6)


@recipes.model("town/fence")
def fence() -> Shape:
    """4 m of pickets."""
    picket = plate([(-0.09, 0), (0.09, 0), (0.09, 0.68), (0, 0.8), (-0.09, 0.68)], "white").shaded(0.2, 0.45)
    pickets = join(picket.at(n * 0.333 - 1.83, 0, 0.035) for n in range(12))
    return pickets.ring(2) + join(box((4, 0.08, 0.06), "white", 0).at(y=y) for y in (0.22, 0.54))


@recipes.model("town/van")
def van() -> Shape:
    """Points along +X."""
    body = box((3.1, 0.85, 1.5), "gold", 0.3, 2).at(y=0.7) + box((2.5, 1.1, 1.42), "cream", 0.3, 2).at(
        -0.22, 1.3
    ).without(DOWN)
    wheel = ellipsoid((0.34, 0.34, 0.15), "ink", 10, 4) + dot(0.16, "white").at(z=0.152)
    side = join(plate(oblong(0.8, 0.4, 0.1, 2), "pane").at(x, 1.36, 0.716) for x in (-0.68, 0.26))
    side += wheel.at(0.95, 0.33, 0.68).paired() + ellipsoid(0.13, "white", 6, 4).at(1.5, 0.8, 0.42)
    screen = plate(oblong(0.84, 0.38, 0.1, 2), "pane").turned(y=90).at(1.036, 1.36)
    return body + side + side.scaled(1, 1, -1) + screen + contact_shadow(2.5, 1.5)
