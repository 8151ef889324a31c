"""What every shop's HUD has."""

from godot import Control, Signal, exposed, onready, signal

from scripts.common.toasts import Toasts


@exposed
class ShopHud(Control):
    """A change of texture costs a draw call, so z_index sorts the parts: frames, icons, each size of text."""

    pause_pressed: Signal[()] = signal()
    coin_landed: Signal[()] = signal()

    toasts = onready(Toasts, "%Toasts")

    def _on_pause_pressed(self) -> None:
        self.pause_pressed.emit()
