"""How the shift went."""

from godot import (
    AnimationPlayer,
    Control,
    CPUParticles2D,
    Label,
    Node,
    Signal,
    TextureRect,
    exposed,
    onready,
    signal,
)

from scripts.cafe import phrases
from scripts.cafe.rules.shift import Shift
from scripts.common.card import Card
from scripts.common.counter import Counter
from scripts.common.icons import icon
from scripts.common.shield import Shield
from scripts.common.text import plain, say
from scripts.common.wording import without_glue


@exposed
class EndCard(Card):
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
    record = onready(Control, "%Record")
    record_picture = onready(TextureRect, "%RecordPicture")
    record_words = onready(Label, "%RecordWords")
    shield = onready(Shield, "%Shield")
    animations = onready(AnimationPlayer, "%Animations")

    def __init__(self) -> None:
        super().__init__()
        self._record_key = ""
        self._best = 0

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self._record_key:
            self._word_record()

    def show_shift(self, shift: Shift) -> None:
        self.record.hide()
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

    def show_record(self, best: int, is_new: bool, is_relaxed: bool) -> None:
        """Follows `show_shift`. Without a best score so far there is nothing to tell."""
        self._record_key = "END_RELAXED" if is_relaxed else "END_NEW_RECORD" if is_new else "END_BEST"
        self._best = best
        self._word_record()
        self.record_picture.texture = icon("leaf" if is_relaxed else "trophy")
        self.record.theme_type_variation = "MintTag" if is_new and not is_relaxed else "Tag"
        self.record.visible = is_relaxed or best > 0

    def present(self) -> None:
        super().present()
        self.shield.put_up()
        self.animations.play("appear")
        self.animations.advance(0.0)

    def go_back(self) -> None:
        if not self.shield.visible:
            self.title_pressed.emit()

    def as_text(self) -> str:
        lines = [
            plain(self.heading.text),
            f"{plain('END_SERVED')}: {self.served.final_text()}",
            f"{plain('HUD_SALES')}: {self.sales.final_text()}",
            f"{plain('HUD_SCORE')}: {self.score.final_text()}",
            f"{plain('END_SATISFACTION')}: {self.satisfaction.final_text()}",
        ]
        return without_glue("\n".join(lines))

    def _word_record(self) -> None:
        self.record_words.text = say(self._record_key, {"best": f"{self._best:,}"})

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
