"""Lets the left stick move through a card, and makes it and the D-pad repeat as a held key does."""

from godot import (
    JOY_AXIS_LEFT_X,
    JOY_AXIS_LEFT_Y,
    JOY_BUTTON_DPAD_DOWN,
    JOY_BUTTON_DPAD_UP,
    InputEvent,
    InputEventAction,
    InputEventJoypadButton,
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
REPEATING_BUTTONS = {JOY_BUTTON_DPAD_UP: "ui_up", JOY_BUTTON_DPAD_DOWN: "ui_down"}
"""Not left and right, which a slider repeats by itself."""


@exposed
class MenuStick(Node):
    first_repeat = export(float, default=0.4, range=(0.1, 1.0, 0.05))
    """Seconds from the first step to the second."""
    next_repeat = export(float, default=0.12, range=(0.05, 0.5, 0.01))
    """Seconds between the later steps."""

    def __init__(self) -> None:
        super().__init__()
        self._tilt = Vector2.ZERO
        self._is_pushed = False
        self._button_action = ""
        self._card: Card | None = None
        self._seconds_to_step = 0.0

    def _input(self, event: InputEvent) -> None:
        if isinstance(event, InputEventJoypadMotion) and event.axis == JOY_AXIS_LEFT_X:
            self._tilt = Vector2(event.axis_value, self._tilt.y)
        elif isinstance(event, InputEventJoypadMotion) and event.axis == JOY_AXIS_LEFT_Y:
            self._tilt = Vector2(self._tilt.x, event.axis_value)
        elif isinstance(event, InputEventJoypadButton) and event.button_index in REPEATING_BUTTONS:
            # The engine makes the first step.
            self._button_action = REPEATING_BUTTONS[event.button_index] if event.pressed else ""
            self._begin_hold()

    def _process(self, delta: float) -> None:
        was_pushed = self._is_pushed
        push = max(abs(self._tilt.x), abs(self._tilt.y))
        self._is_pushed = push >= (RELEASED if was_pushed else FIRM_PUSH)
        action = _action_for(self._tilt) if self._is_pushed else self._button_action
        self._seconds_to_step -= delta
        if self._is_pushed and not was_pushed:
            self._begin_hold()
            self._step(action)
        elif action and self._seconds_to_step <= 0.0:
            self._seconds_to_step = self.next_repeat
            self._step(action)

    def let_go(self) -> None:
        self._card = None

    def _begin_hold(self) -> None:
        self._card = top_card()
        self._seconds_to_step = self.first_repeat

    def _step(self, action: str) -> None:
        # A stick that was walking the cat when a card opened moves nothing until it is pushed anew.
        card = top_card()
        if card is None or card is not self._card:
            return
        for is_down in (True, False):
            event = InputEventAction()
            event.action = action
            event.pressed = is_down
            self.get_viewport().push_input(event)


def _action_for(tilt: Vector2) -> str:
    if abs(tilt.x) > abs(tilt.y):
        return "ui_right" if tilt.x > 0.0 else "ui_left"
    return "ui_down" if tilt.y > 0.0 else "ui_up"
