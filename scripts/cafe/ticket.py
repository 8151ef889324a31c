"""One row of the order list."""

from godot import Label, PanelContainer, exposed, onready

from scripts.cafe import phrases
from scripts.cafe.rules.visit import Visit


@exposed
class Ticket(PanelContainer):
    drink = onready(Label, "%Drink")
    who = onready(Label, "%Who")
    state = onready(Label, "%State")

    def show_visit(self, visit: Visit) -> None:
        self.drink.text = phrases.drink_name(visit.drink)
        self.who.text = phrases.ticket_owner(visit)
        self.state.text = phrases.ticket_state(visit)
        self.theme_type_variation = "MintTile" if visit.has_open_order else "Tile"
