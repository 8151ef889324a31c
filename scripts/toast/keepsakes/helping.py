"""One ingredient on an invention's card."""

from godot import Label, TextureRect, exposed, onready

from scripts.common.icons import icon


@exposed
class Helping(TextureRect):
    count = onready(Label, "%Count")

    def show_food(self, food: str, count: int) -> None:
        self.texture = icon(f"food_{food}")
        self.count.text = f"x{count}"
        self.count.visible = count > 1
