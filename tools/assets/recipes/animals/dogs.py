"""The dogs who come by."""

from tools.assets.kit.coat import Coat, oval
from tools.assets.kit.shape import join
from tools.assets.kit.solids import arc, ellipsoid, extrusion, lathe, plate, tube
from tools.assets.recipes.animals.bodies import add_limbs, dome, puff, scarf, short_tail, skirt, torso
from tools.assets.recipes.animals.faces import (
    add_cheeks,
    add_eyes,
    add_snout,
    dot,
    hanging_ear,
    pointed_ear,
    skull,
)
from tools.assets.recipes.animals.rig import Animal
from tools.assets.registry import Recipes

recipes = Recipes()


@recipes.model("characters/shiba_dog")
def shiba_dog() -> Animal:
    """Pale cheeks and brows, a curled tail and a green kerchief."""
    dog = Animal()
    face = Coat(skull("fur_rust", (0.43, 0.33, 0.32), 3, jowls=0.13))
    face.patch(oval(0, -0.27, 0.48, 0.215, 12), "fur_white")
    dog.add_to_head(face.shape() + face.stamp(dot(0.14, 0.115, 0.042, 0.028, "fur_white").paired()))
    add_eyes(dog, face, 0.195, 0.92)
    add_cheeks(dog, face)
    add_snout(dog, "fur_white")
    dog.add_ears(0.23, 0.25, pointed_ear("fur_rust", "fur_white", 0.14, 0.21).turned(x=10, z=-17))
    body = torso("fur_rust", girth=1.05)
    body.patch(oval(0, 0.3, 0.15, 0.17, 8), "fur_white")
    kerchief = extrusion([(0, -0.21), (0.19, 0), (-0.19, 0)], 0.04, "moss").turned(x=-14).at(0, 0.54, 0.23)
    dog.add("body", body.shape() + scarf("moss") + kerchief)
    add_limbs(dog, "fur_white", "fur_rust", legs="fur_rust")
    curl = [
        (0.75 * z, 0.37 + y, -0.3 - 0.6 * z - 0.02 * step)
        for step, (z, y) in enumerate(arc(0.115, -140, 150, 5))
    ]
    dog.add("tail", tube(curl, [0.05, 0.07, 0.08, 0.08, 0.07, 0.045], "fur_cream", 5))
    return dog


@recipes.model("characters/beagle_dog")
def beagle_dog() -> Animal:
    """Long ears, a blaze, a bobble hat and dungarees."""
    dog = Animal()
    face = Coat(skull("fur_gold", (0.37, 0.34, 0.32), 3.2))
    face.patch([(0.035, 0.34), (-0.035, 0.34), (-0.15, -0.36), (0.15, -0.36)], "fur_white")
    dog.add_to_head(face.shape())
    add_eyes(dog, face, 0.18)
    add_cheeks(dog, face)
    add_snout(dog, "fur_white", (0.15, 0.11, 0.17))
    dog.add_ears(0.35, 0.2, hanging_ear("fur_cocoa", 0.54, 0.16).turned(y=-28, z=15))
    brim = lathe([(0.245, -0.04), (0.26, 0.01), (0.235, 0.06)], "moss", 10)
    bobble = ellipsoid(0.07, "egg", 6, 3).at(y=0.24)
    dog.add_to_head((dome(0.24, 0.2, "pine") + brim + bobble).turned(z=-7).at(0.02, 0.315))
    body = torso("denim", [(0.36, "red")])
    body.patch([(-0.12, 0.35), (0.12, 0.35), (0.1, 0.5), (-0.1, 0.5)], "denim")
    dog.add("body", body.shape() + body.stamp(dot(0.06, 0.455, 0.022, 0.022, "gold", 6).paired()))
    add_limbs(dog, "fur_white", "red", legs="denim")
    dog.add("tail", short_tail("fur_cocoa"))
    return dog


@recipes.model("characters/poodle_dog")
def poodle_dog() -> Animal:
    """All pompoms, in a mint frock."""
    dog = Animal()
    face = Coat(skull("fur_white", (0.36, 0.32, 0.31), 2.7))
    curls = join(puff(0.16, "pink").at(x, y, z) for x, y, z in _TOPKNOT)
    dog.add_to_head(face.shape() + curls)
    add_eyes(dog, face, 0.165)
    add_cheeks(dog, face)
    add_snout(dog, "fur_white", (0.115, 0.095, 0.13))
    dog.add_ears(0.35, 0.14, ellipsoid((0.16, 0.21, 0.16), "pink", 9, 5).turned(z=14).at(0.08, -0.16))
    dog.add("body", torso("mint", girth=0.9).shape() + skirt("mint", "white"))
    add_limbs(dog, "fur_white", "mint", "pink", "fur_white")
    dog.add("tail", puff(0.12, "pink").at(0, 0.36, -0.33))
    return dog


_TOPKNOT = ((0.14, 0.31, 0.07), (-0.14, 0.31, 0.07), (0, 0.36, -0.06))


@recipes.model("characters/dalmatian_dog")
def dalmatian_dog() -> Animal:
    """Spots, flying ears, a raincoat and boots."""
    dog = Animal()
    face = Coat(skull("fur_white", (0.39, 0.34, 0.32), 3.5, jowls=0.03))
    face.patch(oval(0.2, 0, 0.125, 0.14, tilt=20), "fur_smoke")
    spots = join(face.stamp(dot(0, 0, r, r * 0.85, "fur_black", 7), *where) for *where, r in _SPOTS)
    dog.add_to_head(face.shape() + spots)
    add_eyes(dog, face)
    add_cheeks(dog, face)
    add_snout(dog, "fur_white", (0.16, 0.11, 0.14))
    dog.add_ears(0.33, 0.27, hanging_ear("fur_black", 0.35, 0.14).turned(y=-35, z=42))
    coat = Coat(lathe([(0.15, 0.17), (0.3, 0.16), (0.25, 0.38), (0.17, 0.6)], "egg").scaled(1, 1, 0.9))
    toggles = join(dot(0, y, 0.04, 0.018, "navy", 6) for y in (0.26, 0.34, 0.42))
    dog.add("body", coat.shape() + coat.stamp(toggles) + scarf("cheddar"))
    add_limbs(dog, "fur_white", "egg", "blue")
    dog.add("tail", short_tail("fur_white"))
    return dog


_SPOTS = (
    (-28, 28, 0.05),
    (6, 46, 0.04),
    (-20, 72, 0.065),
    (80, 68, 0.045),
    (175, 40, 0.07),
    (145, 8, 0.055),
    (-150, 5, 0.06),
    (-85, -15, 0.05),
    (90, -18, 0.05),
)


@recipes.model("characters/schnauzer_dog")
def schnauzer_dog() -> Animal:
    """Square, with brows and a moustache, in a suit."""
    dog = Animal()
    face = Coat(skull("fur_grey", (0.38, 0.34, 0.31), 4.2, jowls=0))
    brow = ellipsoid((0.105, 0.05, 0.05), "fur_white", 6, 3).turned(z=-14).at(0.18, 0.125, 0.31)
    moustache = puff((0.07, 0.14, 0.08), "fur_white").turned(z=62).at(0.16, -0.17, 0.33)
    dog.add_to_head(face.shape() + (brow + moustache).shaded(0.1, 0.3).paired())
    add_eyes(dog, face, 0.18, 0.9)
    add_snout(dog, "fur_white", (0.14, 0.125, 0.14))
    dog.add_ears(0.3, 0.33, hanging_ear("fur_smoke", 0.27, 0.12).turned(y=-70).turned(x=-62, y=42))
    body = torso("walnut")
    body.patch([(0, 0.26), (0.15, 0.6), (-0.15, 0.6)], "white")
    tie = plate([(0, 0.31), (0.04, 0.37), (0.018, 0.54), (-0.018, 0.54), (-0.04, 0.37)], "teal").at(z=0.008)
    dog.add("body", body.shape() + body.stamp(tie))
    add_limbs(dog, "fur_white", "walnut", legs="walnut")
    dog.add("tail", short_tail("fur_smoke"))
    return dog
