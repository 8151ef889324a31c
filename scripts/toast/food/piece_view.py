"""One ingredient by itself: in the hand, falling on the stack, or garnishing a plate."""

from godot import Transform3D, exposed, onready

from scripts.toast.food.food_mesh import FoodMesh, Portion
from scripts.toast.food.food_view import FoodView
from scripts.toast.food.larder import Larder

FINGERTIP = 0.15
"""Metres of a slice of cheese that a hand holds up. The rest curves down."""


@exposed
class PieceView(FoodView):
    model = onready(FoodMesh, "%Model")

    food = ""

    def show_food(self, food: str, larder: Larder) -> None:
        self.food = food
        self.model.merge([Portion(larder.stock_of(food), Transform3D())])
        self.model.tune("support", FINGERTIP)
