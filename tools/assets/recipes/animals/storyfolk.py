"""Those who appear only in the restaurant game's story."""

from tools.assets.kit.coat import Coat, oval, stroke
from tools.assets.kit.shape import join
from tools.assets.kit.solids import ellipsoid, lathe, plate, torus
from tools.assets.recipes.animals.bodies import add_limbs, bow, long_tail, puff, scarf, short_tail, torso
from tools.assets.recipes.animals.faces import (
    add_cat_muzzle,
    add_cheeks,
    add_eyes,
    add_snout,
    dot,
    hanging_ear,
    pointed_ear,
    skull,
)
from tools.assets.recipes.animals.rig import EYE_LEVEL, Animal
from tools.assets.registry import Recipes

recipes = Recipes()


@recipes.model("characters/story/grandma")
def grandma() -> Animal:
    """Her grandchild's ginger patch gone pale, with a bun, spectacles and a shawl."""
    cat = Animal()
    face = Coat(skull("fur_white", (0.42, 0.32, 0.33), 2.9, jowls=0.12, grid=(20, 10)))
    face.patch(oval(0.04, 0, 0.25, 0.26, 10), "fur_gold", 52, 36)
    bun = puff(0.15, "fur_grey").at(0, 0.39, -0.02) + puff((0.2, 0.08, 0.15), "fur_grey").at(0, 0.28, 0.12)
    cat.add_to_head(face.shape() + bun)
    add_eyes(cat, face, 0.165, 0.85)
    add_cheeks(cat, face)
    add_cat_muzzle(cat, face)
    lens = torus(0.108, 0.012, "berry", 10, 3).turned(x=90, y=14).at(0.165, EYE_LEVEL, 0.34)
    cat.add_to_head(lens.paired() + plate(stroke([(-0.06, 0), (0.06, 0)], 0.02), "berry").at(z=0.365))
    cat.add_ears(0.28, 0.2, pointed_ear("fur_gold").turned(z=-30), pointed_ear("fur_grey").turned(z=-30))
    cat.add("body", torso("plum", girth=1.08).shape() + scarf("rose", 1.08))
    add_limbs(cat, "fur_white", "plum")
    cat.add("tail", long_tail("fur_gold", "fur_white"))
    return cat


@recipes.model("characters/story/stranger")
def stranger() -> Animal:
    """A hat, dark glasses and a turned-up collar hide the patch that would give him away."""
    dog, face = _pup(has_patch=False)
    glass = dot(0, 0, 0.135, 0.11, "ink", 10) + dot(-0.05, 0.04, 0.035, 0.018, "steel", 6).at(z=0.004)
    glasses = glass.turned(y=12).at(0.17, EYE_LEVEL, 0.345).paired()
    bridge = plate(stroke([(-0.06, 0.02), (0.06, 0.02)], 0.03), "ink").at(z=0.36)
    brim = lathe([(0.28, -0.02), (0.5, 0), (0.5, 0.025), (0.29, 0.04)], "walnut", 12)
    crown = lathe([(0.29, 0.04), (0.28, 0.1)], "ink", 12)
    crown += lathe([(0.28, 0.1), (0.24, 0.25), (0, 0.22)], "walnut", 12)
    dog.add_to_head(face.shape() + glasses + bridge + (brim + crown).turned(x=4, z=-6).at(y=0.24))
    collar = lathe([(0.17, 0.5), (0.25, 0.5), (0.36, 0.66), (0.3, 0.64)], "mustard", 10)
    coat = torso("mustard", [(0.28, "walnut"), (0.33, "mustard")], 1.1)
    buttons = join(dot(0.07, y, 0.022, 0.022, "dark", 6).paired() for y in (0.38, 0.45))
    dog.add("body", coat.shape() + coat.stamp(buttons) + collar)
    add_limbs(dog, "fur_cream", "mustard", "dark")
    return dog


@recipes.model("characters/story/dumpling")
def dumpling() -> Animal:
    """The stranger as he is in the old photograph: round, pale, and patched over one eye."""
    dog, face = _pup(has_patch=True)
    tuft = join(ellipsoid((0.04, 0.08, 0.04), "fur_cream", 5, 3).turned(z=lean) for lean in (-35, 0, 35))
    dog.add_to_head(face.shape() + tuft.at(0, 0.35, 0.08))
    add_eyes(dog, face, is_gentle=True)
    add_cheeks(dog, face)
    dog.add(
        "body", torso("white", [(0.2, "teal"), (0.42, "white")]).shape() + bow("red", 0.1).at(0, 0.5, 0.22)
    )
    add_limbs(dog, "fur_cream", "white", "dark")
    return dog


def _pup(has_patch: bool) -> tuple[Animal, Coat]:
    """What the disguise leaves in sight."""
    dog = Animal()
    face = Coat(skull("fur_cream", (0.4, 0.33, 0.32), 3, jowls=0.12))
    if has_patch:
        face.patch(oval(0.19, 0, 0.125, 0.135, tilt=20), "fur_rust")
    add_snout(dog, "fur_white")
    dog.add_ears(0.36, 0.2, hanging_ear("fur_rust", 0.38, 0.15).turned(y=-30, z=22))
    dog.add("tail", short_tail("fur_rust"))
    return dog, face
