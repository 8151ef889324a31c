"""The time left in a round. It changes its colour, its picture and its beat towards the end."""

import math

from godot import Label, PanelContainer, Signal, TextureRect, export, exposed, signal

from scripts.common.flourish import pop
from scripts.common.icons import icon
from scripts.common.wording import clock


@exposed
class RoundClock(PanelContainer):
    hurry_began: Signal[()] = signal()
    ticked: Signal[()] = signal()

    face = export(Label)
    """Shows the minutes and seconds."""
    picture = export(TextureRect)
    """A stopwatch, and then an alarm clock."""
    hurry_from = export(int, default=30, range=(0, 120, 1))
    """The seconds left at which it warns."""
    ticks_from = export(int, default=10, range=(0, 60, 1))
    """The seconds left at which it begins to tick."""

    def __init__(self) -> None:
        super().__init__()
        self._whole_seconds = -1

    def show_time(self, seconds: float) -> None:
        whole = math.ceil(seconds)
        if whole == self._whole_seconds:
            return
        was_hurried = self._whole_seconds <= self.hurry_from
        is_hurried = whole <= self.hurry_from
        self._whole_seconds = whole
        self.face.text = clock(seconds)
        if is_hurried != was_hurried:
            self.theme_type_variation = "AlarmChip" if is_hurried else "Chip"
            self.face.theme_type_variation = "AlarmFigure" if is_hurried else "Figure"
            self.picture.texture = icon("alarm" if is_hurried else "clock")
        if not is_hurried or not self.is_visible_in_tree():
            return
        pop(self.picture)
        if not was_hurried:
            self.hurry_began.emit()
        if 0 < whole <= self.ticks_from:
            pop(self.face, 1.25)
            self.ticked.emit()
