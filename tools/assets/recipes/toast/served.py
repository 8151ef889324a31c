"""The plate that a customer of the toast shop carries out, at the size of the shared rig."""

from tools.assets.kit.cel import cel, inked
from tools.assets.kit.shape import Shape, join
from tools.assets.kit.solids import extrusion, lathe
from tools.assets.registry import Recipes

recipes = Recipes()

LAYERS = [("toast", 0.04, 1.0), ("cheddar", 0.03, 1.12), ("toast", 0.04, 1.0)]
"""Each with its thickness and its width."""


@recipes.model("toast/served_plate")
def served_plate() -> Shape:
    dish = lathe([(0.2, -0.03), (0.3, 0.01), (0.3, 0.025)], "ketchup", 12)
    dish += lathe([(0.3, 0.025), (0.22, 0.005), (0, 0.005)], "white", 12)
    return cel(dish + inked(_half(), 0.008).turned(y=-35).at(0.11).paired()).turned(x=14).at(0, 0.03, 0.14)


def _half() -> Shape:
    corners = [(-0.12, -0.1), (0.12, -0.1), (0, 0.13)]
    pieces, top = [], 0.005
    for colour, thickness, width in LAYERS:
        layer = extrusion([(x * width, y * width) for x, y in corners], thickness, colour)
        pieces.append(layer.turned(x=90).at(y=top + thickness / 2))
        top += thickness
    return join(pieces)
