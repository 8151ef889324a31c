"""The board behind the bar."""

from godot import Label3D, Node3D, exposed, onready

from scripts.cafe import phrases
from scripts.cafe.drink import Drink
from scripts.common.wording import won


@exposed
class MenuBoard(Node3D):
    names = onready(Label3D, "%Names")
    prices = onready(Label3D, "%Prices")

    def show_menu(self, drinks: list[Drink]) -> None:
        self.names.text = "\n".join(phrases.drink_name(drink.id) for drink in drinks)
        self.prices.text = "\n".join(won(drink.price) for drink in drinks)
