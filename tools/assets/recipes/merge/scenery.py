"""What the restaurants' props share: their finish, their timber and their decay."""

from dataclasses import replace
from itertools import product
from random import Random

import numpy as np

from tools.assets.kit.cel import cel, inked
from tools.assets.kit.palette import TRUE_SHADE, colour_of
from tools.assets.kit.shape import Piece, Point, Shape, face_normals, join, unit
from tools.assets.kit.solids import Outline, arc, box, ellipsoid, extrusion, plate, tube
from tools.assets.kit.trimmings import laid, oblong, panel

INK = 0.032
SEAT = 0.35
TABLE_TOP = 0.62
_TOWARDS_CAMERA = unit(np.array((0.0, 1.0, 1.0)))
_DUST = np.array((186, 168, 148))
_FADED = (
    *("sand", "stone", "pebble", "fur_sable", "wheat", "wood", "rye", "paving_rose"),
    *("steel", "fur_smoke", "iron", "mould", "seafoam", "cabbage"),
)
"""The swatches that a dusty colour may become."""


def finished(shape: Shape) -> Shape:
    """Cel-shaded and outlined, without the faces that the fixed camera never sees.

    Flat marks, small parts and whatever is `cel` already get no outline.
    """
    mists = Shape(tuple(piece for piece in shape.pieces if piece.material == "palette_mist"))
    painted = Shape(tuple(piece for piece in shape.pieces if piece.material != "palette_mist"))
    lines = Shape(tuple(_outline(piece) for piece in painted.pieces if _wants_outline(piece)))
    return Shape(tuple(_near_side(piece) for piece in cel(painted + lines).pieces)) + mists


def _wants_outline(piece: Piece) -> bool:
    is_flat = np.linalg.svd(piece.points - piece.points.mean(axis=0), compute_uv=False)[2] < 1e-4
    _, middle, longest = np.sort(np.ptp(piece.points, axis=0))
    return bool(piece.material == "palette" and not is_flat and middle > 0.1 and longest > 0.27)


def _outline(piece: Piece) -> Piece:
    hull = inked(Shape((piece,)), INK).pieces[1]
    # What sank into the floor would leave the foot without a line.
    floor = INK if abs(piece.points[:, 1].min()) < 0.01 else -np.inf
    return replace(hull, points=np.maximum(hull.points, (-np.inf, floor, -np.inf)))


def _near_side(piece: Piece) -> Piece:
    facing = unit(face_normals(piece.points, piece.faces)) @ _TOWARDS_CAMERA
    return replace(piece, faces=piece.faces[facing > -0.3])


def dusty(shape: Shape) -> Shape:
    """With every colour faded, so that only a hint of it is left."""

    def faded(piece: Piece) -> Piece:
        wanted = colour_of(piece.colour, TRUE_SHADE) * np.array(0.42) + _DUST * 0.5
        choices = product(_FADED, (0.25, 0.4, 0.55, 0.7))
        colour, shade = min(choices, key=lambda choice: float(np.square(colour_of(*choice) - wanted).sum()))
        return replace(piece, colour=colour, shades=np.full(len(piece.points), shade))

    return Shape(tuple(piece if piece.material == "palette_mist" else faded(piece) for piece in shape.pieces))


def sunlit(shape: Shape) -> Shape:
    """At its full brightness whichever way it faces, as suits glass, lamps and white paint."""
    upwards = (0.0, 1.0, 0.0)
    return Shape(tuple(replace(p, normals=np.tile(upwards, (len(p.points), 1))) for p in shape.pieces))


def block(width: float, height: float, depth: float, colour: str, radius: float = 0.05) -> Shape:
    """Stands on the origin."""
    return box((width, height, depth), colour, radius).at(y=height / 2)


def slat(width: float, height: float, depth: float, colour: str) -> Shape:
    """A block too thin for round edges to show."""
    return block(width, height, depth, colour, 0)


def slab(outline: Outline, height: float, colour: str) -> Shape:
    """An (x, z) outline that lies on the origin."""
    return laid(extrusion([(x, -z) for x, z in outline], height, colour), height / 2)


def patch(outline: Outline, colour: str, height: float) -> Shape:
    """An (x, z) outline painted on a level surface."""
    return laid(plate([(x, -z) for x, z in outline], colour), height)


def rod(start: Point, end: Point, radius: float, colour: str) -> Shape:
    return tube([start, end], radius, colour, 4)


def ball(radius: float, colour: str) -> Shape:
    return ellipsoid(radius, colour, 8, 4)


def stroke(points: Outline, width: float, colour: str) -> Shape:
    """A painted line that faces +Z."""
    spine = np.array(points, dtype=float)
    across = unit(np.gradient(spine, axis=0))[:, ::-1] * (-width / 2, width / 2)
    return plate([*(spine + across).tolist(), *(spine - across)[::-1].tolist()], colour)


def stain(radius: float, seed: int, corners: int = 9) -> Outline:
    chance = Random(seed)
    reaches = [chance.uniform(0.65, 1.1) for _ in range(corners)]
    return [(x * far, y * far * 0.7) for (x, y), far in zip(arc(radius, steps=corners), reaches, strict=True)]


def crack(length: float) -> Shape:
    """Runs down from the origin, facing +Z."""
    left = [(-0.06, 0), (0.07, -0.3), (-0.11, -0.58), (0.06, -1)]
    return plate([*left, (-0.02, -0.59), (0.18, -0.29), (0.07, 0)], "espresso").scaled(length)


def cobweb(size: float) -> Shape:
    """Hangs in a corner at the origin, down and to the right."""
    spokes = join(stroke([(0, 0), tip], 0.035, "linen") for tip in arc(size, -85, -5, 3))
    return spokes + join(stroke(arc(size * reach, -85, -5, 3), 0.03, "linen") for reach in (0.45, 0.8))


def boarded(width: float) -> Shape:
    """Two planks nailed crosswise about the origin."""
    plank = box((width, 0.2, 0.05), "fur_sable", 0)
    return plank.turned(z=24).shaded(0.6) + plank.turned(z=-18).at(z=0.07)


def steam(size: float) -> Shape:
    puffs = ((0, 0, 0.5), (0.5, 0.7, 0.38), (0.1, 1.35, 0.27))
    return cel(join(ellipsoid(r, "white", 7, 4).at(x, y) for x, y, r in puffs).scaled(size))


def picture(width: float, height: float, frame: str, ground: str) -> Shape:
    """About the origin, to be painted on at a depth of 0.06."""
    return box((width, height, 0.08), frame, 0) + panel(width - 0.14, height - 0.14, ground).at(z=0.05)


def shadow(width: float, depth: float) -> Shape:
    """Hard-edged, and thrown to the right, away from the cel material's light."""
    outline = oblong(width, depth, min(width, depth) / 2.1, 3)
    return patch(outline, "shadow", 0.026).at(0.08, 0, 0.08).shaded(0.25).made_of("palette_mist")


def seated(seat: Shape, turn: float = 65) -> Shape:
    """A seat that faces +Z, put on both sides of a table and turned towards it and the camera."""
    return seat.turned(y=-turn).at(0.85, 0, -0.2).paired()
