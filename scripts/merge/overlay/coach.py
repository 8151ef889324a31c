"""Shows the lesson: one line at a time, and the hand."""

from godot import Vector2, exposed

from scripts.common.coach_panel import CoachPanel
from scripts.common.text import say
from scripts.merge.overlay.lesson import Cue
from scripts.merge.overlay.phrases import name_of


@exposed
class Coach(CoachPanel):
    """It speaks over the room, and points only at the board and the tasks."""

    def __init__(self) -> None:
        super().__init__()
        self.cue = Cue()

    def give(self, cue: Cue) -> None:
        if cue.line and cue.line != self.cue.line:
            self.call_attention()
        self.cue = cue
        if cue.line:
            self.line.text = say(f"MERGE_COACH_{cue.line}", {"item": name_of(cue.item)})

    def point(self, points: list[Vector2], delta: float) -> None:
        """Once a frame: one point for a tap, two for a drag, or none."""
        if points:
            self.hand.mime(points[0], points[-1], delta)
        else:
            self.hand.rest()
