"""Everything below the chin, and the clothes that more than one animal wears."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from tools.assets.kit.coat import Coat
from tools.assets.kit.shape import Point, Shape, join
from tools.assets.kit.solids import ellipsoid, lathe, torus, tube
from tools.assets.recipes.animals.rig import SHOULDER, Animal

_HEIGHTS = (0.11, 0.135, 0.22, 0.35, 0.6)
_RADII = (0, 0.16, 0.24, 0.25, 0.165)
DEPTH = 0.9
"""A body is this much less deep than it is wide."""

RAISED_TAIL: Sequence[Point] = (
    (0, 0.23, -0.16),
    (0.03, 0.2, -0.32),
    (0.13, 0.24, -0.44),
    (0.25, 0.35, -0.48),
    (0.31, 0.49, -0.47),
    (0.31, 0.58, -0.46),
)


def torso(colour: str, bands: Sequence[tuple[float, str]] = (), girth: float = 1) -> Coat:
    """A pear of one colour, which changes to each band's from that height up."""
    starts = [(_HEIGHTS[0], colour), *bands, (_HEIGHTS[-1], "")]
    rings = []
    for (low, cloth), (high, _) in pairwise(starts):
        heights = [low, *(height for height in _HEIGHTS if low < height < high), high]
        rings.append(lathe([(float(np.interp(y, _HEIGHTS, _RADII)), y) for y in heights], cloth))
    form = join(rings).scaled(girth, 1, girth * DEPTH)
    return Coat(form.shaded_by(lambda points: 0.22 + 1.3 * np.abs(points[:, 1] - 0.36)))


def add_limbs(animal: Animal, paws: str, sleeves: str, feet: str = "", legs: str = "") -> None:
    sleeve = lathe([(0.074, -0.13), (0.07, -0.02), (0, 0.05)], sleeves, 7)
    paw = lathe([(0, -0.27), (0.056, -0.245), (0.074, -0.195), (0.072, -0.125)], paws, 7)
    animal.add_pair("arm", (sleeve + paw).shaded(0.2, 0.3).turned(z=32).at(*SHOULDER))
    foot = lathe([(0, 0), (0.09, 0.012), (0.085, 0.07), (0.04, 0.115)], feet or paws, 8).scaled(1, 1, 1.3)
    shin = lathe([(0.075, 0.07), (0.085, 0.22)], legs or feet or paws, 6)
    animal.add_pair("leg", (foot.at(z=0.025).shaded(0.2, 0.35) + shin.shaded(0.55, 0.3)).at(0.115))


def long_tail(fur: str, tip: str, radius: float = 0.06) -> Shape:
    end = tube(RAISED_TAIL[3:], [radius * 1.12, radius * 1.12, radius * 0.85], tip)
    return (tube(RAISED_TAIL[:4], radius, fur) + end).shaded(0.2, 0.3)


def short_tail(fur: str) -> Shape:
    path = [(0, 0.23, -0.17), (0.02, 0.24, -0.33), (0.1, 0.33, -0.45), (0.17, 0.45, -0.48)]
    return tube(path, [0.05, 0.058, 0.045, 0.022], fur, 5)


def puff(radius: Point | float, colour: str) -> Shape:
    """The cheapest shape that passes for a ball."""
    return ellipsoid(radius, colour, 8, 4).shaded(0.1, 0.4)


def skirt(colour: str, hem: str) -> Shape:
    flare = lathe([(0.325, 0.2), (0.29, 0.29), (0.235, 0.39)], colour)
    return (flare + lathe([(0.2, 0.17), (0.335, 0.15), (0.325, 0.2)], hem)).scaled(1, 1, DEPTH)


def scarf(colour: str, girth: float = 1) -> Shape:
    return torus(0.2 * girth, 0.062, colour, 10, 4).scaled(1, 1, 1.05).at(y=0.54)


def bow(colour: str, size: float) -> Shape:
    """Faces +Z, `size` from its knot to either end."""
    loop = lathe([(0.1, 0), (0.56, 0.78), (0, 1)], colour, 5).turned(z=-90).scaled(1, 1, 0.55)
    return (loop.paired().shaded(0.15, 0.35) + ellipsoid(0.27, colour, 5, 3).shaded(0.45)).scaled(size)


def dome(radius: float, height: float, colour: str, sides: int = 10) -> Shape:
    """The crown of a hat."""
    profile = [(1, 0), (0.92, 0.5), (0.55, 0.9), (0, 1)]
    return lathe(profile, colour, sides).scaled(radius, height, radius).shaded(0.12, 0.4)
