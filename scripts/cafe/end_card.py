"""How the shift went."""

from godot import AnimationPlayer, Button, Control, Label, Signal, exposed, onready, signal

from scripts.cafe import phrases
from scripts.cafe.rules.shift import Shift
from scripts.common.text import plain
from scripts.common.wording import without_glue, won


@exposed
class EndCard(Control):
    """Its buttons wake only after it has appeared, so that a last press of the shift cannot dismiss it."""

    restart_pressed: Signal[()] = signal()
    title_pressed: Signal[()] = signal()

    heading = onready(Label, "%Heading")
    detail = onready(Label, "%Detail")
    trophy = onready(Control, "%Trophy")
    closing_time = onready(Control, "%ClosingTime")
    served = onready(Label, "%Served")
    sales = onready(Label, "%Sales")
    score = onready(Label, "%Score")
    satisfaction = onready(Label, "%Satisfaction")
    restart = onready(Button, "%Restart")
    shield = onready(Control, "%Shield")
    animations = onready(AnimationPlayer, "%Animations")

    def present(self, shift: Shift) -> None:
        self.heading.text = "END_WON" if shift.is_won else "END_LOST"
        self.detail.text = "END_WON_DETAIL" if shift.is_won else "END_LOST_DETAIL"
        self.trophy.visible = shift.is_won
        self.closing_time.visible = not shift.is_won
        self.served.text = phrases.progress(shift)
        self.sales.text = won(shift.takings.sales)
        self.score.text = f"{shift.takings.score:,}"
        self.satisfaction.text = phrases.satisfaction(shift)
        self.shield.show()
        self.show()
        self.animations.play("appear")
        self.animations.advance(0.0)

    def as_text(self) -> str:
        lines = [
            plain(self.heading.text),
            f"{plain('END_SERVED')}: {self.served.text}",
            f"{plain('HUD_SALES')}: {self.sales.text}",
            f"{plain('HUD_SCORE')}: {self.score.text}",
            f"{plain('END_SATISFACTION')}: {self.satisfaction.text}",
        ]
        return without_glue("\n".join(lines))

    def _on_appeared(self, animation: str) -> None:
        self.shield.hide()
        self.restart.grab_focus(True)

    def _on_restart_pressed(self) -> None:
        self.restart_pressed.emit()

    def _on_title_pressed(self) -> None:
        self.title_pressed.emit()
