"""Lets the left stick move through a card: one step for a push, and more while it is held."""

from godot import (
    JOY_AXIS_LEFT_X,
    JOY_AXIS_LEFT_Y,
    InputEvent,
    InputEventAction,
    InputEventJoypadMotion,
    Node,
    Vector2,
    export,
    exposed,
)

from scripts.common.card import Card, top_card
from scripts.common.input.devices import FIRM_PUSH

RELEASED = 0.35
"""Less than FIRM_PUSH, so that a stick that trembles at the threshold makes one step."""


@exposed
class MenuStick(Node):
    first_repeat = export(float, default=0.4, range=(0.1, 1.0, 0.05))
    """Seconds from the first step to the second."""
    next_repeat = export(float, default=0.12, range=(0.05, 0.5, 0.01))
    """Seconds between the later steps."""

    def __init__(self) -> None:
        super().__init__()
        self._tilt = Vector2.ZERO
        self._action = ""
        self._card: Card | None = None
        self._seconds_to_step = 0.0

    def _input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventJoypadMotion) and event.axis == JOY_AXIS_LEFT_X:
            self._tilt = Vector2(event.axis_value, self._tilt.y)
        elif isinstance(event, InputEventJoypadMotion) and event.axis == JOY_AXIS_LEFT_Y:
            self._tilt = Vector2(self._tilt.x, event.axis_value)

    def _process(self, delta: float) -> None:
        push = max(abs(self._tilt.x), abs(self._tilt.y))
        if push < RELEASED:
            self._action = ""
        elif not self._action and push >= FIRM_PUSH:
            self._action = _action_for(self._tilt)
            self._card = top_card()
            self._step(self.first_repeat)
        elif self._action:
            self._seconds_to_step -= delta
            if self._seconds_to_step <= 0.0:
                self._action = _action_for(self._tilt)
                self._step(self.next_repeat)

    def let_go(self) -> None:
        self._card = None

    def _step(self, seconds_to_next: float) -> None:
        self._seconds_to_step = seconds_to_next
        # A stick that was walking the cat when a card opened moves nothing until it is pushed anew.
        card = top_card()
        if card is None or card is not self._card:
            return
        for is_down in (True, False):
            event = InputEventAction()
            event.action = self._action
            event.pressed = is_down
            self.get_viewport().push_input(event)


def _action_for(tilt: Vector2) -> str:
    if abs(tilt.x) > abs(tilt.y):
        return "ui_right" if tilt.x > 0.0 else "ui_left"
    return "ui_down" if tilt.y > 0.0 else "ui_up"
