"""What the diner's guests have in common. A room holds dozens, so each part is cheaper than the cafe's."""

from tools.assets.kit.coat import Coat
from tools.assets.kit.shape import Point, Shape, join
from tools.assets.kit.skin import Bone
from tools.assets.kit.solids import Outline, arc, ellipsoid, lathe, plate, tube
from tools.assets.kit.trimmings import panel
from tools.assets.recipes.animals.faces import add_cheeks, add_eyes, skull
from tools.assets.recipes.animals.rig import HEAD_HEIGHT, SHOULDER, Animal

WORN = "guest_red"
"""assets/materials/outfit.gdshader turns this swatch into the guest's own colour."""
HAT_BACK = -0.03
"""Hats sit a little behind the middle of the head, to leave the face in view from above."""

_BADGES: dict[str, tuple[Outline, float]] = {
    "circle": (arc(0.155, steps=12), 0.56),
    "square": (arc(0.19, 45, 405, 4), 0.54),
    "triangle": (arc(0.22, 90, 450, 3), 0.42),
}
"""Each one's outline, and the share of it that lies within the white border."""


def guest(feet: str) -> Animal:
    """Limbs, a menu and a spoon. A sleeve and a white paw keep a raised arm from passing for an ear."""
    animal = Animal()
    sleeve = lathe([(0.068, -0.2), (0.07, -0.02), (0, 0.05)], WORN, 5)
    paw = lathe([(0, -0.275), (0.06, -0.267), (0.088, -0.232), (0.066, -0.19)], "fur_white", 6)
    animal.add_pair("arm", (sleeve + paw).shaded(0.2, 0.3).turned(z=32).at(*SHOULDER))
    boot = lathe([(0, 0), (0.1, 0.015), (0.08, 0.1), (0.07, 0.22)], feet, 5).scaled(1, 1, 1.25)
    animal.add_pair("leg", boot.shaded(0.45, 0.25).at(0.115, 0, 0.02))
    animal.add_hidden("menu", "body", (0, 0.5, 0.42), _menu())
    animal.add_hidden("spoon", "arm_r", (-0.32, 0.3, 0), _spoon())
    return animal


def head(fur: str, half: Point = (0.41, 0.32, 0.33), squareness: float = 3) -> Coat:
    return Coat(skull(fur, half, squareness, grid=(20, 8)))


def add_face(animal: Animal, face: Coat, iris: str = "", line: str = "eye") -> None:
    """The head itself, with eyes big enough for a phone."""
    animal.add_to_head(face.shape())
    add_eyes(animal, face, 0.18, 1.1, iris, line)
    add_cheeks(animal, face)


def add_hat(animal: Animal, hat: Shape, height: float, badge: tuple[float, float], tilt: float = 48) -> None:
    """`badge` is how far out from the hat's middle, and how far up it, the badge is pinned."""
    base = (0, HEAD_HEIGHT + height, HAT_BACK)
    animal.add("head", hat.at(*base))
    animal.bones["badge"] = Bone("badge", "head", base)
    for name, (outline, inside) in _BADGES.items():
        # Without the dark rim, white is lost on yellow.
        layers = (("dark", 1.17), ("white", 1), (WORN, inside))
        mark = join(plate(outline, ink).scaled(size).at(z=0.006 * n) for n, (ink, size) in enumerate(layers))
        animal.add_hidden(name, "badge", base, mark.shaded(0.15).turned(x=-tilt).at(0, badge[1], badge[0]))


def collar(colour: str = WORN, radius: float = 0.29) -> Shape:
    return lathe([(radius - 0.04, 0.43), (radius, 0.5), (0.17, 0.6)], colour, 8).shaded(0.15, 0.4)


def ball(radii: Point | float, colour: str) -> Shape:
    return ellipsoid(radii, colour, 6, 3).shaded(0.1, 0.4)


def round_ear(fur: str, inside: str, radius: float, sides: int = 8) -> Shape:
    """About its middle, facing +Z."""
    cup = lathe([(0, -0.45), (1, -0.05), (0.68, 0.22)], fur, sides)
    return (
        (cup + lathe([(0.68, 0.22), (0, 0.1)], inside, sides)).turned(x=90).scaled(radius).shaded(0.2, 0.35)
    )


def _menu() -> Shape:
    cover = panel(0.25, 0.32, "teal") + panel(0.13, 0.07, "cream").at(0, 0.06, 0.004)
    leaf = (cover + panel(0.25, 0.32, "white").turned(y=180)).at(x=0.125).turned(y=22)
    return leaf.paired().turned(x=-8).shaded(0.2)


def _spoon() -> Shape:
    handle = tube([(0, 0, 0), (0, 0, 0.17)], 0.018, "steel", 3)
    return handle + ellipsoid((0.055, 0.025, 0.07), "white", 5, 2).at(z=0.21)
