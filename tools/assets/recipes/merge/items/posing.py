"""Poses an item for the board's camera, which looks down at 45° and never turns."""

import math
from dataclasses import replace

import numpy as np

from tools.assets.kit.cel import cel, inked
from tools.assets.kit.shape import Piece, Point, Shape, face_normals, unit
from tools.assets.kit.solids import Outline, arc, box, plate, tube

MOST = 540
"""Triangles, with the outline. Sixty-three items share the board's budget."""

_PITCH = 45
_INK = 0.028
_RISE = 0.1
"""How far above its origin an item's middle is seen."""
_SWAY = 22
"""Degrees that an item may turn before its open back shows."""


def held_up(solid: Shape, marks: Shape, size: float, roll: float = 0) -> Shape:
    """A long or flat thing, drawn facing +Z, shown face on and leaning `roll` degrees to the right."""

    def pose(shape: Shape) -> Shape:
        return shape.turned(z=-roll).turned(y=-12).turned(x=14)

    return _finished(pose(solid), pose(marks), size)


def stood(solid: Shape, marks: Shape, size: float, turn: float = 0, pitch: float = 26) -> Shape:
    """An upright thing, leaning back so that it is seen from only `pitch` degrees above."""

    def pose(shape: Shape) -> Shape:
        return shape.turned(y=turn).turned(x=pitch)

    return _finished(pose(solid), pose(marks), size)


def block(size: Point, colour: str, at: Point = (0, 0, 0), radius: float = 0) -> Shape:
    return box(size, colour, radius).at(*at)


def rod(path: Outline, radius: float | list[float], colour: str, sides: int = 6) -> Shape:
    """A tube along (x, y) points."""
    return tube([(x, y, 0) for x, y in path], radius, colour, sides)


def patch(width: float, height: float, colour: str) -> Shape:
    x, y = width / 2, height / 2
    return plate([(-x, -y), (x, -y), (x, y), (-x, y)], colour)


def spot(radius: float, colour: str, sides: int = 8) -> Shape:
    return plate(arc(radius, steps=sides), colour)


def star(outer: float, inner: float, points: int) -> Outline:
    radii = [outer, inner] * points
    return [(r * y, r * x) for r, (x, y) in zip(radii, arc(1, steps=2 * points), strict=True)]


def _finished(solid: Shape, marks: Shape, size: float) -> Shape:
    """From the camera's own axes: `size` metres across, outlined, and standing on the ground."""
    points = np.vstack([piece.points for piece in (solid + marks).pieces])
    low, high = points.min(axis=0), points.max(axis=0)
    scale = (size - 2 * _INK) / float((high - low)[:2].max())

    def fitted(shape: Shape) -> Shape:
        return shape.at(*(-(low + high) / 2)).scaled(scale).at(y=_RISE)

    whole = inked(fitted(solid), _INK) + fitted(marks)
    seen = Shape(tuple(_seen_side(piece) for piece in whole.pieces)).turned(x=-_PITCH)
    lowest = min(float(piece.points[piece.faces, 1].min()) for piece in seen.pieces if len(piece.faces))
    # Sliding towards the camera lifts it without moving it on the screen.
    return cel(seen.at(0, -lowest, -lowest / math.tan(math.radians(_PITCH))))


def _seen_side(piece: Piece) -> Piece:
    """Leaving out the back saves a third of the triangles."""
    facing = unit(face_normals(piece.points, piece.faces))[:, 2]
    return replace(piece, faces=piece.faces[facing > -math.sin(math.radians(_SWAY))])
