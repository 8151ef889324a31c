"""What the toast shop's customers have in common. The counter hides their legs, so those are plain."""

import math
from collections.abc import Callable

from tools.assets.kit.coat import Coat
from tools.assets.kit.palette import TRUE_SHADE
from tools.assets.kit.shape import Point, Shape, join
from tools.assets.kit.solids import arc, ellipsoid, extrusion, lathe
from tools.assets.recipes.animals.faces import add_cheeks, add_eyes, dot, skull
from tools.assets.recipes.animals.rig import EYE_LEVEL, SHOULDER, Animal
from tools.assets.registry import Recipes


def customer(recipes: Recipes) -> Callable[[Callable[[], Animal]], None]:
    """Declares a cel-shaded model that is named after its function."""
    return lambda make: recipes.model(f"toast/regulars/{make.__name__}")(lambda: _cel_shaded(make()))


def limbed(paws: str, sleeves: str) -> Animal:
    animal = Animal()
    sleeve = lathe([(0.076, -0.15), (0.07, -0.02), (0, 0.05)], sleeves, 6)
    paw = lathe([(0, -0.28), (0.07, -0.24), (0.074, -0.15)], paws, 6)
    animal.add_pair("arm", (sleeve + paw).turned(z=32).at(*SHOULDER))
    animal.add_pair("leg", lathe([(0.1, 0), (0.075, 0.2)], paws, 5).at(0.115))
    return animal


def head(fur: str, half: Point = (0.42, 0.33, 0.33), squareness: float = 2.8, jowls: float = 0.08) -> Coat:
    return Coat(skull(fur, half, squareness, jowls, grid=(20, 9)))


def add_face(animal: Animal, face: Coat, apart: float = 0.185, size: float = 1.05) -> None:
    animal.add_to_head(face.shape())
    add_eyes(animal, face, apart, size, is_gentle=True)
    add_cheeks(animal, face)


def ball(radii: Point | float, colour: str, sides: int = 7) -> Shape:
    return ellipsoid(radii, colour, sides, 4)


def round_ear(fur: str, inside: str, radius: float, sides: int = 9) -> Shape:
    """About its middle, facing +Z. Its rim is rounded, so that the outline follows it."""
    cup = lathe([(0, -0.5), (0.8, -0.35), (1, 0), (0.64, 0.3)], fur, sides)
    return (cup + lathe([(0.64, 0.3), (0, 0.24)], inside, sides)).turned(x=90).scaled(radius)


def lens(colour: str) -> Shape:
    """The rim of a glass over the left eye."""
    return lathe([(0.128, 0), (0.104, 0)], colour, 12).turned(x=90, y=16).at(0.175, EYE_LEVEL, 0.335)


def star(radius: float, colour: str) -> Shape:
    corners = enumerate(arc(radius, 90, 450, 10))
    return extrusion([(x / (1 + n % 2), y / (1 + n % 2)) for n, (x, y) in corners], 0.03, colour)


def neckband(colour: str) -> Shape:
    return lathe([(0.22, 0.46), (0.27, 0.52), (0.2, 0.6)], colour, 9)


def buttons(body: Coat, colour: str, across: float = 0) -> Shape:
    return body.stamp(join(dot(across, y, 0.024, 0.024, colour, 6) for y in (0.3, 0.4)))


def fanned(shape: Shape, count: int, degrees: float) -> Shape:
    """Copies spread about Z, that far to either side of upright."""
    return join(shape.turned(z=degrees * (2 * n / (count - 1) - 1)) for n in range(count))


def crown(radius: float, height: float, points: int, colour: str) -> Shape:
    spike = lathe([(radius * math.pi / points, height * 0.3), (0, height)], colour, 4).scaled(1, 1, 0.4)
    band = lathe([(radius, 0), (radius * 1.1, height * 0.35), (0, height * 0.35)], colour, 2 * points)
    return band + spike.at(z=radius).ring(points)


def _cel_shaded(animal: Animal) -> Animal:
    animal.shapes = {
        bone: shape.shaded(TRUE_SHADE).made_of("cel_inked") for bone, shape in animal.shapes.items()
    }
    return animal
