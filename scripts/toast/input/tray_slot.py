"""One food in the tray."""

from godot import Color, Control, TextureRect, export, exposed, onready

from scripts.common.flourish import pop
from scripts.common.icons import icon


@exposed
class TraySlot(Control):
    faded = export(float, default=0.45, range=(0.1, 1.0, 0.05))
    """How solid a food looks while there is nowhere to put it."""

    picture = onready(TextureRect, "%Picture")

    def __init__(self) -> None:
        super().__init__()
        self.food = ""

    def fill(self, food: str) -> None:
        self.food = food
        self.picture.texture = icon(f"food_{food}")

    def show_use(self, is_usable: bool) -> None:
        self.picture.self_modulate = Color(1.0, 1.0, 1.0, 1.0 if is_usable else self.faded)

    def bounce(self) -> None:
        self.picture.pivot_offset = self.picture.size / 2.0
        pop(self.picture)
