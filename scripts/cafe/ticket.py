"""One row of the order list."""

from godot import Label, PanelContainer, TextureRect, exposed, onready

from scripts.cafe import phrases
from scripts.cafe.rules.visit import Visit
from scripts.common.flourish import pop
from scripts.common.icons import icon


@exposed
class Ticket(PanelContainer):
    picture = onready(TextureRect, "%Picture")
    drink = onready(Label, "%Drink")
    who = onready(Label, "%Who")
    state = onready(Label, "%State")

    def __init__(self) -> None:
        super().__init__()
        self._visit: Visit | None = None

    def show_visit(self, visit: Visit) -> None:
        state = phrases.ticket_state(visit)
        if visit is not self._visit or state != self.state.text:
            pop(self.picture)
        self._visit = visit
        self.picture.texture = icon(visit.drink)
        self.drink.text = phrases.drink_name(visit.drink)
        self.who.text = phrases.ticket_owner(visit)
        self.state.text = state
        self.theme_type_variation = "MintTag" if visit.has_open_order else "Tag"
