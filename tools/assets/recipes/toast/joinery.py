"""What the toast shop's props share: its finish, its shadows and its emblem."""

from dataclasses import replace

import numpy as np

from tools.assets.kit.cel import cel, inked
from tools.assets.kit.shape import Piece, Shape, join
from tools.assets.kit.solids import Outline, arc, box, extrusion, plate
from tools.assets.kit.trimmings import laid, oblong, panel

INK = 0.026
_DRIPS = ((-0.24, 0.28), (-0.03, 0.22), (0.2, 0.33))


def outlined(shape: Shape) -> Shape:
    """Cel-shaded, with ink round each solid. Flat marks, small parts and shadows get none."""
    mists = Shape(tuple(piece for piece in shape.pieces if piece.material != "palette"))
    painted = Shape(tuple(piece for piece in shape.pieces if piece.material == "palette"))
    solids = Shape(tuple(piece for piece in painted.pieces if _is_solid(piece)))
    hulls = inked(solids, INK).pieces[len(solids.pieces) :]
    # What sank into the counter would leave the foot without a line.
    raised = [replace(hull, points=np.maximum(hull.points, (-np.inf, INK, -np.inf))) for hull in hulls]
    return cel(painted + Shape(tuple(raised))) + mists


def _is_solid(piece: Piece) -> bool:
    spread = np.linalg.svd(piece.points - piece.points.mean(axis=0), compute_uv=False)
    return bool(spread[2] > 1e-4 and np.sort(np.ptp(piece.points, axis=0))[1] > 0.21)


def block(width: float, height: float, depth: float, colour: str, radius: float = 0.06) -> Shape:
    """Stands on the origin."""
    return box((width, height, depth), colour, radius).at(y=height / 2)


def slab(width: float, depth: float, height: float, colour: str, radius: float = 0.25) -> Shape:
    """Lies on the origin, with round corners and a soft edge."""
    solid = extrusion(oblong(width, depth, radius, 4), height, colour, min(0.04, height / 3))
    return laid(solid, height / 2)


def disc(radius: float, colour: str) -> Shape:
    """Flat, facing +Z, and with enough sides to look round from close by."""
    return plate(arc(radius, steps=10 if radius < 0.1 else 18), colour)


def patch(width: float, depth: float, height: float, colour: str, radius: float = 0) -> Shape:
    """Paint on a level surface at that height."""
    return laid(plate(oblong(width, depth, radius, 4), colour), height + 0.006)


def shadow(width: float, depth: float, radius: float = 0.3) -> Shape:
    """Hard-edged, and thrown to the right, away from the cel material's light."""
    outline = oblong(width, depth, min(radius, width / 2.01, depth / 2.01), 5)
    return laid(plate(outline, "shadow"), 0.02).at(0.1, 0, 0.09).shaded(0.22).made_of("palette_mist")


def round_shadow(radius: float) -> Shape:
    return shadow(radius * 2, radius * 2, radius)


def loaf_outline(size: float) -> Outline:
    """A slice of bread, about the origin."""
    shoulder = [(0.29 + x, 0.27 + y) for x, y in arc(0.23, -55, 90, 7)]
    half = [(0.34, -0.5), (0.4, -0.48), (0.42, -0.42), *shoulder]
    return [(x * size, y * size) for x, y in [*half, (0, 0.52), *((-x, y) for x, y in reversed(half))]]


def mascot(size: float) -> Shape:
    """The shop's emblem, flat and facing +Z: a smiling toast under melting cheese."""
    bread = plate(loaf_outline(1), "crust") + plate(loaf_outline(0.84), "butter").at(z=0.01)
    drips = join(panel(0.14, drop, "cheddar", 0.069).at(x, 0.36 - drop / 2) for x, drop in _DRIPS)
    cheese = (panel(0.7, 0.2, "cheddar", 0.09).at(y=0.31) + drips).at(z=0.02)
    face = (disc(0.042, "ink").at(0.16, -0.08) + disc(0.055, "salmon").at(0.26, -0.18)).paired()
    mouth = plate(arc(0.075, 180, 360, 5), "ketchup").at(y=-0.15)
    return (bread + cheese + (face + mouth).at(z=0.02)).scaled(size, size, 1).shaded(0.1)
