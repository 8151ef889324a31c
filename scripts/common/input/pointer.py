"""The one owner of mouse and touch gestures."""

import math
from dataclasses import dataclass

from godot import (
    MOUSE_BUTTON_LEFT,
    MOUSE_BUTTON_MIDDLE,
    MOUSE_BUTTON_RIGHT,
    MOUSE_BUTTON_WHEEL_DOWN,
    MOUSE_BUTTON_WHEEL_UP,
    InputEvent,
    InputEventMagnifyGesture,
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
    """A press that no control took ends as one of a tap, a drag and half of a pinch."""

    tapped: Signal[Vector2] = signal()
    dragged: Signal[Vector2] = signal()
    zoomed: Signal[float] = signal()
    """By wheel or pinch. Above 1 is closer."""

    tap_slack = export(float, default=12.0, range=(2.0, 40.0, 1.0))
    """How many pixels a press may wander and still be a tap."""
    wheel_zoom = export(float, default=1.1, range=(1.01, 1.5, 0.01))
    """How much closer one notch of the wheel goes."""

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
            if len(self._presses) > 1:
                for press in self._presses.values():
                    press.can_tap = False
        elif isinstance(event, InputEventMagnifyGesture):
            self.zoomed.emit(event.factor)
        elif isinstance(event, InputEventMouseButton) and event.pressed and _can_drag(event):
            self._presses[MOUSE] = Press(
                event.position, event.position, event.button_index == MOUSE_BUTTON_LEFT
            )
        elif isinstance(event, InputEventMouseButton) and event.pressed:
            self._roll(event)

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
        others = [other for other in self._presses.values() if other is not press]
        if others:
            self._pinch(others[0].latest, press.latest, point)
        elif press.is_drag:
            self.dragged.emit(point - press.latest)
        press.latest = point

    def _pinch(self, anchor: Vector2, before: Vector2, after: Vector2) -> None:
        spread = max(anchor.distance_to(after), self.tap_slack)
        self.zoomed.emit(spread / max(anchor.distance_to(before), self.tap_slack))

    def _roll(self, event: InputEventMouseButton) -> None:
        # A touchpad gives fractions of a notch, and a plain wheel may give no figure at all.
        notches = event.factor if event.factor > 0.0 else 1.0
        if event.button_index == MOUSE_BUTTON_WHEEL_UP:
            self.zoomed.emit(math.pow(self.wheel_zoom, notches))
        elif event.button_index == MOUSE_BUTTON_WHEEL_DOWN:
            self.zoomed.emit(math.pow(self.wheel_zoom, -notches))

    def _lift(self, finger: int, was_cancelled: bool) -> None:
        press = self._presses.get(finger)
        if press is None:
            return
        del self._presses[finger]
        if press.can_tap and not press.is_drag and not was_cancelled:
            self.tapped.emit(press.origin)


def _can_drag(event: InputEventMouseButton) -> bool:
    return event.button_index in (MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT, MOUSE_BUTTON_MIDDLE)
