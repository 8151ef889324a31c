"""The title card, over the living cafe."""

from godot import Button, Control, Signal, exposed, onready, signal


@exposed
class Title(Control):
    start_pressed: Signal[()] = signal()

    start_button = onready(Button, "%Start")

    def present(self) -> None:
        self.show()
        self.start_button.grab_focus(True)

    def _on_start_pressed(self) -> None:
        self.start_pressed.emit()
