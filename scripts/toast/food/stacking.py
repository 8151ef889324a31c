"""Where each piece of a sandwich lies."""

from godot import Basis, Transform3D, Vector3

from scripts.toast.food.food_mesh import Portion
from scripts.toast.food.larder import Larder
from scripts.toast.rules.dishes import Piece
from scripts.toast.rules.menu import Shelf

BREAD_REACH = 0.7
"""Metres from the middle of a slice to its edge: 1 in a Move."""
TWISTS = [0.0, 0.14, -0.2, 0.26, -0.1]
"""Radians, layer by layer, so that two of a kind can both be seen."""


def height_of(pieces: list[Piece], larder: Larder) -> float:
    return sum([larder.stock_of(piece.food).thickness for piece in pieces], 0.0)


def portions_of(pieces: list[Piece], larder: Larder) -> list[Portion]:
    portions: list[Portion] = []
    height = 0.0
    for index, piece in enumerate(pieces):
        stock = larder.stock_of(piece.food)
        twist = 0.0 if larder.shelf_of(piece.food) is Shelf.BREAD else TWISTS[index % len(TWISTS)]
        middle = Vector3(piece.x * BREAD_REACH, height, piece.z * BREAD_REACH)
        portions.append(Portion(stock, Transform3D(Basis(Vector3.UP, twist), middle)))
        height += stock.thickness
    return portions
