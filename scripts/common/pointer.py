"""The one owner of mouse and touch gestures."""

from dataclasses import dataclass

from godot import (
    MOUSE_BUTTON_LEFT,
    MOUSE_BUTTON_MIDDLE,
    MOUSE_BUTTON_RIGHT,
    InputEvent,
    InputEventMouseButton,
    InputEventMouseMotion,
    InputEventScreenDrag,
    InputEventScreenTouch,
    Node,
    Signal,
    Vector2,
    export,
    exposed,
    signal,
)

MOUSE = -1
"""Stands beside the fingers, which count from 0."""


@dataclass
class Press:
    origin: Vector2
    latest: Vector2
    can_tap: bool
    is_drag: bool = False


@exposed
class Pointer(Node):
    """A press that no control took ends as a tap or as a drag, never as both."""

    tapped: Signal[Vector2] = signal()
    dragged: Signal[Vector2] = signal()

    tap_slack = export(float, default=12.0, range=(2.0, 40.0, 1.0))
    """How many pixels a press may wander and still be a tap."""

    def __init__(self) -> None:
        super().__init__()
        self._presses: dict[int, Press] = {}

    def _ready(self) -> None:
        self.get_window().size_changed.connect(self.cancel)
        self.get_window().focus_exited.connect(self.cancel)

    def _unhandled_input(self, event: InputEvent) -> None:
        # A touch also arrives as an emulated click.
        if event.device == InputEvent.DEVICE_ID_EMULATION:
            return
        if isinstance(event, InputEventScreenTouch) and event.pressed:
            self._presses[event.index] = Press(event.position, event.position, True)
        elif isinstance(event, InputEventMouseButton) and event.pressed and _can_drag(event):
            self._presses[MOUSE] = Press(
                event.position, event.position, event.button_index == MOUSE_BUTTON_LEFT
            )

    def _input(self, event: InputEvent) -> None:
        # Ahead of the controls, so that a drag carries on across a panel.
        if event.device == InputEvent.DEVICE_ID_EMULATION:
            return
        if isinstance(event, InputEventScreenDrag):
            self._move(event.index, event.position)
        elif isinstance(event, InputEventMouseMotion):
            self._move(MOUSE, event.position)
        elif isinstance(event, InputEventScreenTouch) and not event.pressed:
            self._lift(event.index, event.canceled)
        elif isinstance(event, InputEventMouseButton) and not event.pressed and _can_drag(event):
            self._lift(MOUSE, event.canceled)

    def cancel(self) -> None:
        """Forgets every press that is under way."""
        self._presses.clear()

    def _move(self, finger: int, point: Vector2) -> None:
        press = self._presses.get(finger)
        if press is None:
            return
        if point.distance_to(press.origin) > self.tap_slack:
            press.is_drag = True
        if press.is_drag:
            self.dragged.emit(point - press.latest)
        press.latest = point

    def _lift(self, finger: int, was_cancelled: bool) -> None:
        press = self._presses.get(finger)
        if press is None:
            return
        del self._presses[finger]
        if press.can_tap and not press.is_drag and not was_cancelled:
            self.tapped.emit(press.origin)


def _can_drag(event: InputEventMouseButton) -> bool:
    return event.button_index in (MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT, MOUSE_BUTTON_MIDDLE)
