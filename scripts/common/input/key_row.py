"""One action in the list of keys."""

from godot import Button, Label, PanelContainer, export, exposed, onready

from scripts.common.input.glyphs import key_name, keys_of
from scripts.common.text import plain, say


@exposed
class KeyRow(PanelContainer):
    action = export(str, default="interact")
    """Its name in the input map. locale/ names it for the player, in the row ACTION_<NAME>."""

    caption = onready(Label, "%Caption")
    note = onready(Label, "%Note")
    button = onready(Button, "%Key")

    @property
    def action_name(self) -> str:
        return plain(f"ACTION_{self.action.upper()}")

    def show_key(self) -> None:
        self.caption.text = say(f"ACTION_{self.action.upper()}")
        self.button.text = key_name(keys_of(self.action)[0])
        self.button.set_pressed_no_signal(False)
        self.note.hide()

    def ask_for_key(self) -> None:
        self.button.text = "…"
        self.button.set_pressed_no_signal(True)
        self.remark(say("KEYS_PRESS_ONE"))

    def remark(self, sentence: str) -> None:
        self.note.text = sentence
        self.note.show()
