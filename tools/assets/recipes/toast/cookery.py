"""What the toast shop's food is cut from. A layer lies on the origin, and a slice of bread reaches 0.7."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from tools.assets.kit.cel import cel, inked
from tools.assets.kit.shape import Floats, Shape, join
from tools.assets.kit.solids import Outline, arc, extrusion, lathe, plate
from tools.assets.kit.trimmings import laid

INK = 0.022
_GOLDEN_ANGLE = 137.5

Rim = Callable[[Floats], Floats]
"""Gives a length for each angle round the middle, in radians."""


def dished(solids: Shape, marks: Shape | None = None) -> Shape:
    """Cel-shaded, with ink round the solids and none round the marks."""
    hulls = inked(solids, INK).pieces[len(solids.pieces) :]
    # What sank into the layer below would leave the foot without a line.
    raised = [replace(hull, points=np.maximum(hull.points, (-np.inf, 0.012, -np.inf))) for hull in hulls]
    return cel(solids + Shape(tuple(raised)) + (marks or Shape()))


def pad(
    rim: Rim, height: float, colour: str, sides: int = 16, frill: Rim | None = None, bends: bool = False
) -> Shape:
    """A soft slice. A frill lifts its edge, and one that bends has the points to hang over a crust."""
    top = [(0.9, height), (0.76, height)] if bends else [(0.76, height)]
    profile = [(0, 0), *([(0.76, 0)] if bends else []), (1, 0), (1, height * 0.8), *top, (0, height)]

    def spread(points: Floats) -> Floats:
        angles = np.arctan2(points[:, 0], points[:, 2])
        if frill is not None:
            points[:, 1] += frill(angles) * (np.hypot(points[:, 0], points[:, 2]) > 0.95)
        points[:, [0, 2]] *= rim(angles)[:, None]
        return points

    return lathe(profile, colour, sides).warped(spread)


def lobed(radius: float, lobes: int = 0, depth: float = 0) -> Rim:
    return lambda angles: radius + depth * np.cos(lobes * angles + 0.6)


def diamond(radius: float) -> Rim:
    """A square with its corners on the axes, where they hang over a slice of bread."""
    return lambda angles: np.minimum(
        radius / (np.abs(np.sin(angles)) + np.abs(np.cos(angles))), radius * 0.96
    )


def cutout(outline: Outline, height: float, colour: str, bevel: float = 0) -> Shape:
    return laid(extrusion(outline, height, colour, bevel), height / 2)


def mark(outline: Outline, height: float, colour: str) -> Shape:
    """Paint on a level surface at that height."""
    return laid(plate(outline, colour), height + 0.005)


def spot(width: float, depth: float, height: float, colour: str, sides: int = 8) -> Shape:
    return mark(arc(1, steps=sides), height, colour).scaled(width, 1, depth)


def strewn(shapes: list[Shape], count: int, radius: float) -> Shape:
    """Evenly over a disc, as a sunflower's seeds are, taking the shapes in turn."""
    return join(
        shapes[index % len(shapes)]
        .turned(y=67 * index)
        .at(x=radius * math.sqrt((index + 0.5) / count))
        .turned(y=_GOLDEN_ANGLE * index)
        for index in range(count)
    )
