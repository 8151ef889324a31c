"""Leaves, flowers, pots and bushes, for any prop to grow."""

import math
from random import Random

from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import ellipsoid, lathe, plate, sheet
from tools.assets.kit.trimmings import dot, scalloped


def leaf(length: float, width: float, colour: str, droop: float = 0.35) -> Shape:
    """Grows from the origin towards +Z, folded along its rib, and seen from both sides."""
    stations = ((0.0, 0.0), (0.25, 0.9), (0.62, 0.92), (1.0, 0.0))
    rows = [
        [
            (
                side * spread * width / 2,
                abs(side) * spread * width * 0.16 - droop * length * along**2,
                along * length,
            )
            for side in (1, 0, -1)
        ]
        for along, spread in stations
    ]
    underside = sheet([[row[2], row[0]] for row in rows], colour).shaded(0.5).at(y=-width * 0.17)
    return sheet(rows, colour).shaded_by(lambda points: 0.5 - 0.5 * points[:, 2] / length) + underside


def flower(radius: float, colour: str) -> Shape:
    """Five flat petals that face up."""
    petals = plate(scalloped(radius, 5, radius * 0.45, 3), colour).shaded(0.15)
    return (petals + dot(radius * 0.3, "gold", 5).at(z=0.008)).turned(x=-90)


def pot(radius: float, height: float, colour: str, sides: int = 10) -> Shape:
    """With a thick rim, and soil."""
    wall = lathe([(radius * 0.68, 0), (radius * 0.92, height * 0.78)], colour, sides).shaded(0.4, 0.55)
    lip = [
        (radius, height * 0.74),
        (radius * 1.02, height * 0.93),
        (radius * 0.92, height),
        (radius * 0.78, height * 0.92),
    ]
    soil = lathe([lip[-1], (0, height * 0.92)], "dark", sides)
    return wall + lathe(lip, colour, sides).shaded(0.1, 0.3) + soil


def puff(radius: float, colour: str, sides: int = 8, rings: int = 5) -> Shape:
    """A ball of foliage, dark underneath."""
    return ellipsoid((radius, radius * 0.9, radius), colour, sides, rings).shaded(0.0, 0.8)


def blossoms(radius: float, count: int, colours: tuple[str, ...], size: float, seed: int) -> Shape:
    """Flowers scattered over the upper half of a ball."""
    chance = Random(seed)
    return join(
        flower(size, colours[n % len(colours)])
        .at(y=radius)
        .turned(x=20 + 55 * math.sqrt((n + chance.random()) / count), y=137.5 * n + 50 * seed)
        for n in range(count)
    )
