"""Small things that many props share: outlines, panels, glows, contact shadows and striped cloth."""

import math

import numpy as np

from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import Outline, arc, ellipsoid, lathe, plate, sheet

BACK = (0.0, 0.0, -1.0)
FRONT = (0.0, 0.0, 1.0)
UP = (0.0, 1.0, 0.0)
DOWN = (0.0, -1.0, 0.0)


def oblong(width: float, height: float, radius: float = 0, steps: int = 3) -> Outline:
    """About the origin, with rounded corners if it has a radius."""
    signs = ((1, 1), (-1, 1), (-1, -1), (1, -1))
    if not radius:
        return [(x * width / 2, y * height / 2) for x, y in signs]
    return [
        (right * (width / 2 - radius) + x, up * (height / 2 - radius) + y)
        for corner, (right, up) in enumerate(signs)
        for x, y in arc(radius, 90 * corner, 90 * corner + 90, steps)
    ]


def archway(width: float, height: float, steps: int = 8) -> Outline:
    """Stands on the origin, with a round top."""
    top = [(x, y + height - width / 2) for x, y in arc(width / 2, 0, 180, steps)]
    return [(-width / 2, 0), (width / 2, 0), *top]


def scalloped(radius: float, lobes: int, depth: float, steps: int = 4) -> Outline:
    """A circle with a petalled edge."""
    circle = arc(1, steps=lobes * steps)
    reaches = [radius - depth * (1 - math.sin(math.pi * (n % steps) / steps)) for n in range(len(circle))]
    return [(x * reach, y * reach) for (x, y), reach in zip(circle, reaches, strict=True)]


def panel(width: float, height: float, colour: str, radius: float = 0) -> Shape:
    """A flat oblong that faces +Z."""
    return plate(oblong(width, height, radius, 2), colour)


def dot(radius: float, colour: str, sides: int = 8) -> Shape:
    return plate(arc(radius, steps=sides), colour)


def laid(shape: Shape, height: float = 0) -> Shape:
    """What faced +Z, now lying on the ground."""
    return shape.turned(x=-90).at(y=height)


def bead(radius: float, colour: str) -> Shape:
    """The cheapest thing that passes for a ball."""
    return ellipsoid(radius, colour, 5, 3)


def paw(size: float, colour: str) -> Shape:
    """A flat paw print."""
    pad = dot(0.3, colour, 10).scaled(1.1, 0.85, 1).at(y=-0.16)
    toes = dot(0.125, colour).at(0.15, 0.3) + dot(0.115, colour).at(0.39, 0.1)
    return (pad + toes.paired()).scaled(size).shaded(0.25)


def heart(size: float, colour: str) -> Shape:
    half = [(0.42, -0.02), (0.5, 0.2), (0.4, 0.4), (0.2, 0.44)]
    return plate([(0, -0.45), *half, (0, 0.25), *((-x, y) for x, y in reversed(half))], colour).scaled(size)


def halo(radius: float, strength: float = 0.6) -> Shape:
    """A soft disc of lamplight that faces +Z."""
    return _fading_disc("halo", 1 - math.sqrt(strength)).turned(x=90).scaled(radius)


def bulb(radius: float, sides: int = 5, rings: int = 3) -> Shape:
    """Bright whatever the light."""
    return ellipsoid(radius, "halo", sides, rings).shaded(0).made_of("palette_mist")


def contact_shadow(across: float, deep: float | None = None, height: float = 0.035) -> Shape:
    """The dimness under a thing, which seats it on the ground even where no sun reaches."""
    return _fading_disc("shadow", 0).scaled(across, 1, deep or across).at(y=height)


def canopy(
    width: float, depth: float, drop: float, stripes: int, colours: tuple[str, str], hem_steps: int = 6
) -> Shape:
    """Striped cloth that leaves a wall at the origin, swells towards +Z and ends in scallops."""
    stripe = width / stripes
    curve = [(depth * x, drop * (y - 1)) for x, y in ((1, 0), (0.93, 0.3), (0.6, 0.68), (0, 1))]
    rows = [[(x * stripe / 2, y, z) for x in (-1, 1)] for z, y in curve]
    hem = [(x, y * 0.75) for x, y in arc(stripe / 2, 180, 360, hem_steps)]

    def strip(colour: str) -> Shape:
        cloth = sheet(rows, colour).shaded(0.1, 0.3)
        return cloth + plate(hem, colour).shaded(0.3, 0.4).at(0, -drop, depth)

    side = plate([(0, -drop), *curve], colours[0]).turned(y=-90).at(x=-width / 2)
    lining = sheet([[(x * width / 2, y, z) for x in (1, -1)] for z, y in curve], colours[0]).shaded(0.5)
    strips = join(strip(colours[n % 2]).at(x=(n + 0.5) * stripe - width / 2) for n in range(stripes))
    return strips + side.paired() + lining


def _fading_disc(mist: str, middle: float) -> Shape:
    disc = lathe([(1, 0), (0, 0)], mist, 12)
    faded = disc.shaded_by(lambda points: middle + (1 - middle) * np.hypot(points[:, 0], points[:, 2]))
    return faded.made_of("palette_mist")
