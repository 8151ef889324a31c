"""Markings on a curved surface: patches of fur, eyes, stripes, buttons."""

import math
from dataclasses import replace

import numpy as np

from tools.assets.kit.shape import Floats, Piece, Shape, face_normals, join, unit
from tools.assets.kit.solids import Outline

_LAYER = 0.0015
"""Metres between one patch and the next over it."""
_PROBES = np.array([(1 / 3, 1 / 3, 1 / 3), (0.5, 0.5, 0), (0, 0.5, 0.5), (0.5, 0, 0.5)])
"""A triangle's middle and the middles of its edges, as blends of its corners."""


class Coat:
    """A convex shape, painted as seen from `around` degrees to its left and `above` degrees up.

    Outlines are in the (x, y) of that view, measured from the shape's origin.
    """

    def __init__(self, form: Shape) -> None:
        self._form = Shape(tuple(replace(piece, shades=piece.shading()) for piece in form.pieces))
        self._bare = np.ones(form.triangles, dtype=bool)
        self._patches: list[Shape] = []

    def shape(self) -> Shape:
        """The form with its patches, less the triangles that they hide."""
        ends = np.cumsum([len(piece.faces) for piece in self._form.pieces])
        masks = np.split(self._bare, ends[:-1])
        bare = (replace(p, faces=p.faces[seen]) for p, seen in zip(self._form.pieces, masks, strict=True))
        return Shape(tuple(bare)) + join(self._patches)

    def patch(self, outline: Outline, colour: str, around: float = 0, above: float = 0) -> None:
        """Dyes what lies within a convex, anticlockwise outline. It fits exactly, at any size."""
        corners, facing = self._seen_from(around, above)
        fans = []
        for index in np.flatnonzero(facing):
            inside = _clipped(corners[index], outline)
            fans += [inside[[0, corner - 1, corner]] for corner in range(2, len(inside))]
            if np.array_equal(inside, corners[index]):
                self._bare[index] = False
        if not fans:
            raise ValueError(f"A patch of {colour} misses the shape that it is painted on.")
        rows = np.vstack(fans)
        points = rows[:, :3] + unit(rows[:, 3:6]) * _LAYER * (len(self._patches) + 1)
        faces = np.arange(len(rows)).reshape(-1, 3)
        dyed = Piece(points, unit(rows[:, 3:6]), faces, colour, shades=rows[:, 6])
        self._patches.append(Shape((dyed,)).turned(x=-above, y=around))

    def stamp(self, mark: Shape, around: float = 0, above: float = 0) -> Shape:
        """A small shape laid on the surface, its z becoming height. Cheaper than a patch, and can move."""
        corners, facing = self._seen_from(around, above)
        lift = 0.002 + _LAYER * len(self._patches)
        bulges = [0.0]

        def laid(piece: Piece) -> Piece:
            ground = np.array([_under(point, corners[facing]) for point in piece.points])
            up = unit(ground[:, 3:6])
            # Flat triangles cut through a bulge, so the whole mark rides as high as its worst one needs.
            probes = np.concatenate([blend @ ground[piece.faces][:, :, :3] for blend in _PROBES])
            beneath = np.array([_under(probe, corners[facing]) for probe in probes])
            bulge = max(bulges[-1], ((beneath[:, :3] - probes) * unit(beneath[:, 3:6])).sum(axis=1).max())
            bulges.append(bulge)
            points = ground[:, :3] + up * (piece.points[:, 2:] + lift + bulge)
            normals = unit(up * piece.normals[:, 2:] + piece.normals * (1, 1, 0))
            shades = ground[:, 6] if piece.shades is None else piece.shades
            return replace(piece, points=points, normals=normals, shades=shades)

        return Shape(tuple(laid(piece) for piece in mark.pieces)).turned(x=-above, y=around)

    def _seen_from(self, around: float, above: float) -> tuple[Floats, np.ndarray]:
        """Each triangle's corners (position, normal, shade) in that view, and whether it faces it."""
        pieces = self._form.turned(y=-around).turned(x=above).pieces
        corners = np.vstack([np.column_stack([p.points, p.normals, p.shading()])[p.faces] for p in pieces])
        facing = np.concatenate([unit(face_normals(p.points, p.faces))[:, 2] > 0.001 for p in pieces])
        return corners, facing


def oval(
    x: float, y: float, half_width: float, half_height: float, sides: int = 10, tilt: float = 0
) -> list[tuple[float, float]]:
    turn = complex(math.cos(math.radians(tilt)), math.sin(math.radians(tilt)))
    angles = [math.tau * (side + 0.5) / sides - math.pi / 2 for side in range(sides)]
    spots = [complex(half_width * math.cos(a), half_height * math.sin(a)) * turn for a in angles]
    return [(x + spot.real, y + spot.imag) for spot in spots]


def stroke(path: Outline, width: float) -> list[tuple[float, float]]:
    """The outline of a pen line."""
    spine = np.array(path, dtype=float)
    sideways = unit(np.gradient(spine, axis=0))[:, ::-1] * (width / 2, -width / 2)
    return [(x, y) for x, y in np.vstack([spine + sideways, (spine - sideways)[::-1]])]


def _clipped(polygon: Floats, outline: Outline) -> Floats:
    for (x, y), (next_x, next_y) in zip(outline, [*outline[1:], outline[0]], strict=True):
        depths = (next_x - x) * (polygon[:, 1] - y) - (next_y - y) * (polygon[:, 0] - x) + 1e-9
        kept = []
        for this in range(len(polygon)):
            following = (this + 1) % len(polygon)
            if depths[this] >= 0:
                kept.append(polygon[this])
            if depths[this] * depths[following] < 0:
                share = depths[this] / (depths[this] - depths[following])
                kept.append(polygon[this] + (polygon[following] - polygon[this]) * share)
        polygon = np.array(kept).reshape(-1, polygon.shape[1])
    return polygon


def _under(point: Floats, triangles: Floats) -> Floats:
    """The surface's position, normal and shade at that (x, y)."""
    rays = triangles[:, :, :2] - point[:2]
    second, third = np.roll(rays, -1, axis=1), np.roll(rays, -2, axis=1)
    shares = second[..., 0] * third[..., 1] - second[..., 1] * third[..., 0]
    shares /= shares.sum(axis=1, keepdims=True)
    best = int(np.argmax(shares.min(axis=1)))
    if shares[best].min() < -0.5:
        raise ValueError(f"A mark at ({point[0]:.2f}, {point[1]:.2f}) lies off the shape it is stamped on.")
    return np.asarray(shares[best] @ triangles[best], dtype=float)
