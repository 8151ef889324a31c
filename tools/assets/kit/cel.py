"""The cel-shaded look: flat colours, and an outline that is part of the model and so costs no draw call."""

from dataclasses import replace

import numpy as np

from tools.assets.kit.palette import TRUE_SHADE
from tools.assets.kit.shape import Floats, Piece, Shape, face_normals, unit


def cel(shape: Shape) -> Shape:
    """Drawn with the cel material, in flat colour wherever it has not been shaded by hand."""

    def flat(piece: Piece) -> Piece:
        shades = np.full(len(piece.points), TRUE_SHADE) if piece.shades is None else piece.shades
        return replace(piece, shades=shades)

    return Shape(tuple(flat(piece) for piece in shape.pieces)).made_of("cel")


def inked(shape: Shape, width: float = 0.02, colour: str = "chocolate") -> Shape:
    """Closed solids with an outline: a larger copy of each, inside out. It doubles their triangles."""

    def hull(piece: Piece) -> Piece:
        points = piece.points + _outwards(piece) * width
        upwards = np.tile((0.0, 1.0, 0.0), (len(points), 1))
        return Piece(points, upwards, piece.faces[:, ::-1], colour, piece.material)

    return shape + Shape(tuple(hull(piece) for piece in shape.pieces))


def _outwards(piece: Piece) -> Floats:
    """One direction for all the points at one place, so that the outline does not split at a sharp edge."""
    places = np.unique(piece.points.round(5) + 0.0, axis=0, return_inverse=True)[1].ravel()
    facing = unit(face_normals(piece.points, piece.faces))
    sums = np.zeros_like(piece.points)
    for corner in range(3):
        here, after, before = (piece.points[piece.faces[:, (corner + step) % 3]] for step in range(3))
        angles = np.arccos(np.clip((unit(after - here) * unit(before - here)).sum(axis=1), -1, 1))
        np.add.at(sums, places[piece.faces[:, corner]], facing * angles[:, None])
    return unit(sums[places])
