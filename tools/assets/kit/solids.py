"""The solids that every model is put together from. All are smooth, and painted by palette name."""

import math
from collections.abc import Sequence
from itertools import pairwise

import mapbox_earcut
import numpy as np

from tools.assets.kit.shape import Faces, Floats, Piece, Point, Shape, face_normals, smooth_normals, unit

Outline = Sequence[tuple[float, float]]

_CREASE = math.cos(math.radians(62))
"""An outline that turns by more than this keeps its edge."""


def box(size: Point, colour: str, radius: float = 0.03, steps: int = 1) -> Shape:
    """A rounded box about the origin: 44 triangles at 1 step, 108 at 2, 204 at 3; 12 with radius 0."""
    half = np.array(size, dtype=float) / 2
    if radius == 0:
        x, y, z = size
        return extrusion([(-x / 2, -y / 2), (x / 2, -y / 2), (x / 2, y / 2), (-x / 2, y / 2)], z, colour)
    radius = min(radius, float(half.min()))
    quarter = [step * math.pi / 2 / steps for step in range(steps + 1)]
    rows = [(angle - math.pi / 2, -1) for angle in quarter] + [(angle, 1) for angle in quarter]
    corners = ((1, 1), (1, -1), (-1, -1), (-1, 1))
    columns = [(a + turn * math.pi / 2, *signs) for turn, signs in enumerate(corners) for a in quarter]
    normals = np.array([_direction(rise, turn) for rise, _ in rows for turn, _, _ in columns])
    signs = np.array([(x, y, z) for _, y in rows for _, x, z in columns])
    width, last = len(columns), len(normals) - len(columns)
    a, b, c, d = range(0, width, steps + 1)
    lids = [(a, c, b), (a, d, c), (last + a, last + b, last + c), (last + a, last + c, last + d)]
    faces = np.vstack([_grid(len(rows), width), lids])
    return _shape(signs * (half - radius) + normals * radius, normals, faces, colour)


def lathe(profile: Outline, colour: str, sides: int = 12) -> Shape:
    """(radius, height) points spun round Y. List them from the bottom, up the outside, then down inside."""
    spots, slopes = _creased(profile, closed=False)
    turns = [2 * math.pi * side / sides for side in range(sides)]

    def spun(rows: Floats) -> Floats:
        return np.array([(out * math.sin(a), up, out * math.cos(a)) for out, up in rows for a in turns])

    return _shape(spun(spots), spun(slopes), _grid(len(spots), sides), colour)


def cylinder(radius: float, height: float, colour: str, sides: int = 12, bevel: float = 0) -> Shape:
    """Stands on the origin. A bevel softens its upper rim."""
    rim = [(radius, height - bevel), (radius - bevel, height)] if bevel else [(radius, height)]
    return lathe([(0, 0), (radius, 0), *rim, (0, height)], colour, sides)


def ellipsoid(radii: Point | float, colour: str, sides: int = 10, rings: int = 6) -> Shape:
    """About the origin, with 2 * sides * (rings - 1) triangles."""
    rises = [math.pi * (ring / rings - 0.5) for ring in range(rings + 1)]
    points = np.array([_direction(a, 2 * math.pi * side / sides) for a in rises for side in range(sides)])
    ball = _shape(points, points, _grid(rings + 1, sides), colour)
    return ball.scaled(*radii) if isinstance(radii, tuple) else ball.scaled(radii)


def tube(path: Sequence[Point], radius: float | Sequence[float], colour: str, sides: int = 6) -> Shape:
    """Follows a path, with one radius or one for each point. Its ends close in blunt tips."""
    spine = np.array(path, dtype=float)
    radii = np.broadcast_to(np.array(radius, dtype=float), len(spine))
    legs = unit(np.diff(spine, axis=0))
    headings = unit(np.vstack([legs[:1], legs[:-1] + legs[1:], legs[-1:]]))
    across = np.eye(3)[np.argmin(np.abs(headings[0]).round(6))]
    turns = np.arange(sides)[:, None] * 2 * math.pi / sides
    hoops = []
    for heading in headings:
        across = unit(across - heading * (across @ heading))
        hoops.append(np.cos(turns) * across + np.sin(turns) * np.cross(heading, across))
    start, end = np.tile(-headings[0], (sides, 1)), np.tile(headings[-1], (sides, 1))
    skin = [centre + hoop * size for centre, hoop, size in zip(spine, hoops, radii, strict=True)]
    points = np.vstack([spine[0] + start * radii[0] / 2, *skin, spine[-1] + end * radii[-1] / 2])
    return _shape(points, np.vstack([start, *hoops, end]), _grid(len(spine) + 2, sides), colour)


def torus(radius: float, thickness: float, colour: str, sides: int = 12, rings: int = 6) -> Shape:
    """A ring lying flat about the origin; `thickness` is the radius of its cross-section."""
    angles = [2 * math.pi * ring / rings for ring in range(rings + 1)]
    normals = np.array([_direction(a, 2 * math.pi * side / sides) for a in angles for side in range(sides)])
    centres = np.tile(normals[:sides] * radius, (rings + 1, 1))
    return _shape(centres + normals * thickness, normals, _grid(rings + 1, sides), colour)


def plate(outline: Outline, colour: str) -> Shape:
    """A flat (x, y) outline that faces +Z and has no back: the cheapest way to paint a mark."""
    return _filled([outline], colour)


def border(outline: Outline, hole: Outline, colour: str) -> Shape:
    """A plate with a hole, where something else would hide it: hidden pixels are still paid for."""
    return _filled([outline, hole], colour)


def extrusion(outline: Outline, depth: float, colour: str, bevel: float = 0) -> Shape:
    """An (x, y) outline given depth about Z = 0. A bevel rounds the edges of both faces."""
    flat = _anticlockwise(outline)
    rim, slopes = _creased(flat.tolist(), closed=True)
    face = flat
    levels = [(rim, slopes, -depth / 2, 0.0), (rim, slopes, depth / 2, 0.0)]
    if bevel:
        outward = _outward(np.roll(flat, -1, axis=0) - flat)
        mitres = unit(outward + np.roll(outward, 1, axis=0))
        face = flat - mitres * bevel / np.maximum((mitres * outward).sum(axis=1, keepdims=True), 0.5)
        inner = face[[int(np.argmin(np.abs(flat - spot).sum(axis=1))) for spot in rim]]
        levels = [(rim, slopes, side * (depth / 2 - bevel), 0.0) for side in (-1, 1)]
        levels = [(inner, 0 * slopes, -depth / 2, -1.0), *levels, (inner, 0 * slopes, depth / 2, 1.0)]
    points = np.vstack([np.column_stack([spots, np.full(len(rim), z)]) for spots, _, z, _ in levels])
    normals = np.vstack([np.column_stack([out, np.full(len(rim), z)]) for _, out, _, z in levels])
    front = plate(face.tolist(), colour).at(z=depth / 2)
    parts = (_shape(points, normals, _grid(len(levels), len(rim)), colour), front, front.scaled(1, 1, -1))
    return _welded([part.pieces[0] for part in parts])


def sheet(rows: Sequence[Sequence[Point]], colour: str) -> Shape:
    """One side of a surface through a grid of points; seen with rows going up and points going right."""
    points = np.array(rows, dtype=float).reshape(-1, 3)
    faces = _grid(len(rows), len(rows[0]), wraps=False)
    return _shape(points, smooth_normals(points, faces), faces, colour)


def arc(radius: float, start: float = 0, end: float = 360, steps: int = 12) -> list[tuple[float, float]]:
    """Points on a circle, for outlines and paths. Degrees run anticlockwise from +X."""
    count = steps if abs(end - start) == 360 else steps + 1
    angles = [math.radians(start + (end - start) * step / steps) for step in range(count)]
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


def _filled(outlines: Sequence[Outline], colour: str) -> Shape:
    flat = np.vstack([_anticlockwise(outline) for outline in outlines])
    ends = np.cumsum([len(outline) for outline in outlines], dtype=np.uint32)
    faces = np.array(mapbox_earcut.triangulate_float64(flat, ends), dtype=np.int64).reshape(-1, 3)
    points = np.column_stack([flat, np.zeros(len(flat))])
    return _shape(points, np.tile((0.0, 0.0, 1.0), (len(flat), 1)), faces, colour)


def _direction(rise: float, turn: float) -> Point:
    return math.cos(rise) * math.sin(turn), math.sin(rise), math.cos(rise) * math.cos(turn)


def _grid(rows: int, columns: int, wraps: bool = True) -> Faces:
    faces = []
    for low, high in pairwise(range(0, rows * columns, columns)):
        for left in range(columns if wraps else columns - 1):
            right = (left + 1) % columns
            faces += [(low + left, low + right, high + right), (low + left, high + right, high + left)]
    return np.array(faces, dtype=np.int64)


def _shape(points: Floats, normals: Floats, faces: Faces, colour: str) -> Shape:
    has_area = np.linalg.norm(face_normals(points, faces), axis=1) > 1e-10
    return Shape((Piece(points, normals, faces[has_area], colour),))


def _welded(pieces: Sequence[Piece]) -> Shape:
    starts = np.cumsum([0, *(len(piece.points) for piece in pieces[:-1])])
    faces = np.vstack([piece.faces + start for piece, start in zip(pieces, starts, strict=True)])
    points, normals = np.vstack([p.points for p in pieces]), np.vstack([p.normals for p in pieces])
    return _shape(points, normals, faces, pieces[0].colour)


def _anticlockwise(outline: Outline) -> Floats:
    flat = np.array(outline, dtype=float)
    area = np.sum(flat[:, 0] * np.roll(flat[:, 1], -1) - flat[:, 1] * np.roll(flat[:, 0], -1))
    return flat if area > 0 else flat[::-1].copy()


def _outward(edges: Floats) -> Floats:
    return unit(np.column_stack([edges[:, 1], -edges[:, 0]]))


def _creased(outline: Outline, closed: bool) -> tuple[Floats, Floats]:
    """An outline's points and normals, with each sharp corner doubled so that it stays sharp."""
    flat = np.array(outline, dtype=float)
    edges = np.roll(flat, -1, axis=0) - flat
    if not closed:
        edges[-1] = edges[-2]
    after = _outward(edges)
    before, lengths = np.roll(after, 1, axis=0), np.linalg.norm(edges, axis=1)
    if not closed:
        before[0] = after[0]
    spots, slopes = [], []
    for index, spot in enumerate(flat):
        # Weighing by length keeps a broad face flat beside a narrow bevel.
        blend = unit(before[index] * lengths[index - 1] + after[index] * lengths[index])
        sharp = before[index] @ after[index] < _CREASE
        for slope in (before[index], after[index]) if sharp else (blend,):
            spots.append(spot)
            slopes.append(slope)
    return np.array(spots), np.array(slopes)
