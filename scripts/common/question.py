"""Asks before something that cannot be undone."""

from collections.abc import Callable

from godot import Button, Label, exposed, onready

from scripts.common.card import Card


@exposed
class Question(Card):
    """The focus starts on No, and Back means No."""

    heading = onready(Label, "%Heading")
    detail = onready(Label, "%Detail")
    yes = onready(Button, "%Yes")

    def __init__(self) -> None:
        super().__init__()
        self._on_yes: Callable[[], None] | None = None

    def ask(self, heading: str, detail: str, yes: str, on_yes: Callable[[], None]) -> None:
        """Each text is a key, or a sentence that is already in the player's language."""
        self.heading.text = heading
        self.detail.text = detail
        self.yes.text = yes
        self._on_yes = on_yes
        self.present()

    def _on_yes_pressed(self) -> None:
        self.dismiss()
        if self._on_yes is not None:
            self._on_yes()
