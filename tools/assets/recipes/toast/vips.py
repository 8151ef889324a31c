"""The toast shop's VIPs: wider than anyone else, caped, and trimmed with gold."""

from tools.assets.kit.coat import Coat, oval, stroke
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import arc, ellipsoid, lathe, plate, tube
from tools.assets.recipes.animals.bodies import bow, torso
from tools.assets.recipes.animals.faces import add_snout, dot
from tools.assets.recipes.animals.rig import Animal
from tools.assets.recipes.toast.regular_parts import (
    add_face,
    ball,
    crown,
    customer,
    fanned,
    head,
    lens,
    limbed,
    round_ear,
    star,
)
from tools.assets.registry import Recipes

recipes = Recipes()


@customer(recipes)
def mayor() -> Animal:
    """A lion with a top hat and a chain of office."""
    lion = limbed("fur_gold", "navy")
    add_face(lion, head("fur_gold", (0.37, 0.31, 0.32)), 0.17)
    add_snout(lion, "fur_white")
    lock = ball((0.17, 0.18, 0.2), "crust", 6).at(0, 0.35, -0.03)
    lion.add_to_head(
        fanned(lock, 9, 128).scaled(1.1, 0.95, 1) + ball((0.4, 0.36, 0.22), "crust", 6).at(z=-0.2)
    )
    lion.add_ears(0.28, 0.25, round_ear("fur_gold", "fur_brown", 0.09, 6).at(z=0.17))
    hat = lathe([(0.15, -0.02), (0.28, 0.01), (0.17, 0.04)], "navy", 10)
    hat += lathe([(0.17, 0.03), (0.175, 0.11)], "egg", 10)
    hat += lathe([(0.175, 0.11), (0.2, 0.26), (0.17, 0.29), (0, 0.29)], "navy", 10)
    lion.add_to_head(hat.turned(x=8).at(0, 0.37, 0.14))
    body = torso("navy", girth=1.15)
    chain = body.stamp(plate(stroke(arc(0.17, 195, 345, 6), 0.035), "egg").at(0, 0.57))
    lion.add("body", body.shape() + chain + star(0.085, "egg").at(0, 0.38, 0.28) + _cape("ketchup"))
    return lion


@customer(recipes)
def gourmet() -> Animal:
    """An elephant with a starred beret, a monocle and a napkin."""
    elephant = limbed("pane", "berry")
    face = head("pane", (0.39, 0.34, 0.32), 2.6)
    add_face(elephant, face, 0.18, 0.95)
    trunk = [(0, -0.05, 0.25), (0, -0.13, 0.4), (0.02, -0.24, 0.48), (0.11, -0.28, 0.54), (0.19, -0.2, 0.57)]
    tusk = tube(
        [(0.13, -0.17, 0.26), (0.19, -0.24, 0.36), (0.23, -0.2, 0.44)], [0.04, 0.033, 0.01], "white", 4
    )
    elephant.add_to_head(
        tube(trunk, [0.1, 0.085, 0.07, 0.058, 0.055], "pane", 7) + tusk.paired() + lens("mustard")
    )
    elephant.add_ears(0.33, 0.05, round_ear("pane", "cheek", 1, 10).scaled(0.22, 0.3, 0.12).at(0.15))
    beret = lathe([(0.24, -0.02), (0.35, 0.06), (0.3, 0.15), (0, 0.2)], "berry", 12)
    beret += tube([(0, 0.18, 0), (0.01, 0.26, 0)], 0.022, "berry", 4)
    beret += star(0.085, "egg").turned(x=-25).at(-0.1, 0.1, 0.34)
    elephant.add_to_head(beret.turned(z=-9).at(0.02, 0.27))
    body = torso("berry", [(0.22, "egg"), (0.28, "berry")], 1.2)
    body.patch([(0, 0.24), (0.2, 0.55), (-0.2, 0.55)], "white")
    elephant.add("body", body.shape() + bow("egg", 0.12).at(0, 0.48, 0.26) + _cape("plum"))
    return elephant


@customer(recipes)
def singer() -> Animal:
    """A peacock in a crown and pearls, with the train spread."""
    peacock = limbed("teal", "blue")
    face = head("blue", (0.37, 0.32, 0.32), 2.4)
    for side in (-1, 1):
        face.patch(oval(side * 0.17, -0.02, 0.115, 0.135, 8), "white")
    add_face(peacock, face, 0.17)
    peacock.add_to_head(
        lathe([(0.08, 0), (0, 0.16)], "orange", 6).turned(x=90).scaled(1, 0.7, 1).at(0, -0.1, 0.29)
    )
    peacock.add_to_head(face.stamp(dot(0, -0.18, 0.045, 0.045, "berry")), "mouth")
    peacock.add_to_head(crown(0.15, 0.24, 5, "egg").at(0, 0.28, 0.04))
    feather = Coat(ellipsoid((0.155, 0.36, 0.04), "teal", 6, 5))
    eye = dot(0, 0.19, 0.075, 0.09, "egg") + dot(0, 0.19, 0.042, 0.052, "navy", 6).at(z=0.004)
    train = fanned((feather.shape() + feather.stamp(eye)).turned(y=8).at(y=0.48), 7, 72)
    peacock.add("body", train.scaled(0.92, 1, 1).at(0, 0.72, -0.38))
    pearls = join(
        ellipsoid(0.036, "white", 4, 2).at(x, 0.57 + y * 0.75, 0.12 - y * 0.65)
        for x, y in arc(0.17, 200, 340, 6)
    )
    gown = lathe([(0.34, 0.1), (0.24, 0.36), (0.16, 0.6)], "plum", 10)
    peacock.add("body", gown + pearls)
    return peacock


def _cape(colour: str) -> Shape:
    """With a white fur collar."""
    cloth = lathe([(0.4, 0.14), (0.34, 0.45), (0.2, 0.58)], colour, 10).without((0, 0.2, 1))
    return cloth + ball((0.13, 0.07, 0.17), "white", 5).at(0.24, 0.55, 0.03).paired()
