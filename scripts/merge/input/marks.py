"""Shows a player with a keyboard or a gamepad the cursor, and what each key does there."""

from godot import Control, PanelContainer, Rect2, Vector2, export, exposed, onready

from scripts.common.brackets import Brackets
from scripts.common.input.hint import Hint
from scripts.merge.hud import Hud
from scripts.merge.input.keys import Keys


@exposed
class Marks(Control):
    keys = export(Keys)
    """Have the cursor."""
    margin = export(float, default=8.0, range=(0.0, 40.0, 1.0))
    """Between the line of controls and the edges of the room."""
    padding = export(float, default=32.0, range=(0.0, 80.0, 1.0))
    """The width that the line's frame takes from its text."""

    brackets = onready(Brackets, "%Brackets")
    caption = onready(PanelContainer, "%Caption")
    hint = onready(Hint, "%Hint")

    hud: Hud

    def __init__(self) -> None:
        super().__init__()
        self.room = Rect2()
        """The restaurant's part of the canvas. The controls are told at its foot."""

    def _process(self, delta: float) -> None:
        self.visible = self.keys.is_in_use
        if not self.visible:
            self.brackets.hide()
            return
        self.brackets.frame(self.keys.cursor.box(), delta)
        self.hint.show_topic(self._topic())
        self._place_caption()

    def _topic(self) -> str:
        carrier, cursor = self.keys.carrier, self.keys.cursor
        if carrier.is_holding:
            return "BOARD_CARRYING"
        if cursor.button is not None:
            return "BOARD_BUTTON"
        return "BOARD_GENERATOR" if carrier.has_generator(cursor.cell) else "BOARD_ITEM"

    def _place_caption(self) -> None:
        room = self.room.grow(-self.margin)
        font, font_size = self.hint.get_theme_font("font"), self.hint.get_theme_font_size("font_size")
        unbroken = font.get_string_size(self.hint.text, font_size=font_size).x + 1.0
        self.hint.custom_minimum_size = Vector2(min(unbroken, room.size.x - self.padding), 0.0)
        self.caption.reset_size()
        size, foot = self.caption.size, self.hud.foot_of_room - self.margin
        self.caption.position = Vector2(room.get_center().x - size.x / 2.0, foot - size.y)
