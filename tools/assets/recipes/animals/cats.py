"""The cat behind the counter, and the cats who come by."""

import numpy as np

from tools.assets.kit.coat import Coat, oval, stroke
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import box, ellipsoid, lathe, plate, torus, tube
from tools.assets.recipes.animals.bodies import add_limbs, bow, dome, long_tail, puff, scarf, skirt, torso
from tools.assets.recipes.animals.faces import (
    add_cat_muzzle,
    add_cheeks,
    add_eyes,
    add_whiskers,
    dot,
    pointed_ear,
    skull,
    stripes,
)
from tools.assets.recipes.animals.rig import EYE_LEVEL, PAWS, Animal
from tools.assets.registry import Recipes

recipes = Recipes()


@recipes.model("characters/barista_cat")
def barista_cat() -> Animal:
    """Mostly seen from behind, so the stripes, the bow and the beret tell who this is."""
    cat = Animal()
    face = Coat(skull("fur_white"))
    for above, half_width in ((52, 0.17), (28, 0.26), (2, 0.19)):
        face.patch(oval(0, 0, half_width, 0.05, 6), "fur_ginger", 180, above)
    cat.add_to_head(face.shape() + stripes(face, "fur_ginger", 35))
    add_eyes(cat, face, size=1.08)
    add_cheeks(cat, face)
    add_cat_muzzle(cat, face)
    add_whiskers(cat, face, "fur_sable")
    cat.add_ears(0.27, 0.26, pointed_ear("fur_ginger", height=0.28).turned(z=-22))
    beret = lathe([(0.13, -0.02), (0.205, 0.05), (0.15, 0.115), (0, 0.135)], "coral", 10)
    stalk = lathe([(0.016, 0.12), (0.022, 0.18), (0, 0.19)], "brick", 4)
    cat.add_to_head((beret + stalk).turned(x=-6, z=12).at(-0.03, 0.315, -0.02))
    body = torso("fur_white", [(0.17, "teal"), (0.4, "fur_white")])
    body.patch([(-0.14, 0.39), (0.14, 0.39), (0.11, 0.6), (-0.11, 0.6)], "teal")
    pocket = plate(
        [(-0.085, 0.35), (-0.07, 0.25), (0, 0.23), (0.07, 0.25), (0.085, 0.35), (0, 0.35)], "cream"
    )
    cat.add("body", body.shape() + body.stamp(pocket) + bow("coral", 0.17).at(0, 0.38, -0.25))
    add_limbs(cat, "fur_white", "fur_white")
    cat.add("tail", long_tail("fur_ginger", "fur_white"))
    tray = lathe([(0, -0.03), (0.25, -0.02), (0.26, 0.015), (0, 0)], "walnut", 10)
    cat.add("tray", tray.at(*PAWS))
    cat.add("cloth", box((0.2, 0.17, 0.05), "lemon", radius=0).turned(z=32).at(0.37, 0.24, -0.04))
    return cat


@recipes.model("characters/ginger_cat")
def ginger_cat() -> Animal:
    """A plump tabby in a sailor's shirt."""
    cat = Animal()
    face = Coat(skull("fur_ginger", (0.45, 0.32, 0.33), 3, jowls=0.15))
    face.patch(oval(0, -0.2, 0.2, 0.165, 12), "fur_cream")
    flank = join(dot(0, y, 0.08, 0.024, "fur_rust", 6) for y in (0.02, -0.06))
    marks = stripes(face, "fur_rust", 38) + stripes(face, "fur_rust", 25, 180, 0.12)
    cat.add_to_head(face.shape() + marks + face.stamp(flank.at(z=0.004), around=72).paired())
    add_eyes(cat, face, 0.2)
    add_cheeks(cat, face)
    add_cat_muzzle(cat, face)
    cat.add_ears(0.25, 0.22, pointed_ear("fur_ginger", "fur_cream", 0.16, 0.23).turned(z=-26))
    shirt = [(0.22, "white"), (0.28, "denim"), (0.34, "white"), (0.4, "denim"), (0.46, "white")]
    cat.add("body", torso("navy", shirt, 1.16).shape() + bow("red", 0.1).at(0, 0.5, 0.24))
    add_limbs(cat, "fur_ginger", "denim", "fur_cream", "navy")
    cat.add("tail", long_tail("fur_ginger", "fur_rust", 0.07))
    return cat


@recipes.model("characters/tuxedo_cat")
def tuxedo_cat() -> Animal:
    """Tall ears, a waistcoat and a very small top hat."""
    cat = Animal()
    face = Coat(skull("fur_black", (0.39, 0.33, 0.32), 3.3))
    face.patch([(0, 0.1), (-0.22, -0.26), (-0.2, -0.4), (0.2, -0.4), (0.22, -0.26)], "fur_white")
    cat.add_to_head(face.shape())
    add_eyes(cat, face, 0.19, iris="lemon", line="fur_white")
    add_cat_muzzle(cat, face)
    add_whiskers(cat, face, "fur_white")
    cat.add_ears(0.24, 0.25, pointed_ear("fur_black", "nose", 0.14, 0.33).turned(z=-14))
    hat = lathe([(0.17, 0), (0.17, 0.02), (0.1, 0.03)], "plum", 9) + lathe(
        [(0.1, 0.03), (0.105, 0.09)], "gold", 9
    )
    hat += lathe([(0.105, 0.09), (0.125, 0.24), (0, 0.24)], "plum", 9)
    cat.add_to_head(hat.turned(x=6, z=-8).at(0, 0.31, 0.07))
    body = torso("fur_black", [(0.22, "plum")], 0.92)
    body.patch([(0, 0.33), (0.14, 0.6), (-0.14, 0.6)], "white")
    cat.add("body", body.shape() + body.stamp(dot(0, 0.29, 0.022, 0.022, "gold", 6)))
    cat.add("body", bow("red", 0.11).at(0, 0.49, 0.2))
    add_limbs(cat, "fur_white", "fur_black", legs="fur_black")
    cat.add("tail", long_tail("fur_black", "fur_white", 0.046))
    return cat


@recipes.model("characters/siamese_cat")
def siamese_cat() -> Animal:
    """Wide dark ears, blue eyes, a frock and a flower."""
    cat = Animal()
    form = skull("fur_cream", (0.41, 0.31, 0.32), 2.9, jowls=0.02)
    face = Coat(form.shaded_by(lambda points: 1.45 - 4.2 * np.linalg.norm(points - (0, -0.08, 0.32), axis=1)))
    cat.add_to_head(face.shape())
    add_eyes(cat, face, 0.175, iris="eye_blue")
    add_cheeks(cat, face)
    add_cat_muzzle(cat, face, "eye", "eye")
    cat.add_ears(0.25, 0.19, pointed_ear("fur_cocoa", "nose", 0.17, 0.32).turned(z=-36))
    cat.add_to_head(_flower("rose").turned(x=-38, y=22).at(0.2, 0.25, 0.22))
    body = torso("lilac", [(0.38, "rose"), (0.43, "lilac")], 0.92)
    cat.add("body", body.shape() + skirt("lilac", "white"))
    add_limbs(cat, "fur_cocoa", "lilac")
    cat.add("tail", long_tail("fur_cocoa", "fur_cocoa", 0.042))
    return cat


@recipes.model("characters/fold_cat")
def fold_cat() -> Animal:
    """Round and grey, with folded ears, spectacles and a scarf."""
    cat = Animal()
    face = Coat(skull("fur_grey", (0.43, 0.35, 0.34), 2.7, jowls=0.1))
    cat.add_to_head(face.shape() + stripes(face, "fur_smoke", 42) + stripes(face, "fur_smoke", 25, 180))
    add_eyes(cat, face, 0.165, 0.92)
    add_cheeks(cat, face)
    add_cat_muzzle(cat, face)
    lens = torus(0.115, 0.014, "dark", 12, 3).turned(x=90, y=14).at(0.165, EYE_LEVEL, 0.345)
    bridge = plate(stroke([(-0.06, 0), (0.06, 0)], 0.024), "dark").at(z=0.372)
    cat.add_to_head(lens.paired() + bridge)
    cat.add_ears(
        0.26, 0.25, pointed_ear("fur_smoke", "fur_smoke", 0.13, 0.19).turned(x=62, z=-35).at(0.02, 0.03, 0.07)
    )
    loose_end = box((0.11, 0.22, 0.05), "red", radius=0).turned(x=-14, z=8).at(0.1, 0.41, 0.26)
    cat.add("body", torso("moss", [(0.22, "mustard")], 1.08).shape() + scarf("red", 1.08) + loose_end)
    add_limbs(cat, "fur_grey", "mustard")
    cat.add(
        "tail",
        tube(
            [(0, 0.23, -0.17), (0, 0.27, -0.37), (0, 0.42, -0.49), (0, 0.54, -0.49)],
            [0.05, 0.09, 0.11, 0.06],
            "fur_smoke",
        ),
    )
    return cat


@recipes.model("characters/calico_cat")
def calico_cat() -> Animal:
    """Three colours, a bobtail and dungarees."""
    cat = Animal()
    face = Coat(skull("fur_white", (0.42, 0.32, 0.33)))
    face.patch(oval(0.04, 0, 0.27, 0.3, 10), "fur_ginger", 52, 32)
    face.patch(oval(0, 0, 0.2, 0.25, 10), "fur_black", -72, 42)
    cat.add_to_head(face.shape())
    add_eyes(cat, face)
    add_cheeks(cat, face)
    add_cat_muzzle(cat, face)
    cat.add_ears(0.26, 0.23, pointed_ear("fur_ginger").turned(z=-22), pointed_ear("fur_black").turned(z=-22))
    body = torso("rose", [(0.36, "butter")])
    for side in (0, 180):
        body.patch([(-0.12, 0.35), (0.12, 0.35), (0.1, 0.5), (-0.1, 0.5)], "rose", side)
    cat.add("body", body.shape() + body.stamp(dot(0.06, 0.455, 0.022, 0.022, "white", 6).paired()))
    add_limbs(cat, "fur_white", "butter", legs="rose")
    cat.add("tail", puff(0.11, "fur_ginger").at(0, 0.27, -0.29))
    return cat


def _flower(colour: str) -> Shape:
    petals = ellipsoid((0.05, 0.025, 0.06), colour, 5, 2).at(z=0.07).ring(5)
    return (petals + dome(0.04, 0.05, "lemon", 5)).turned(x=90)
