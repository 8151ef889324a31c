"""What a customer made of their plate. It borrows the open ticket's place, and takes no presses."""

from godot import Color, Control, Label, PanelContainer, Signal, TextureRect, export, exposed, onready, signal

from scripts.common.counter import Counter
from scripts.common.flourish import pop
from scripts.common.icons import icon
from scripts.common.wording import won
from scripts.toast.overlay.portrait import Portrait
from scripts.toast.regular import Regular
from scripts.toast.rules.marks import WEIGHTS
from scripts.toast.rules.tips import Verdict


@exposed
class VerdictCard(PanelContainer):
    star_landed: Signal[int] = signal()
    """Carries how many there are so far."""

    seconds = export(float, default=6.0, range=(2.0, 12.0, 0.1))
    """How long it stays, if the player does not need the ticket."""
    least_seconds = export(float, default=2.0, range=(0.5, 6.0, 0.1))
    """How long it stays if they do."""
    star_seconds = export(float, default=0.16, range=(0.05, 0.5, 0.01))
    """From one star to the next."""
    unearned_tint = export(Color, default=Color(0.45, 0.4, 0.35, 0.3))
    """Of a heart that is still to come."""

    portrait = onready(Portrait, "%Portrait")
    score = onready(Counter, "%Score")
    stars = onready(Control, "%Stars")
    hearts = onready(Control, "%Hearts")
    parts = onready(Control, "%Parts")
    tip = onready(Label, "%Tip")
    speed = onready(Control, "%Speed")
    speed_tip = onready(Label, "%SpeedTip")

    def __init__(self) -> None:
        super().__init__()
        self.stars_lit = 0
        self._stars_earned = 0
        self._age = 0.0
        self._lifetime = 0.0

    def present(self, verdict: Verdict, regular: Regular) -> None:
        self._age, self._lifetime = 0.0, self.seconds
        self.stars_lit, self._stars_earned = 0, verdict.marks.stars
        self.portrait.show_regular(regular)
        self.score.jump_to(0)
        self.score.count_to(verdict.marks.score)
        for star in _pictures_in(self.stars):
            star.texture = icon("star_empty")
        for index, heart in enumerate(_pictures_in(self.hearts)):
            heart.modulate = Color.WHITE if index < verdict.hearts else self.unearned_tint
            if verdict.has_new_heart and index + 1 == verdict.hearts:
                pop(heart, 3.0)
        for part in WEIGHTS:
            self._show_part(part, verdict.marks.parts)
        self.tip.text = f"+{won(verdict.tip - verdict.speed_tip)}"
        self.speed.visible = verdict.speed_tip > 0
        self.speed_tip.text = f"+{won(verdict.speed_tip)}"
        self.show()
        pop(self, 0.7)

    def make_way(self) -> None:
        self._lifetime = min(self._lifetime, self.least_seconds)

    def follow(self, delta: float) -> None:
        if not self.visible:
            return
        self._age += delta
        if self.stars_lit < self._stars_earned and self._age >= (self.stars_lit + 1) * self.star_seconds:
            star = _pictures_in(self.stars)[self.stars_lit]
            star.texture = icon("star")
            pop(star, 2.0)
            self.stars_lit += 1
            self.star_landed.emit(self.stars_lit)
        self.visible = self._age < self._lifetime

    def _show_part(self, part: str, marks: dict[str, int]) -> None:
        row = self.parts.get_node(part.capitalize())
        figure = row.get_node("Mark")
        if isinstance(row, Control) and isinstance(figure, Label):
            row.visible = part in marks
            figure.text = str(marks.get(part, 0))


def _pictures_in(row: Control) -> list[TextureRect]:
    return [child for child in row.get_children() if isinstance(child, TextureRect)]
