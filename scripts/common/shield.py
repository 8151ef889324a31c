"""Guards a card as it appears, so that a last press of the round cannot dismiss it."""

from godot import Control, Signal, Timer, export, exposed, onready, signal

from scripts.common.card import Card, top_card


@exposed
class Shield(Control):
    """It is up while it is visible."""

    lowered: Signal[()] = signal()

    card = export(Card)
    """Gets its first focus when the shield comes down."""
    buttons = export(Control)
    """Are out of reach of keys and gamepads meanwhile."""
    seconds = export(float, default=1.35, range=(0.1, 3.0, 0.05))
    """About as long as the card's entrance."""

    timer = onready(Timer, "%Timer")

    def put_up(self) -> None:
        self.get_viewport().gui_release_focus()
        self._guard(True)
        self.timer.start(self.seconds)

    def take_away(self) -> None:
        self._guard(False)
        self.timer.stop()

    def _guard(self, is_guarding: bool) -> None:
        self.visible = is_guarding
        self.buttons.focus_behavior_recursive = (
            Control.FOCUS_BEHAVIOR_DISABLED if is_guarding else Control.FOCUS_BEHAVIOR_INHERITED
        )

    def _on_timeout(self) -> None:
        self._guard(False)
        if top_card() is self.card:
            self.card.first_focus.grab_focus(True)
        self.lowered.emit()
