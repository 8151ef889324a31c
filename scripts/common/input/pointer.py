"""The one owner of mouse and touch gestures."""

import math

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
    InputEventPanGesture,
    InputEventScreenDrag,
    InputEventScreenTouch,
    Node,
    Signal,
    Vector2,
    export,
    exposed,
    signal,
)

from scripts.common import safe_area
from scripts.common.input.press import MOUSE, Press

DRAGGING_BUTTONS = [MOUSE_BUTTON_LEFT, MOUSE_BUTTON_RIGHT, MOUSE_BUTTON_MIDDLE]


@exposed
class Pointer(Node):
    """A press that no control took becomes one of a tap, a drag and half of a pinch."""

    landed: Signal[Press] = signal()
    """A finger or the left button came down. This is the moment to claim it."""
    tapped: Signal[Vector2] = signal()

    drag_began: Signal[Press] = signal()
    """Of a claimed press. Exactly one of `drag_ended` and `drag_cancelled` follows."""
    drag_moved: Signal[Press] = signal()
    drag_ended: Signal[Press] = signal()
    drag_cancelled: Signal[Press] = signal()

    dragged: Signal[Vector2] = signal()
    """One step of a drag that nobody claimed, in dp."""
    swiped: Signal[Vector2] = signal()
    """Such a drag ended in a flick: left, right, up or down."""
    zoomed: Signal[float] = signal()
    """By wheel or pinch. Above 1 is closer."""

    tap_slack = export(float, default=10.0, range=(2.0, 40.0, 1.0))
    """How many dp a press may wander and still be a tap."""
    shortest_swipe = export(float, default=40.0, range=(10.0, 200.0, 1.0))
    """How many dp a drag must cover in its last moments to be a swipe."""
    wheel_zoom = export(float, default=1.1, range=(1.01, 1.5, 0.01))
    """How much closer one notch of the wheel goes."""

    def __init__(self) -> None:
        super().__init__()
        self._presses: dict[int, Press] = {}
        self._seconds = 0.0

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_PAUSED:
            self.cancel()

    def _process(self, delta: float) -> None:
        self._seconds += delta

    def _unhandled_input(self, event: InputEvent) -> None:
        # A touch also arrives as an emulated click.
        if event.device == InputEvent.DEVICE_ID_EMULATION:
            return
        if isinstance(event, InputEventScreenTouch) and event.pressed:
            self._land(Press(event.index, event.position))
        elif isinstance(event, InputEventMouseButton) and event.pressed:
            self._click(event)
        elif isinstance(event, InputEventMagnifyGesture):
            self.zoomed.emit(event.factor)
        elif isinstance(event, InputEventPanGesture):
            # A Mac's touchpad scrolls this way, and has no wheel.
            self._roll(-event.delta.y)

    def _input(self, event: InputEvent) -> None:
        # Ahead of the controls, so that a drag carries on across a panel.
        if event.device == InputEvent.DEVICE_ID_EMULATION:
            return
        if isinstance(event, InputEventScreenDrag):
            self._move(event.index, event.position)
        elif isinstance(event, InputEventMouseMotion):
            self._move(MOUSE, event.position)
        elif isinstance(event, InputEventScreenTouch) and event.canceled:
            self._drop(event.index)
        elif isinstance(event, InputEventScreenTouch) and not event.pressed:
            self._lift(event.index, MOUSE_BUTTON_LEFT)
        elif isinstance(event, InputEventMouseButton) and event.canceled:
            self._drop(MOUSE)
        elif isinstance(event, InputEventMouseButton) and not event.pressed:
            self._lift(MOUSE, event.button_index)

    def is_down(self, press: Press) -> bool:
        """No signal says that a press was cancelled before it moved."""
        return self._presses.get(press.finger) is press

    def cancel(self) -> None:
        """Forgets every press that is under way."""
        for finger in list(self._presses):
            self._drop(finger)

    def _click(self, event: InputEventMouseButton) -> None:
        # A touchpad gives fractions of a notch, and a plain wheel may give no figure at all.
        notches = event.factor if event.factor > 0.0 else 1.0
        if event.button_index in DRAGGING_BUTTONS:
            self._land(Press(MOUSE, event.position, event.button_index))
        elif event.button_index == MOUSE_BUTTON_WHEEL_UP:
            self._roll(notches)
        elif event.button_index == MOUSE_BUTTON_WHEEL_DOWN:
            self._roll(-notches)

    def _roll(self, notches: float) -> None:
        self.zoomed.emit(math.pow(self.wheel_zoom, notches))

    def _land(self, press: Press) -> None:
        # Its last release was lost, or another button of the mouse is still down.
        self._drop(press.finger)
        self._presses[press.finger] = press
        if press.button == MOUSE_BUTTON_LEFT:
            self.landed.emit(press)
        fingers = self._free_fingers()
        if len(fingers) > 1:
            for finger in fingers:
                finger.has_pinched = True

    def _move(self, finger: int, point: Vector2) -> None:
        press = self._presses.get(finger)
        if press is None:
            return
        before = press.latest
        press.move_to(point, self._seconds)
        begins = not press.is_drag and _in_dp(point - press.origin).length() > self.tap_slack
        press.is_drag = press.is_drag or begins
        fingers = self._free_fingers()
        if press in fingers and len(fingers) > 1:
            self._pinch(fingers[:2], press, before)
        elif press.is_drag and press.is_free:
            self.dragged.emit(_in_dp(point - before))
        elif begins:
            self.drag_began.emit(press)
        elif press.is_drag:
            self.drag_moved.emit(press)

    def _pinch(self, pair: list[Press], moved: Press, before: Vector2) -> None:
        if moved in pair:
            anchor = pair[1].latest if moved is pair[0] else pair[0].latest
            spread = max(_in_dp(moved.latest - anchor).length(), self.tap_slack)
            self.zoomed.emit(spread / max(_in_dp(before - anchor).length(), self.tap_slack))

    def _lift(self, finger: int, button: int) -> None:
        press = self._presses.get(finger)
        if press is None or press.button != button:
            return
        del self._presses[finger]
        if press.is_drag and not press.is_free:
            self.drag_ended.emit(press)
        elif press.has_pinched or button != MOUSE_BUTTON_LEFT:
            return
        elif not press.is_drag:
            self.tapped.emit(press.origin)
        elif (flick := _in_dp(press.flick(self._seconds))).length() >= self.shortest_swipe:
            self.swiped.emit(_nearest_direction(flick))

    def _drop(self, finger: int) -> None:
        press = self._presses.pop(finger, None)
        if press is not None and press.is_drag and not press.is_free:
            self.drag_cancelled.emit(press)

    def _free_fingers(self) -> list[Press]:
        return [press for press in self._presses.values() if press.finger != MOUSE and press.is_free]


def _in_dp(units: Vector2) -> Vector2:
    return units / safe_area.units_per_dp()


def _nearest_direction(way: Vector2) -> Vector2:
    if abs(way.x) >= abs(way.y):
        return Vector2.RIGHT if way.x > 0.0 else Vector2.LEFT
    return Vector2.DOWN if way.y > 0.0 else Vector2.UP
