"""The title card, over the living cafe."""

from godot import AnimationPlayer, Button, Signal, exposed, onready, signal

from scripts.common.card import Card
from scripts.common.services import Services


@exposed
class Title(Card):
    start_pressed: Signal[()] = signal()
    settings_pressed: Signal[()] = signal()
    shop_chosen: Signal[str] = signal()
    """Carries the shop's mode."""
    leave_requested: Signal[()] = signal()

    start_button = onready(Button, "%Start")
    animations = onready(AnimationPlayer, "%Animations")

    def move_in(self, services: Services) -> None:
        """Called once, at start-up."""

    def go_back(self) -> None:
        self.leave_requested.emit()

    def present(self) -> None:
        super().present()
        self.animations.play("appear")
        self.animations.advance(0.0)
        self.start_button.grab_focus(True)

    def _on_start_pressed(self) -> None:
        self.start_pressed.emit()
