"""An open task on the HUD. It is its own hand-in button."""

import math

from godot import BoxContainer, Control, Label, TextureRect, Vector2, clampf, export, exposed, onready

from scripts.common.flourish import pop
from scripts.common.icons import icon
from scripts.merge.overlay import phrases
from scripts.merge.overlay.fitted_button import FittedButton
from scripts.merge.overlay.wants import Wants
from scripts.merge.portraits import Portraits
from scripts.merge.rules.game import Game
from scripts.merge.rules.terms import Task

MARGINS = 14.0
GAP = 8
TITLE_LINES = 2
LEAST_PICTURE = 38.0
LOUD_WIDTH = 105.0
"""The room that "Hand in" needs in large letters."""


@exposed
class TaskChip(FittedButton):
    large_picture = export(float, default=66.0, range=(40.0, 72.0, 1.0))
    """Beside the words."""
    small_picture = export(float, default=48.0, range=(30.0, 60.0, 1.0))
    """Over the words, where the chip is too narrow for that."""

    box = onready(BoxContainer, "%Box")
    wants = onready(Wants, "%Wants")
    title = onready(Label, "%Title")
    reward = onready(Control, "%Reward")
    reward_picture = onready(TextureRect, "%RewardPicture")
    amount = onready(Label, "%Amount")
    hand_in = onready(Control, "%HandIn")

    def __init__(self) -> None:
        super().__init__()
        self.task = Task("", [])

    def show_task(self, task: Task, game: Game, portraits: Portraits) -> None:
        if task.id != self.task.id or task.wants != self.task.wants:
            pop(self, 0.8)
        self.task = task
        self.wants.show_task(task, game, portraits)
        self.title.text = phrases.task_title(task)
        self.reward_picture.texture = icon("star" if task.stars else "coin")
        self.amount.text = str(task.stars or task.coins)
        self.light(not game.missing_for(task))
        self.hand_in.visible = self.is_lit
        self.reward.visible = not self.is_lit

    def fit(self, width: float) -> None:
        """To its share of the strip: the pictures come first, and the title if there is room."""
        count, between = max(len(self.task.wants), 1), self.wants.get_theme_constant("separation")
        spare = width - MARGINS - count * (self.large_picture + between) - GAP
        squeezed = clampf((width - MARGINS) / count - between, LEAST_PICTURE, self.small_picture)
        self.hand_in.theme_type_variation = "Figure" if spare >= LOUD_WIDTH else "DockText"
        foot = self.hand_in if self.is_lit else self.reward
        self.box.vertical = spare < foot.get_combined_minimum_size().x
        self.box.add_theme_constant_override("separation", 0 if self.box.vertical else GAP)
        self.wants.resize_pictures(math.floor(squeezed) if self.box.vertical else self.large_picture)
        self._fit_title(spare)

    def _fit_title(self, spare: float) -> None:
        """Once the task is ready, it gives way to the words that say so."""
        font, font_size = self.title.get_theme_font("font"), self.title.get_theme_font_size("font_size")
        widest = max(font.get_string_size(word, font_size=font_size).x for word in self.title.text.split(" "))
        block = font.get_multiline_string_size(self.title.text, width=max(spare, 1.0), font_size=font_size)
        is_roomy = widest < spare and block.y <= TITLE_LINES * font.get_height(font_size) + 1.0
        height = block.y + self.reward.get_combined_minimum_size().y + MARGINS
        self.title.visible = (
            not self.is_lit and not self.box.vertical and is_roomy and height <= self.least_size.y
        )
        self.title.custom_minimum_size = Vector2(block.x + 1.0, 0.0)
