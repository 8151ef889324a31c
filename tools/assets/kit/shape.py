"""A painted shape, and the ways to place and combine it. Metres, Y up, and a model's front is +Z."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Faces = NDArray[np.int64]
Point = tuple[float, float, float]

_USUAL_SHADES = (0.12, 0.5)


@dataclass(frozen=True)
class Piece:
    """Triangles of one colour, anticlockwise from outside."""

    points: Floats
    normals: Floats
    faces: Faces
    colour: str
    material: str = "palette"
    shades: Floats | None = None

    def shading(self) -> Floats:
        """Each point's place in the swatch: unless set, lighter at the piece's top than at its foot."""
        return _by_height(self.points, *_USUAL_SHADES) if self.shades is None else self.shades


@dataclass(frozen=True)
class Shape:
    """Every method gives a new shape, and `+` joins two."""

    pieces: tuple[Piece, ...] = ()

    def __add__(self, other: Shape) -> Shape:
        return Shape(self.pieces + other.pieces)

    @property
    def triangles(self) -> int:
        return sum(len(piece.faces) for piece in self.pieces)

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> Shape:
        """Moved by this much."""
        return self._each(lambda piece: replace(piece, points=piece.points + np.array((x, y, z))))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> Shape:
        """Turned round the origin, in degrees: about X, then Y, then Z."""
        return self._transformed(_rotation(2, z) @ _rotation(1, y) @ _rotation(0, x))

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> Shape:
        """Scaled from the origin; one number scales evenly, and a negative one mirrors."""
        return self._transformed(np.diag([x, x if y is None else y, x if z is None else z]).astype(float))

    def paired(self) -> Shape:
        """With its mirror image across X = 0."""
        return self + self.scaled(-1, 1, 1)

    def ring(self, count: int) -> Shape:
        """Repeated evenly round the Y axis."""
        return join(self.turned(y=360 * index / count) for index in range(count))

    def warped(self, move: Callable[[Floats], Floats]) -> Shape:
        """With its points (an N x 3 array) moved by a function, and smoothed again."""

        def warp(piece: Piece) -> Piece:
            points = move(piece.points.copy())
            return replace(piece, points=points, normals=smooth_normals(points, piece.faces))

        return self._each(warp)

    def painted(self, colour: str) -> Shape:
        return self._each(lambda piece: replace(piece, colour=colour))

    def shaded(self, top: float, bottom: float | None = None) -> Shape:
        """Each piece shaded from its top to its foot: 0 is lit, 0.25 the true colour, 1 deep shade."""
        foot = top if bottom is None else bottom
        return self.shaded_by(lambda points: _by_height(points, top, foot))

    def shaded_by(self, shade: Callable[[Floats], Floats]) -> Shape:
        """Shaded by a function of its points."""
        return self._each(lambda piece: replace(piece, shades=np.clip(shade(piece.points), 0, 1)))

    def made_of(self, material: str) -> Shape:
        """Drawn with assets/materials/<material>.tres. Each material in a part is one more draw call."""
        return self._each(lambda piece: replace(piece, material=material))

    def without(self, facing: Point) -> Shape:
        """Without the triangles that face this way, as those against a floor or a wall are never seen."""

        def trim(piece: Piece) -> Piece:
            seen = unit(face_normals(piece.points, piece.faces)) @ np.array(facing) < 0.6
            return replace(piece, faces=piece.faces[seen])

        return self._each(trim)

    def _each(self, change: Callable[[Piece], Piece]) -> Shape:
        return Shape(tuple(change(piece) for piece in self.pieces))

    def _transformed(self, matrix: Floats) -> Shape:
        mirrors = np.linalg.det(matrix) < 0
        return self._each(
            lambda piece: replace(
                piece,
                points=piece.points @ matrix.T,
                normals=unit(piece.normals @ np.linalg.inv(matrix)),
                faces=piece.faces[:, ::-1] if mirrors else piece.faces,
            )
        )


def join(shapes: Iterable[Shape]) -> Shape:
    return Shape(tuple(piece for shape in shapes for piece in shape.pieces))


def unit(vectors: Floats) -> Floats:
    lengths: Floats = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return vectors / np.maximum(lengths, 1e-12)


def face_normals(points: Floats, faces: Faces) -> Floats:
    """As long as twice each triangle's area."""
    first, second, third = (points[faces[:, corner]] for corner in range(3))
    return np.asarray(np.cross(second - first, third - first), dtype=float)


def smooth_normals(points: Floats, faces: Faces) -> Floats:
    sums = np.zeros_like(points)
    for corner in range(3):
        np.add.at(sums, faces[:, corner], face_normals(points, faces))
    return unit(sums)


def _by_height(points: Floats, top: float, bottom: float) -> Floats:
    heights = points[:, 1]
    span = float(np.ptp(heights))
    if span < 1e-6:
        return np.full(len(points), (top + bottom) / 2)
    return bottom + (top - bottom) * (heights - float(heights.min())) / span


def _rotation(axis: int, degrees: float) -> Floats:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    first, second = (axis + 1) % 3, (axis + 2) % 3
    matrix = np.eye(3)
    matrix[first, first] = matrix[second, second] = cos
    matrix[first, second], matrix[second, first] = -sin, sin
    return matrix
