"""The board behind the bar."""

from godot import Label3D, Node3D, Vector2, Vector3, export, exposed, onready

from scripts.cafe import phrases
from scripts.cafe.drink import Drink
from scripts.common.wording import won

GAP = 0.2
"""The least room between a name and its price, in metres."""


@exposed
class MenuBoard(Node3D):
    writing_area = export(Vector2, default=Vector2(2.8, 0.95))
    """Metres of slate for the list. Longer names, or more drinks, are written smaller."""

    names = onready(Label3D, "%Names")
    prices = onready(Label3D, "%Prices")

    def show_menu(self, drinks: list[Drink]) -> None:
        self.names.text = "\n".join(phrases.drink_name(drink.id) for drink in drinks)
        self.prices.text = "\n".join(won(drink.price) for drink in drinks)
        names, prices = _size_of(self.names), _size_of(self.prices)
        fit = min(1.0, (self.writing_area.x - GAP) / (names.x + prices.x), self.writing_area.y / names.y)
        self.names.scale = Vector3.ONE * fit
        self.prices.scale = Vector3.ONE * fit


def _size_of(label: Label3D) -> Vector2:
    pixels = label.font.get_multiline_string_size(label.text, label.horizontal_alignment, -1, label.font_size)
    spacing = label.line_spacing * label.text.count("\n")
    return (pixels + Vector2(0.0, spacing)).max(Vector2.ONE) * label.pixel_size
