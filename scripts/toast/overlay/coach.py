"""Shows the lesson: one line at a time, and the hand."""

from collections.abc import Callable

from godot import (
    MOUSE_BUTTON_LEFT,
    Input,
    Node,
    Rect2,
    Vector2,
    export,
    exposed,
)

from scripts.common.coach_panel import CoachPanel
from scripts.common.text import plain, say
from scripts.common.toasts import Toasts
from scripts.toast.overlay.lesson import Cue
from scripts.toast.overlay.rail import Rail
from scripts.toast.rules.moves import Move


@exposed
class Coach(CoachPanel):
    narrowest = export(float, default=370.0, range=(200.0, 600.0, 5.0))
    """The least width in which every line fits the rail's height."""
    widest = export(float, default=560.0, range=(300.0, 900.0, 5.0))
    """Its width where there is room."""

    def __init__(self) -> None:
        super().__init__()
        self.cue = Cue()

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self.is_node_ready():
            self.line.text = self._sentence()

    def give(self, cue: Cue) -> None:
        self.cue = cue
        self.speak(self._sentence())

    def make_room(self, rail: Rail, toasts: Toasts) -> None:
        """It speaks from the empty end of the rail if that is long enough, or else in the toasts' place."""
        start = rail.box_of(len(rail.hung)).position.x
        is_on_rail = rail.size.x - start >= self.narrowest
        self.visible = self.cue.line != "" and (is_on_rail or not toasts.card.visible)
        if not self.visible:
            return
        strip = toasts.get_global_rect()
        if is_on_rail:
            strip = Rect2(rail.global_position + Vector2(start, 0.0), rail.size - Vector2(start, 0.0))
        width = min(strip.size.x, self.widest)
        self.size = Vector2(width, 0.0)
        self.global_position = (
            strip.position
            + Vector2(strip.size.x - width, strip.size.y - self.size.y if is_on_rail else 0.0) / 2.0
        )

    def point(self, gesture_for: Callable[[Move], list[Vector2]], is_pointing: bool, delta: float) -> None:
        """Once a frame. The hand rests while the player's own is at work."""
        move = self.cue.move
        points = [] if move is None or Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT) else gesture_for(move)
        if points:
            # Keys and sticks cannot drag.
            self.hand.mime(points[0], points[-1] if is_pointing else points[0], delta)
        else:
            self.hand.rest()

    def _sentence(self) -> str:
        if not self.cue.line:
            return ""
        food = "" if self.cue.move is None else self.cue.move.food
        return say(f"TOAST_COACH_{self.cue.line}", {"food": plain(f"TOAST_FOOD_{food.upper()}")})
