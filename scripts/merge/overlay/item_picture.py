"""An item's portrait, with its level and perhaps a tick."""

from godot import Control, Label, Texture2D, TextureRect, exposed, onready

from scripts.common.flourish import pop


@exposed
class ItemPicture(Control):
    portrait = onready(TextureRect, "Portrait")
    badge = onready(Control, "Portrait/Badge")
    level = onready(Label, "Portrait/Badge/Level")
    tick = onready(Control, "Portrait/Tick")

    def show_item(self, picture: Texture2D | None, level: int, is_ticked: bool = False) -> None:
        """Level 0 has no badge."""
        self.portrait.texture = picture
        self.badge.visible = level > 0
        self.level.text = str(level)
        if is_ticked and not self.tick.visible:
            pop(self.tick, 2.0)
        self.tick.visible = is_ticked
