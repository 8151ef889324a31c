"""Heads, and the features on them. All are drawn about the middle of the head."""

import numpy as np

from tools.assets.kit.coat import Coat, oval, stroke
from tools.assets.kit.shape import Floats, Point, Shape, join
from tools.assets.kit.solids import arc, ellipsoid, lathe, plate
from tools.assets.recipes.animals.rig import EYE_LEVEL, Animal


def skull(
    fur: str,
    half: Point = (0.42, 0.33, 0.33),
    squareness: float = 3.3,
    jowls: float = 0.07,
    grid: tuple[int, int] = (24, 11),
) -> Shape:
    """A soft cube. `squareness` 2 is a ball, and `jowls` widens it towards the chin."""

    def mould(points: Floats) -> Floats:
        points /= ((np.abs(points) ** squareness).sum(axis=1, keepdims=True)) ** (1 / squareness)
        points[:, 0] *= 1 - jowls * points[:, 1]
        return points * half

    return ellipsoid(1, fur, *grid).warped(mould).shaded(0.18, 0.42)


def dot(x: float, y: float, half_width: float, half_height: float, colour: str, sides: int = 8) -> Shape:
    return plate(oval(x, y, half_width, half_height, sides), colour)


def add_eyes(
    animal: Animal,
    face: Coat,
    apart: float = 0.185,
    size: float = 1,
    iris: str = "",
    line: str = "eye",
    is_gentle: bool = False,
) -> None:
    """Open eyes, and the laughing eyes and the frown that animations swap in. `line` draws those.

    A gentle animal's frown is sorry, where any other's is cross.
    """
    eye = dot(0, 0, 0.058, 0.074, "eye", 12)
    if iris:
        eye = dot(0, 0, 0.074, 0.082, iris, 12).shaded(0.3, 0) + eye.scaled(0.88).at(y=0.004, z=0.002)
    glints = dot(-0.014, 0.027, 0.023, 0.024, "white") + dot(0.02, -0.03, 0.011, 0.011, "white", 5)
    eye = (eye + glints.shaded(0).at(z=0.004)).scaled(size, size, 1).at(y=EYE_LEVEL, z=0.004)
    # Not mirrored, as the light glints from one side.
    animal.add_to_head(face.stamp(eye.at(apart) + eye.at(-apart)), "eyes")
    laughing = plate(stroke(arc(0.056, 5, 175, 4), 0.03), line).at(apart, EYE_LEVEL - 0.02, 0.004)
    animal.add_to_head(face.stamp(laughing.paired()), "happy_eyes")
    cross, sorry = [(-0.075, 0.055), (0, 0.085), (0.065, 0.12)], [(-0.055, 0.15), (0, 0.115), (0.065, 0.1)]
    brow = plate(stroke(sorry, 0.026) if is_gentle else stroke(cross, 0.036), line)
    animal.add_to_head(face.stamp(brow.at(apart, EYE_LEVEL, 0.014).paired()), "frown")


def add_cheeks(animal: Animal, face: Coat) -> None:
    animal.add_to_head(face.stamp(dot(0.05, -0.115, 0.062, 0.04, "cheek", 10), around=34).paired())


def add_cat_muzzle(animal: Animal, face: Coat, nose: str = "nose", line: str = "fur_cocoa") -> None:
    tip = [(0, -0.1), (0.03, -0.072), (0.022, -0.056), (-0.022, -0.056), (-0.03, -0.072)]
    animal.add_to_head(face.stamp(plate(tip, nose).at(z=0.006)))
    _add_mouth(animal, face, -0.1, line, 0)


def add_whiskers(animal: Animal, face: Coat, colour: str) -> None:
    hairs = join(
        plate(stroke([(0.09, y), (0.15, y + rise / 2), (0.21, y + rise)], 0.015), colour)
        for y, rise in _WHISKERS
    )
    animal.add_to_head(face.stamp(hairs.at(z=0.003), around=44).paired())


_WHISKERS = ((-0.035, 0.018), (-0.075, -0.012))


def add_snout(animal: Animal, fur: str, half: Point = (0.15, 0.105, 0.12), line: str = "eye") -> None:
    """A dog's muzzle, nose and mouth."""
    snout = Coat(ellipsoid(half, fur, sides=10, rings=6).shaded(0.1, 0.34))
    nose = ellipsoid((0.052, 0.037, 0.036), "eye", 6, 4).shaded(0, 0.4)
    place = (0, -0.135, 0.29)
    animal.add_to_head((snout.shape() + nose.at(0, half[1] * 0.5, half[2] * 0.86)).at(*place))
    _add_mouth(animal, snout, 0.018, line, 0.004, place)


def _add_mouth(animal: Animal, on: Coat, y: float, line: str, lift: float, place: Point = (0, 0, 0)) -> None:
    lips = plate(stroke(arc(0.036, 180, 340, 4), 0.014), line).at(0.036, y, lift + 0.004).paired()
    animal.add_to_head(on.stamp(lips).at(*place), "smile")
    pout = plate(stroke(arc(0.05, 25, 155, 3), 0.02), line).at(0, y - 0.075, lift + 0.004)
    animal.add_to_head(on.stamp(pout).at(*place), "frown")
    gape = dot(0, y - 0.06, 0.046, 0.046, "berry") + dot(0, y - 0.076, 0.03, 0.024, "nose", 6).at(z=0.003)
    animal.add_to_head(on.stamp(gape.at(z=lift)).at(*place), "mouth")


def stripes(face: Coat, colour: str, above: float, around: float = 0, length: float = 0.085) -> Shape:
    """A tabby's three bars."""
    bars = join(dot(x, 0, 0.028, length * (1 - 2 * abs(x)), colour) for x in (-0.095, 0, 0.095))
    return face.stamp(bars.at(z=0.003), around, above)


def pointed_ear(fur: str, inside: str = "cheek", width: float = 0.15, height: float = 0.25) -> Shape:
    profile = [(1, -0.3), (0.9, 0.2), (0.52, 0.68), (0.2, 0.95), (0, 1)]
    ear = Coat(lathe(profile, fur, 6).turned(y=30).scaled(width, height, 0.11).shaded(0.1, 0.2))
    hollow = [(-0.52, 0.1), (0.52, 0.1), (0.08, 0.76), (-0.08, 0.76)]
    lining = plate([(x * width, y * height) for x, y in hollow], inside).at(z=0.004)
    return ear.shape() + ear.stamp(lining)


def hanging_ear(fur: str, length: float, width: float) -> Shape:
    profile = [(0, -1), (0.6, -0.95), (0.95, -0.78), (1, -0.5), (0.6, 0), (0, 0.12)]
    return lathe(profile, fur, 8).scaled(0.07, length, width).shaded(0.14, 0.42)
