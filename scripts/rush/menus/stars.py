"""A row of three stars, each of which may have the cash that earns it written beneath."""

from godot import Color, HBoxContainer, Label, Signal, Texture2D, TextureRect, export, exposed, signal

from scripts.common.flourish import pop
from scripts.common.wording import won
from scripts.rush.level import Level
from scripts.rush.rules.terms import star_marks

LANDING_SCALE = 2.2
FAINT = Color(1.0, 1.0, 1.0, 0.5)
"""At full strength, a white star on a coloured button looks earned."""


@exposed
class Stars(HBoxContainer):
    landed: Signal[int] = signal()
    """Carries 1, 2 or 3."""

    pictures = export(list[TextureRect])
    """From the first star to the third."""
    marks = export(list[Label])
    """One under each picture, or none."""
    earned = export(Texture2D)
    """A star that the player has."""
    unearned = export(Texture2D)
    """One that is still to come."""

    def __init__(self) -> None:
        super().__init__()
        self.count = 0

    def show_level(self, level: Level, cash: int) -> None:
        self.count = level.stars_for(cash)
        for index, picture in enumerate(self.pictures):
            self._light(picture, index < self.count)
        amounts = star_marks(level.goal, level.expert_goal)
        for index, mark in enumerate(self.marks):
            mark.text = won(amounts[index])

    def land_one(self) -> None:
        picture = self.pictures[self.count]
        self._light(picture, True)
        pop(picture, LANDING_SCALE)
        self.count += 1
        self.landed.emit(self.count)

    def _light(self, picture: TextureRect, is_earned: bool) -> None:
        picture.texture = self.earned if is_earned else self.unearned
        picture.self_modulate = Color.WHITE if is_earned else FAINT
