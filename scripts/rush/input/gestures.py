"""Plays the diner by finger and mouse."""

import math

from godot import (
    MOUSE_BUTTON_RIGHT,
    InputEvent,
    InputEventMouseButton,
    InputEventMouseMotion,
    Node,
    Vector2,
    export,
    exposed,
)

from scripts.common import safe_area
from scripts.common.input.devices import Device, Devices
from scripts.common.input.inputs import Inputs
from scripts.common.input.press import Press
from scripts.rush.input.aim import SEAT, Aim
from scripts.rush.input.usher import Usher
from scripts.rush.rules.diner import Job
from scripts.rush.rules.party import Party, Stage
from scripts.rush.rules.spots import Spot, Table
from scripts.rush.rules.waitress import Task


@exposed
class Gestures(Node):
    usher = export(Usher)
    """Carries out what the gestures mean."""
    double_tap_seconds = export(float, default=0.4, range=(0.0, 1.0, 0.05))
    """A second tap this soon after the first, and near it, undoes nothing."""
    double_tap_slack = export(float, default=24.0, range=(0.0, 60.0, 1.0))
    """How near that is, in dp."""

    _devices: Devices

    def __init__(self) -> None:
        super().__init__()
        self.aim: Aim | None = None
        """None between shifts."""
        self.hovered: Spot | Party | None = None
        self.hovered_tick: Task | None = None
        self.carrier: Press | None = None
        """The press that is dragging the party in hand."""
        self._mouse: Vector2 | None = None
        self._last_tap = Vector2.ZERO
        self._seconds_since_tap = math.inf

    def _physics_process(self, delta: float) -> None:
        self._seconds_since_tap += delta
        if self.usher.party is None:
            self.carrier = None

    def _process(self, delta: float) -> None:
        aim, mouse = self.aim, self._mouse
        self.hovered = None
        self.hovered_tick = None
        if aim is None or mouse is None or self.carrier is not None:
            return
        if self._devices.last_used is Device.MOUSE:
            self.hovered_tick = aim.tick_at(mouse)
            self.hovered = aim.target_at(mouse) if self.hovered_tick is None else None
            self._hold_over(self.hovered if isinstance(self.hovered, Table) else None, mouse, aim)

    def _input(self, event: InputEvent) -> None:
        # Unless the event also comes through unhandled, the mouse is over a panel.
        if isinstance(event, InputEventMouseMotion):
            self._mouse = None

    def _unhandled_input(self, event: InputEvent) -> None:
        if self.aim is None or event.device == InputEvent.DEVICE_ID_EMULATION:
            return
        if isinstance(event, InputEventMouseMotion):
            self._mouse = event.position
        elif (
            isinstance(event, InputEventMouseButton)
            and event.pressed
            and event.button_index == MOUSE_BUTTON_RIGHT
        ):
            self.usher.undo()

    def move_in(self, inputs: Inputs) -> None:
        self._devices = inputs.devices
        inputs.pointer.landed.connect(self._on_landed)
        inputs.pointer.tapped.connect(self._tap)
        inputs.pointer.drag_began.connect(self._on_drag_began)
        inputs.pointer.drag_moved.connect(self._on_drag_moved)
        inputs.pointer.drag_ended.connect(self._on_drag_ended)
        inputs.pointer.drag_cancelled.connect(self._on_drag_cancelled)

    def _tap(self, point: Vector2) -> None:
        aim, usher = self.aim, self.usher
        if aim is None:
            return
        is_near = point.distance_to(self._last_tap) <= self.double_tap_slack * safe_area.units_per_dp()
        is_double = is_near and self._seconds_since_tap <= self.double_tap_seconds
        self._last_tap, self._seconds_since_tap = point, 0.0
        tick = aim.tick_at(point)
        target = aim.target_at(point)
        # Two taps on the drinks stand fill both paws.
        if is_double and (target is not usher.shift.drinks or tick is not None):
            return
        if tick is not None:
            usher.shift.cancel(tick)
        elif self.carrier is not None:
            if isinstance(target, Spot):
                usher.send_to(target)
        elif target is None or target is usher.party:
            usher.put_back()
        elif isinstance(target, Party):
            usher.choose(target)
        elif usher.party is not None and self._is_meant_as_seat(target):
            self._hold_over(aim.table_at(point), point, aim)
            if not usher.drop():
                usher.hold_over(None, 0)
        else:
            usher.put_back()
            usher.send_to(target)

    def _is_meant_as_seat(self, spot: Spot) -> bool:
        return isinstance(spot, Table) and not isinstance(self.usher.shift.job_at(spot), Job)

    def _hold_over(self, table: Table | None, point: Vector2, aim: Aim) -> None:
        self.usher.hold_over(table, 0 if table is None else aim.chair_at(table, point))

    def _on_landed(self, press: Press) -> None:
        aim, party = self.aim, self.usher.party
        if aim is None:
            return
        target = aim.target_at(press.origin)
        # After a tap on a party, a finger can slide round a table to choose the chairs.
        if party is not None and self.carrier is None and isinstance(target, Table) and target.takes(party):
            press.claim(party)
            self._hold_over(target, press.origin, aim)
        elif target is not None:
            press.claim(target)

    def _on_drag_began(self, press: Press) -> None:
        party = press.held
        if self.aim is None or self.carrier is not None:
            return
        if isinstance(party, Party) and party.stage is Stage.QUEUING:
            self.usher.pick_up(party)
            self.carrier = press
            self._on_drag_moved(press)

    def _on_drag_moved(self, press: Press) -> None:
        if self.aim is not None and self._is_carrier(press):
            self.usher.carry_to(self.aim.floor_under(press.latest, SEAT))
            self._hold_over(self.aim.table_at(press.latest), press.latest, self.aim)

    def _on_drag_ended(self, press: Press) -> None:
        aim = self.aim
        if aim is None:
            return
        # A hasty tap slides a little.
        is_tap = press.latest.distance_to(press.origin) <= self.double_tap_slack * safe_area.units_per_dp()
        if self._is_carrier(press):
            self.carrier = None
            party = self.usher.party
            if is_tap and party is not None and not isinstance(aim.target_at(press.origin), Table):
                self.usher.put_back()
                self.usher.choose(party)
            elif not self.usher.drop():
                self.usher.put_back()
        elif is_tap and isinstance(press.held, Spot):
            self._tap(press.origin)

    def _on_drag_cancelled(self, press: Press) -> None:
        if self._is_carrier(press):
            self.carrier = None
            self.usher.put_back()

    def _is_carrier(self, press: Press) -> bool:
        return press is self.carrier and press.held is self.usher.party
