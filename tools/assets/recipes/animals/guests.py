"""The diner's guests. Each kind is one species under one hat, so that its outline tells it from the rest."""

from collections.abc import Callable
from functools import partial

from tools.assets.kit.coat import oval, stroke
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, box, ellipsoid, lathe, plate, tube
from tools.assets.recipes.animals.bodies import dome, short_tail, torso
from tools.assets.recipes.animals.faces import add_cat_muzzle, dot, hanging_ear, pointed_ear
from tools.assets.recipes.animals.guest_parts import (
    WORN,
    add_face,
    add_hat,
    ball,
    collar,
    guest,
    head,
    round_ear,
)
from tools.assets.recipes.animals.rig import EYE_LEVEL, Animal
from tools.assets.registry import Recipes

MOST_TRIANGLES = 1100

recipes = Recipes()


def neighbour(fur: str) -> Animal:
    """A bear in a bobble hat and a jumper."""
    bear = guest("walnut")
    face = head(fur)
    face.patch(oval(0, -0.15, 0.14, 0.115, 8), "fur_cream")
    add_face(bear, face)
    add_cat_muzzle(bear, face, "eye", "eye")
    bear.add_ears(0.37, 0.22, round_ear(fur, "fur_cream", 0.15).turned(x=5))
    cuff = lathe([(0.345, -0.04), (0.36, 0.04), (0.32, 0.08)], WORN, 10).shaded(0.35, 0.6)
    add_hat(bear, dome(0.335, 0.32, WORN) + cuff + ball(0.11, "white").at(y=0.39), 0.22, (0.31, 0.24), 42)
    bear.add("body", torso(WORN, [(0.28, "white"), (0.35, WORN)], 1.08).shape())
    bear.add("tail", ball(0.08, fur).at(0, 0.24, -0.26))
    return bear


def office(fur: str) -> Animal:
    """A wolf with a brimmed hat, a tie and a briefcase."""
    wolf = guest("ink")
    face = head(fur, squareness=3.4)
    face.patch(oval(0, -0.25, 0.34, 0.19, 6), "fur_white")
    add_face(wolf, face)
    add_cat_muzzle(wolf, face, "eye", "eye")
    wolf.add_ears(0.33, 0.24, pointed_ear(fur, "fur_white", 0.13, 0.34).turned(z=-27))
    brim = lathe([(0.25, -0.03), (0.42, 0.03), (0.27, 0.02)], WORN, 12).scaled(1, 1, 0.95).shaded(0.25, 0.4)
    band = lathe([(0.275, 0.01), (0.27, 0.09)], "ink", 10)
    add_hat(wolf, brim + band + dome(0.27, 0.2, WORN).at(y=0.09), 0.27, (0.25, 0.27))
    body = torso(WORN, [(0.44, "white")])
    body.patch([(0, 0.2), (0.13, 0.46), (-0.13, 0.46)], "white")
    tie = plate([(0, 0.24), (0.055, 0.31), (0.022, 0.54), (-0.022, 0.54), (-0.055, 0.31)], "ink")
    case = box((0.09, 0.24, 0.34), "walnut", radius=0).at(0.32, 0.18, -0.06)
    wolf.add("body", body.shape() + body.stamp(tie.at(z=0.006)) + case)
    wolf.add("tail", short_tail(fur))
    return wolf


def elder(fur: str) -> Animal:
    """A sheep with spectacles, a shawl and a pillbox hat on a cloud of wool."""
    sheep = guest("plum")
    face = head(fur, (0.37, 0.31, 0.32), 2.7)
    add_face(sheep, face)
    add_cat_muzzle(sheep, face)
    wool = join(ball(0.19, "fur_white").at(x, 0.17, z - 0.03) for x, z in arc(0.33, 140, 400, 4))
    lens = lathe([(0.135, 0), (0.103, 0)], "dark", 8).turned(x=90, y=16).at(0.165, EYE_LEVEL, 0.335)
    bridge = plate(stroke([(-0.05, 0), (0.05, 0)], 0.03), "dark").at(z=0.37)
    sheep.add_to_head(wool + lens.paired() + bridge)
    sheep.add_ears(0.36, 0.02, ellipsoid((0.16, 0.055, 0.08), fur, 5, 2).turned(z=-22).at(0.12, -0.05))
    pillbox = lathe([(0.31, 0), (0.3, 0.17), (0.24, 0.22), (0, 0.23)], WORN, 10).shaded(0.15, 0.45)
    add_hat(sheep, pillbox, 0.24, (0.27, 0.27), 52)
    shawl = lathe([(0.33, 0.3), (0.28, 0.48), (0.17, 0.6)], WORN, 8).scaled(1, 1, 0.9)
    sheep.add("body", lathe([(0, 0.1), (0.27, 0.14), (0.26, 0.36)], "lavender", 8) + shawl)
    return sheep


def painter(fur: str) -> Animal:
    """A cat with a wide beret, a smock and a brush behind one ear."""
    cat = guest("walnut")
    face = head(fur)
    face.patch([(0, 0.08), (-0.2, -0.24), (-0.18, -0.36), (0.18, -0.36), (0.2, -0.24)], "fur_white")
    add_face(cat, face)
    add_cat_muzzle(cat, face)
    cat.add_ears(0.32, 0.17, pointed_ear(fur, width=0.14, height=0.25).turned(z=-52).at(z=0.08))
    beret = lathe([(0.27, -0.02), (0.43, 0.08), (0.36, 0.16), (0, 0.2)], WORN, 12).shaded(0.12, 0.5)
    stalk = lathe([(0.025, 0.18), (0.035, 0.29), (0, 0.3)], "ink", 4)
    add_hat(cat, (beret + stalk).turned(z=-9), 0.26, (0.29, 0.28), 55)
    handle = lathe([(0, -0.3), (0.03, 0.2)], "oak", 4) + lathe(
        [(0.03, 0.2), (0.075, 0.29), (0, 0.45)], "plum", 5
    )
    cat.add_to_head(handle.turned(x=-12, z=24).at(-0.42, 0.24, 0.02))
    body = torso(WORN, girth=1.08)
    body.patch([(-0.16, 0.16), (0.16, 0.16), (0.11, 0.5), (-0.11, 0.5)], "cream")
    daubs = dot(-0.05, 0.27, 0.04, 0.035, "moss", 5) + dot(0.05, 0.38, 0.035, 0.03, "plum", 5)
    cat.add("body", body.shape() + body.stamp(daubs))
    cat.add("tail", short_tail(fur))
    return cat


def student(fur: str, ears: str) -> Animal:
    """A pup with long ears, a cap on backwards and a rucksack."""
    pup = guest("white")
    face = head(fur, (0.39, 0.32, 0.32))
    face.patch(oval(0, -0.16, 0.16, 0.12, 8), "fur_white")
    add_face(pup, face)
    add_cat_muzzle(pup, face, "eye", "eye")
    pup.add_ears(0.36, 0.19, hanging_ear(ears, 0.48, 0.15).turned(y=-25, z=22))
    peak = (
        ellipsoid((0.26, 0.035, 0.28), WORN, 8, 2).shaded(0.55).turned(x=-14).at(0, 0.06, 0.37).turned(y=160)
    )
    add_hat(pup, dome(0.35, 0.27, WORN) + peak, 0.21, (0.3, 0.23))
    rucksack = box((0.38, 0.34, 0.2), "moss", 0.06).at(0, 0.4, -0.28)
    pup.add("body", torso("navy", [(0.22, WORN)]).shape() + rucksack)
    return pup


def critic(feathers: str) -> Animal:
    """A penguin in a tall hat, a cape and a monocle."""
    penguin = guest("orange")
    face = head(feathers, (0.39, 0.32, 0.33), 2.6)
    for side in (-1, 1):
        face.patch(oval(side * 0.14, -0.07, 0.18, 0.22, 7), "fur_white")
    add_face(penguin, face)
    beak = lathe([(0.085, 0), (0, 0.17)], "orange", 5).turned(x=90).scaled(1.2, 0.7, 1).at(0, -0.11, 0.3)
    monocle = lathe([(0.14, 0), (0.105, 0)], "mustard", 8).turned(x=90, y=20).at(0.18, EYE_LEVEL, 0.335)
    penguin.add_to_head(beak + monocle)
    brim = lathe([(0.22, -0.03), (0.38, 0.02), (0.23, 0.02)], WORN, 10).shaded(0.25, 0.4)
    band = lathe([(0.235, 0.01), (0.24, 0.1)], "white", 10)
    crown = lathe([(0.24, 0.1), (0.29, 0.46), (0, 0.47)], WORN, 10).shaded(0.15, 0.45)
    add_hat(penguin, brim + band + crown, 0.27, (0.35, 0.38), 26)
    body = torso(feathers, girth=1.1)
    body.patch(oval(0, 0.32, 0.17, 0.19, 7), "fur_white")
    cape = lathe([(0.35, 0.14), (0.3, 0.45), (0.17, 0.6)], WORN, 10).without((0, 0.2, 1))
    penguin.add("body", body.shape() + cape + collar())
    return penguin


def family(fur: str) -> Animal:
    """A mouse with great round ears and a party hat. The children are the same, but smaller."""
    mouse = guest("cheek")
    face = head(fur, (0.39, 0.31, 0.33), 2.6)
    add_face(mouse, face)
    add_cat_muzzle(mouse, face)
    mouse.add_to_head(ball(0.045, "nose").at(0, -0.07, 0.34))
    mouse.add_ears(0.3, 0.17, round_ear(fur, "cheek", 0.21, 10).turned(x=4).at(0.12, 0.1))
    cone = lathe([(0.3, 0), (0.18, 0.25), (0, 0.52)], WORN, 10).shaded(0.12, 0.4)
    frill = lathe([(0.35, -0.04), (0.28, 0.05)], "white", 10)
    add_hat(mouse, cone + frill + ball(0.08, "white").at(y=0.53), 0.24, (0.27, 0.24), 34)
    mouse.add("body", torso(WORN).shape() + collar("white", 0.27))
    mouse.add("tail", _whip("cheek"))
    return mouse


def _whip(colour: str) -> Shape:
    return tube(
        [(0, 0.2, -0.18), (0.03, 0.17, -0.36), (0.16, 0.27, -0.48), (0.2, 0.45, -0.46)], 0.025, colour, 3
    )


_LOOKS: dict[str, Callable[[], Animal]] = {
    "neighbour_brown": partial(neighbour, "fur_brown"),
    "neighbour_sable": partial(neighbour, "fur_sable"),
    "office_grey": partial(office, "fur_grey"),
    "office_smoke": partial(office, "fur_smoke"),
    "elder_cream": partial(elder, "fur_cream"),
    "elder_sable": partial(elder, "fur_sable"),
    "painter_grey": partial(painter, "fur_grey"),
    "painter_sable": partial(painter, "fur_sable"),
    "student_cream": partial(student, "fur_cream", "fur_brown"),
    "student_white": partial(student, "fur_white", "fur_black"),
    "critic": partial(critic, "fur_black"),
    "family_grey": partial(family, "fur_grey"),
    "family_cream": partial(family, "fur_cream"),
}
for _name, _make in _LOOKS.items():
    recipes.model(f"characters/diner/{_name}", MOST_TRIANGLES)(_make)
