"""A finished day's figures: each customer's score, their mean against the star's mark, and the tips."""

from typing import cast

from godot import (
    BoxContainer,
    Control,
    Label,
    PackedScene,
    ProgressBar,
    Texture2D,
    TextureRect,
    export,
    exposed,
    onready,
)

from scripts.common.counter import Counter
from scripts.common.flourish import pop
from scripts.common.pool import show_copies
from scripts.common.text import plain, say
from scripts.toast.menus import phrases
from scripts.toast.menus.guest_score import GuestScore
from scripts.toast.rules.terms import STAR_MEAN
from scripts.toast.setting import CHALLENGE, Setting

LANDING_SCALE = 2.2


@exposed
class Scoreboard(BoxContainer):
    guest_scene = export(PackedScene)
    """One is made for each customer."""
    earned = export(Texture2D)
    """The day's star."""
    unearned = export(Texture2D)
    """Its place, until it lands."""

    guests = onready(Control, "%Guests")
    star = onready(TextureRect, "%Star")
    mean = onready(Counter, "%Mean")
    bar = onready(ProgressBar, "%MeanBar")
    mark = onready(Control, "%Mark")
    goal = onready(Label, "%Goal")
    takings = onready(Control, "%Takings")
    tips = onready(Counter, "%Tips")

    def _ready(self) -> None:
        self.mark.anchor_right = STAR_MEAN / 100.0
        self.mark.anchor_left = STAR_MEAN / 100.0

    def _process(self, delta: float) -> None:
        self.bar.value = self.mean.shown

    def count(self, setting: Setting) -> None:
        verdicts = setting.day.counter.verdicts
        # The challenge earns neither tips nor hearts.
        is_banked = setting.number != CHALLENGE
        for index, copy in enumerate(show_copies(self.guests, self.guest_scene, len(verdicts))):
            verdict = verdicts[index]
            cast(GuestScore, copy).show_verdict(
                setting.cookbook.regular(verdict.order.guest.id), verdict, is_banked
            )
        self.star.texture = self.unearned
        self.takings.visible = is_banked
        for counter, value in [(self.mean, setting.day.mean), (self.tips, setting.day.tips)]:
            counter.jump_to(0)
            counter.count_to(value)

    def word(self) -> None:
        self.goal.text = say("TOAST_RESULT_GOAL", {"goal": str(STAR_MEAN)})

    def land_star(self) -> None:
        self.star.texture = self.earned
        pop(self.star, LANDING_SCALE)

    def as_lines(self, setting: Setting) -> list[str]:
        lines: list[str] = []
        for verdict in setting.day.counter.verdicts:
            name = plain(phrases.guest_key(setting.cookbook.regular(verdict.order.guest.id)))
            lines.append(f"{name}: {plain('HUD_PERCENT', {'amount': str(verdict.marks.score)})}")
        lines.append(f"{plain('TOAST_RESULT_MEAN')}: {self.mean.final_text()} ({self.goal.text})")
        if self.takings.visible:
            lines.append(f"{plain('TOAST_RESULT_TIPS')}: {self.tips.final_text()}")
        return lines
