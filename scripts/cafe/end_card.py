"""How the shift went."""

from godot import AnimationPlayer, Button, Control, CPUParticles2D, Label, Signal, exposed, onready, signal

from scripts.cafe import phrases
from scripts.cafe.rules.shift import Shift
from scripts.common.counter import Counter
from scripts.common.text import plain
from scripts.common.wording import without_glue


@exposed
class EndCard(Control):
    """Its buttons wake only after it has appeared, so that a last press of the shift cannot dismiss it."""

    restart_pressed: Signal[()] = signal()
    title_pressed: Signal[()] = signal()
    counted: Signal[()] = signal()
    """Several times a second while a figure counts up."""

    heading = onready(Label, "%Heading")
    detail = onready(Label, "%Detail")
    glad_cat = onready(Control, "%GladCat")
    sleepy_cat = onready(Control, "%SleepyCat")
    rays = onready(Control, "%Rays")
    confetti = onready(CPUParticles2D, "%Confetti")
    served = onready(Counter, "%Served")
    sales = onready(Counter, "%Sales")
    score = onready(Counter, "%Score")
    satisfaction = onready(Counter, "%Satisfaction")
    restart = onready(Button, "%Restart")
    shield = onready(Control, "%Shield")
    animations = onready(AnimationPlayer, "%Animations")

    def present(self, shift: Shift) -> None:
        self.heading.text = "END_WON" if shift.is_won else "END_LOST"
        self.detail.text = "END_WON_DETAIL" if shift.is_won else "END_LOST_DETAIL"
        self.glad_cat.visible = shift.is_won
        self.rays.visible = shift.is_won
        self.confetti.visible = shift.is_won
        self.sleepy_cat.visible = not shift.is_won
        self.served.suffix = f" / {shift.terms.goal}"
        _count(self.served, shift.takings.served)
        _count(self.sales, shift.takings.sales)
        _count(self.score, shift.takings.score)
        _count(self.satisfaction, phrases.satisfaction(shift))
        self.shield.show()
        self.show()
        self.animations.play("appear")
        self.animations.advance(0.0)

    def as_text(self) -> str:
        lines = [
            plain(self.heading.text),
            f"{plain('END_SERVED')}: {self.served.final_text()}",
            f"{plain('HUD_SALES')}: {self.sales.final_text()}",
            f"{plain('HUD_SCORE')}: {self.score.final_text()}",
            f"{plain('END_SATISFACTION')}: {self.satisfaction.final_text()}",
        ]
        return without_glue("\n".join(lines))

    def _on_appeared(self, animation: str) -> None:
        self.shield.hide()
        self.restart.grab_focus(True)

    def _on_figure_ticked(self) -> None:
        if self.visible:
            self.counted.emit()

    def _on_restart_pressed(self) -> None:
        self.restart_pressed.emit()

    def _on_title_pressed(self) -> None:
        self.title_pressed.emit()


def _count(counter: Counter, value: int) -> None:
    counter.jump_to(0)
    counter.count_to(value)
