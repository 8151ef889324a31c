"""A button that makes one move of the rules."""

from godot import Button, Label, Signal, TextureRect, export, exposed, onready, signal

from scripts.common.flourish import pop
from scripts.common.icons import icon
from scripts.toast.rules.moves import Act, Move

PICTURES = {
    Act.TAKE_ORDER: "station_order",
    Act.GRILL: "station_grill",
    Act.FLIP: "flip",
    Act.LIFT_TOAST: "lift",
    Act.LIFT_BASKET: "lift",
    Act.PLATE: "station_finish",
    Act.SERVE: "need_ready",
}


@exposed
class MoveButton(Button):
    """Its picture and its words are children, so that they share draw calls with the rest of the HUD."""

    chosen: Signal[Move] = signal()

    double_tap_seconds = export(float, default=0.3, range=(0.0, 1.0, 0.05))
    """How long after a press it ignores one for another act, so that a double Flip does not also lift."""

    picture = onready(TextureRect, "%Picture")
    words = onready(Label, "%Words")

    def __init__(self) -> None:
        super().__init__()
        self.move: Move | None = None
        self._last_act: Act | None = None
        self._is_due = False
        self._guard_left = 0.0

    def _physics_process(self, delta: float) -> None:
        self._guard_left -= delta

    def offer(self, move: Move | None, is_due: bool, row: str = "") -> None:
        """One that is not yet due looks quiet, and can still be pressed. `row` replaces the act's words."""
        self.move = move
        self.visible = move is not None
        is_due = is_due and move is not None
        if is_due != self._is_due:
            self._is_due = is_due
            self.theme_type_variation = "CheddarButton" if is_due else "CrumbButton"
            if is_due:
                pop(self, 1.15)
        if move is None:
            return
        row = row or f"TOAST_ACT_{move.act.name}"
        if row != self.words.text:
            self.words.text = row
            self.accessibility_name = row
            self.picture.texture = icon(PICTURES[move.act])

    def _on_button_down(self) -> None:
        pop(self, 1.12)

    def _on_pressed(self) -> None:
        move = self.move
        if move is not None and (self._guard_left <= 0.0 or move.act is self._last_act):
            self._last_act, self._guard_left = move.act, self.double_tap_seconds
            self.chosen.emit(move)
