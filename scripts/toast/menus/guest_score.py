"""One customer's face and score, on the result."""

from godot import Control, TextureRect, VBoxContainer, exposed, onready

from scripts.common.counter import Counter
from scripts.toast.regular import Regular
from scripts.toast.rules.tips import Verdict


@exposed
class GuestScore(VBoxContainer):
    portrait = onready(TextureRect, "%Portrait")
    heart = onready(Control, "%Heart")
    score = onready(Counter, "%Score")

    def show_verdict(self, regular: Regular, verdict: Verdict, is_banked: bool) -> None:
        self.portrait.texture = regular.portrait
        self.heart.visible = is_banked and verdict.has_new_heart
        self.score.jump_to(0)
        self.score.count_to(verdict.marks.score)
