"""The diner's waitress and its cook."""

from tools.assets.kit.coat import Coat, oval
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import box, ellipsoid, extrusion, lathe, tube
from tools.assets.kit.trimmings import laid, panel
from tools.assets.recipes.animals.bodies import DEPTH, add_limbs, bow, dome, scarf, torso
from tools.assets.recipes.animals.faces import add_cat_muzzle, add_cheeks, add_eyes, skull
from tools.assets.recipes.animals.guest_parts import ball, round_ear
from tools.assets.recipes.animals.rig import PAWS, Animal
from tools.assets.registry import Recipes

_HIP = 0.115

recipes = Recipes()


@recipes.model("characters/diner/waitress")
def waitress() -> Animal:
    """The only long ears in the room, and the only orange fur, so she is found at a glance."""
    rabbit = Animal()
    face = Coat(skull("fur_ginger", (0.39, 0.31, 0.32), 2.8, 0.12, (22, 10)))
    face.patch(oval(0, -0.2, 0.25, 0.17, 10), "fur_white")
    rabbit.add_to_head(face.shape())
    add_eyes(rabbit, face, 0.175, 1.15)
    add_cheeks(rabbit, face)
    add_cat_muzzle(rabbit, face)
    rabbit.add_ears(0.16, 0.26, _long_ear().turned(x=4, z=-15))
    rabbit.add_to_head(bow("white", 0.21).turned(x=-40).at(0, 0.33, 0.19))
    dress = lathe([(0, 0.24), (0.3, 0.23), (0.24, 0.38), (0.17, 0.6)], "white", 10)
    apron = lathe([(0.325, 0.22), (0.255, 0.38), (0.2, 0.56)], "guest_blue", 10).without((0, 0.2, -0.9))
    sash = lathe([(0.275, 0.35), (0.25, 0.42)], "guest_blue", 10)
    pocket = panel(0.17, 0.09, "white").turned(x=-24).at(0, 0.29, 0.275)
    uniform = (dress + apron + sash).scaled(1, 1, DEPTH).shaded(0.1, 0.3)
    rabbit.add("body", uniform + pocket + bow("guest_blue", 0.24).turned(x=25).at(0, 0.43, -0.28))
    add_limbs(rabbit, "fur_ginger", "white", "walnut", "fur_ginger")
    rabbit.add("tail", ball(0.1, "fur_white").at(0, 0.27, -0.31))
    tray = lathe([(0, -0.03), (0.29, 0.02), (0, 0)], "steel", 10)
    rabbit.add("tray", tray.at(*PAWS))
    rabbit.add_hidden("left_paw", "body", PAWS, tray)
    rabbit.add("cloth", box((0.22, 0.2, 0.05), "lemon", radius=0).turned(z=32).at(0.37, 0.24, -0.04))
    pad = box((0.26, 0.03, 0.32), "butter", radius=0) + laid(panel(0.26, 0.07, "coral"), 0.018).at(z=0.125)
    rabbit.add_hidden("pad", "body", (0.04, 0.5, 0.5), pad.turned(x=8))
    rabbit.add_hidden("pencil", "pad", (0, 0.52, 0.5), lathe([(0, 0), (0.03, 0.07), (0.03, 0.3)], "navy", 4))
    for side, x in (("l", 1), ("r", -1)):
        ankle = (x * _HIP, 0, 0)
        rabbit.add_hidden(f"trainer_{side}", f"leg_{side}", ankle, _shoe("coral"))
        rabbit.add_hidden(f"winged_{side}", f"leg_{side}", ankle, (_shoe("gold") + _wing()).scaled(x, 1, 1))
    return rabbit


@recipes.model("characters/diner/cook")
def cook() -> Animal:
    """A panda in a tall hat, with a pan."""
    panda = Animal()
    face = Coat(skull("fur_white", (0.44, 0.33, 0.33), 3, 0.12, (22, 10)))
    for side in (-1, 1):
        face.patch(oval(side * 0.2, -0.03, 0.11, 0.135, 9, side * 24), "fur_smoke")
    panda.add_to_head(face.shape())
    add_eyes(panda, face)
    add_cheeks(panda, face)
    add_cat_muzzle(panda, face, "eye", "eye")
    panda.add_ears(0.35, 0.26, round_ear("fur_black", "fur_black", 0.14))
    band = lathe([(0.24, 0), (0.235, 0.1)], "coral", 10) + lathe([(0.235, 0.1), (0.25, 0.34)], "white", 10)
    puffs = ball(0.17, "white").at(0, 0.41, 0.17).ring(5) + dome(0.2, 0.16, "white", 6).at(y=0.44)
    panda.add_to_head((band + puffs).turned(x=-6).at(y=0.27))
    coat = torso("white", girth=1.2)
    buttons = join(panel(0.04, 0.04, "ink").at(0.07, y) for y in (0.28, 0.38)).paired()
    panda.add("body", coat.shape() + coat.stamp(buttons) + scarf("coral", 1.15))
    add_limbs(panda, "fur_black", "white")
    pan = lathe([(0, -0.03), (0.19, -0.03), (0.24, 0.05), (0.2, 0.01), (0, 0.01)], "iron", 9)
    handle = tube([(0, 0.02, -0.2), (0, 0.03, -0.4)], 0.03, "walnut", 4)
    panda.add_hidden("pan", "body", (-0.2, 0.55, 0.3), (pan + handle).at(z=0.36))
    panda.add_hidden("pancake", "pan", (-0.2, 0.59, 0.66), ellipsoid((0.16, 0.035, 0.16), "toast", 8, 2))
    return panda


def _long_ear() -> Shape:
    profile = [(0.07, -0.05), (0.125, 0.25), (0.11, 0.48), (0, 0.64)]
    ear = Coat(lathe(profile, "fur_rust", 6).turned(y=30).scaled(1, 1, 0.6).shaded(0.1, 0.3))
    ear.patch(oval(0, 0.3, 0.06, 0.22, 6), "blush")
    return ear.shape()


def _shoe(colour: str) -> Shape:
    """Big enough to cover her first pair, and to show past her hem."""
    sole = lathe([(0.115, -0.005), (0.12, 0.045)], "white", 6)
    return (sole + lathe([(0.12, 0.045), (0.1, 0.13), (0, 0.17)], colour, 6)).scaled(1.15, 1, 2.1).at(z=0.11)


def _wing() -> Shape:
    feathers = [(0, 0), (0.2, 0.02), (0.17, 0.08), (0.33, 0.2), (0.05, 0.13)]
    return extrusion(feathers, 0.02, "white").turned(x=-35, y=20).scaled(1.2).at(0.11, 0.04, 0.12)
