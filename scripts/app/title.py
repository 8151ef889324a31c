"""The title card, over the living cafe."""

from godot import AnimationPlayer, Button, Control, Signal, exposed, onready, signal


@exposed
class Title(Control):
    start_pressed: Signal[()] = signal()

    start_button = onready(Button, "%Start")
    animations = onready(AnimationPlayer, "%Animations")

    def present(self) -> None:
        self.show()
        self.animations.play("appear")
        self.animations.advance(0.0)
        self.start_button.grab_focus(True)

    def _on_start_pressed(self) -> None:
        self.start_pressed.emit()
