"""Plays by finger and mouse. Where a press lands decides whether it scrolls, carries or swipes."""

import math
from enum import Enum, auto

from godot import Node, Signal, Vector2, export, exposed, signal

from scripts.common import safe_area
from scripts.common.input.devices import Device
from scripts.common.input.inputs import Inputs
from scripts.common.input.press import Press
from scripts.toast.input.aim import Aim
from scripts.toast.input.carrier import Carrier
from scripts.toast.input.target import BIN, CUTTING_BOARD, KNIFE, STACK, TOP_PIECE, Kind, Target
from scripts.toast.rules.moves import Station

FIXED = [Kind.CUSTOMER, Kind.TOAST]
"""These are only tapped, so a drag from one is a swipe."""
FLING_TICKS = 8
FLING_SECONDS = 0.12
"""A swipe counts as having gone on for this long."""
STEEP = 0.7
"""The least rise of a drag that lifts a food, for each unit sideways."""
WHEEL_PAGES = 3.0


class Doing(Enum):
    PRESSING = auto()
    SCROLLING = auto()
    CARRYING = auto()
    SWIPING = auto()


@exposed
class Gestures(Node):
    puzzled: Signal[Target | None] = signal()
    """A tap on something that has to be dragged, or on nothing."""

    carrier = export(Carrier)
    """Carries out what the gestures mean."""
    finger_lift = export(float, default=46.0, range=(0.0, 100.0, 1.0))
    """How many dp above a finger a piece rides."""
    mouse_lift = export(float, default=14.0, range=(0.0, 100.0, 1.0))
    """The same above the mouse's arrow."""
    hasty_tap = export(float, default=22.0, range=(10.0, 40.0, 1.0))
    """A drag that never got further than this many dp was meant as a tap."""
    shortest_swipe = export(float, default=70.0, range=(20.0, 200.0, 5.0))
    """In dp. After a shorter one the camera goes back."""
    hold_seconds = export(float, default=0.6, range=(0.2, 2.0, 0.05))
    """A press that rests this long on a sandwich picks up the whole of it."""
    bin_seconds = export(float, default=0.1, range=(0.0, 0.5, 0.01))
    """How long something must be over the bin, so that a swipe that ends there loses nothing."""

    _inputs: Inputs

    def __init__(self) -> None:
        super().__init__()
        self.aim: Aim | None = None
        """None between days."""
        self._press: Press | None = None
        self._target: Target | None = None
        self._doing = Doing.PRESSING
        self._seconds_down = 0.0
        self._seconds_over_bin = 0.0
        self._farthest = 0.0
        self._trail: list[float] = []

    def _physics_process(self, delta: float) -> None:
        press, aim = self._press, self.aim
        if press is None or aim is None:
            return
        if not self._inputs.pointer.is_down(press):
            self.cancel()
            return
        self._trail = [*self._trail[1:], press.latest.x]
        self._seconds_down += delta
        self._seconds_over_bin = self._seconds_over_bin + delta if self.carrier.over == BIN else 0.0
        if self._doing is Doing.CARRYING:
            self._carry(press, aim)
        elif self._doing is Doing.PRESSING and self._seconds_down >= self.hold_seconds:
            if self._target == STACK:
                self._pick_up(STACK, press, aim)
            elif self._target == KNIFE and aim.radii_from(KNIFE, press.origin) <= 0.7:
                self._pick_up(CUTTING_BOARD, press, aim)

    def move_in(self, inputs: Inputs) -> None:
        self._inputs = inputs
        inputs.pointer.landed.connect(self._on_landed)
        inputs.pointer.tapped.connect(self._on_tapped)
        inputs.pointer.drag_began.connect(self._on_drag_began)
        inputs.pointer.drag_moved.connect(self._on_drag_moved)
        inputs.pointer.drag_ended.connect(self._on_drag_ended)
        inputs.pointer.drag_cancelled.connect(self._on_drag_cancelled)
        inputs.pointer.zoomed.connect(self._on_wheel_rolled)

    def lift(self) -> Vector2:
        """From the finger to the piece that it carries."""
        is_finger = self._inputs.devices.last_used is Device.TOUCH
        return Vector2.UP * (self.finger_lift if is_finger else self.mouse_lift) * safe_area.units_per_dp()

    def cancel(self) -> None:
        """Puts back whatever the press has moved, and ignores the rest of it."""
        if self._press is None or self.aim is None:
            return
        self._press = None
        self.aim.tray.scroll.release(0.0)
        self.carrier.put_back()
        if self._doing is Doing.SWIPING:
            self.aim.kitchen.go_to(self.aim.station)

    def _on_landed(self, press: Press) -> None:
        aim = self.aim
        if aim is None:
            return
        # Even a second finger, which would otherwise be half of a pinch.
        press.claim(self)
        if self._press is not None and self._inputs.pointer.is_down(self._press):
            return
        self.cancel()
        self.carrier.put_back()
        self._press, self._target, self._doing = press, aim.target_at(press.origin), Doing.PRESSING
        self._seconds_down, self._farthest = 0.0, 0.0
        self._trail = [press.origin.x] * FLING_TICKS
        if aim.tray.covers(press.origin):
            aim.tray.scroll.hold()

    def _on_tapped(self, point: Vector2) -> None:
        press, aim = self._press, self.aim
        if press is not None and aim is not None and not self._inputs.pointer.is_down(press):
            self.cancel()
            if self._doing is Doing.PRESSING:
                self._tap(point, aim)

    def _on_drag_began(self, press: Press) -> None:
        aim, target, way = self.aim, self._target, press.latest - press.origin
        if press is not self._press or aim is None or self._doing is not Doing.PRESSING:
            return
        is_upwards = -way.y >= STEEP * abs(way.x)
        if aim.tray.covers(press.origin) and (target is None or not is_upwards):
            self._doing = Doing.SCROLLING
        elif target is None or target.kind in FIXED:
            self._doing = Doing.SWIPING
        elif target == STACK and (-way.y > 2.0 * abs(way.x) or not aim.day.board.sandwich.is_closed):
            self._pick_up(TOP_PIECE, press, aim)
        else:
            self._pick_up(target, press, aim)
        self._on_drag_moved(press)

    def _on_drag_moved(self, press: Press) -> None:
        aim, way = self.aim, press.latest - press.origin
        if press is not self._press or aim is None:
            return
        self._farthest = max(self._farthest, way.length() / safe_area.units_per_dp())
        if self._doing is Doing.CARRYING:
            self._carry(press, aim)
        elif self._doing is Doing.SWIPING:
            aim.kitchen.pull(-way.x / aim.units_a_metre)
        elif self._target is not None and press.latest.y < aim.tray.position.y - aim.tray.size.y / 2.0:
            # From the tray's far end, the way to the board is too shallow to tell from a scroll at first.
            self._pick_up(self._target, press, aim)
        else:
            aim.tray.scroll.pull(-way.x)

    def _on_drag_ended(self, press: Press) -> None:
        aim = self.aim
        if press is not self._press or aim is None:
            return
        if self._farthest <= self.hasty_tap and self._doing is not Doing.SCROLLING:
            self.cancel()
            if self._seconds_down < self.hold_seconds:
                self._tap(press.origin, aim)
            return
        self._press = None
        speed = (press.latest.x - self._trail[0]) / (FLING_TICKS * self.get_physics_process_delta_time())
        if self._doing is Doing.SCROLLING:
            aim.tray.scroll.release(-speed)
        elif self._doing is Doing.SWIPING:
            self._end_swipe(press.latest.x - press.origin.x + speed * FLING_SECONDS, aim)
        elif self.carrier.over == BIN and self._seconds_over_bin < self.bin_seconds:
            self.carrier.put_back()
        else:
            self.carrier.drop()

    def _on_drag_cancelled(self, press: Press) -> None:
        if press is self._press:
            self.cancel()

    def _on_wheel_rolled(self, factor: float) -> None:
        if self.aim is not None:
            self.aim.tray.turn_pages(-WHEEL_PAGES * math.log(factor))

    def _tap(self, point: Vector2, aim: Aim) -> None:
        if self._target is None and aim.tray.covers(point):
            aim.tray.turn_pages(math.copysign(1.0, point.x - aim.tray.view().get_center().x))
        elif self._target is None or not self.carrier.tap(self._target):
            self.puzzled.emit(self._target)

    def _pick_up(self, target: Target, press: Press, aim: Aim) -> None:
        self._doing = Doing.CARRYING
        aim.tray.scroll.release(0.0)
        self.carrier.pick_up(target)
        self.carrier.stroke_start = press.origin
        self._carry(press, aim)

    def _carry(self, press: Press, aim: Aim) -> None:
        held = self.carrier.held
        if held is not None:
            point = press.latest if held.kind in (Kind.KNIFE, Kind.TICKET) else press.latest + self.lift()
            self.carrier.carry_to(point, aim.destination_at(self.carrier.destinations(), point, press.latest))

    def _end_swipe(self, units: float, aim: Aim) -> None:
        is_far_enough = abs(units) >= self.shortest_swipe * safe_area.units_per_dp()
        wanted = aim.station.value - (int(math.copysign(1.0, units)) if is_far_enough else 0)
        aim.kitchen.go_to(Station(min(max(wanted, Station.ORDER.value), Station.FINISH.value)))
