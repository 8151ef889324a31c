"""Plays by finger and mouse."""

from godot import Node, Rect2, Signal, Vector2, export, exposed, signal

from scripts.common import safe_area
from scripts.common.input.pointer import Pointer
from scripts.common.input.press import Press
from scripts.merge.hud import Hud
from scripts.merge.input.carrier import NO_CELL, Carrier
from scripts.merge.stage import Stage


@exposed
class Gestures(Node):
    room_tapped: Signal[()] = signal()

    carrier = export(Carrier)
    """Carries out what the gestures mean."""
    hasty_tap = export(float, default=0.45, range=(0.0, 0.7, 0.05))
    """A drag that never went further than this share of a cell was meant as a tap."""

    _hud: Hud
    _stage: Stage

    def __init__(self) -> None:
        super().__init__()
        self.is_on = False
        """Whether the board can be played."""
        self.room = Rect2()
        """The restaurant's part of the canvas."""
        self._carrying: Press | None = None
        self._farthest = 0.0

    def move_in(self, pointer: Pointer, hud: Hud, stage: Stage) -> None:
        self._hud, self._stage = hud, stage
        pointer.landed.connect(self._on_landed)
        pointer.tapped.connect(self._on_tapped)
        pointer.drag_began.connect(self._on_drag_began)
        pointer.drag_moved.connect(self._on_drag_moved)
        pointer.drag_ended.connect(self._on_drag_ended)
        pointer.drag_cancelled.connect(self._on_drag_cancelled)
        pointer.dragged.connect(self._on_room_dragged)

    def cancel(self) -> None:
        """The item goes home, and the rest of its drag is ignored."""
        if self._carrying is not None:
            self._carrying = None
            self.carrier.put_down()

    def _cell_under(self, point: Vector2) -> int:
        return NO_CELL if self.room.has_point(point) else self.carrier.countertop.cell_at(point)

    def _on_landed(self, press: Press) -> None:
        # Claimed, two thumbs that drum on a generator are two taps and not a pinch.
        if self.is_on and not self.room.has_point(press.origin):
            press.claim(self)

    def _on_tapped(self, point: Vector2) -> None:
        if not self.is_on or self._carrying is not None:
            return
        if self.room.has_point(point):
            self.room_tapped.emit()
        else:
            self.carrier.tap(self._cell_under(point))

    def _on_drag_began(self, press: Press) -> None:
        if not self.is_on or self._carrying is not None:
            return
        self.carrier.pick_up(self._cell_under(press.origin), press.latest)
        if self.carrier.is_holding:
            self._carrying, self._farthest = press, press.latest.distance_to(press.origin)

    def _on_drag_moved(self, press: Press) -> None:
        if press is self._carrying:
            self._farthest = max(self._farthest, press.latest.distance_to(press.origin))
            self.carrier.carry_to(press.latest)

    def _on_drag_ended(self, press: Press) -> None:
        if press is not self._carrying:
            return
        self._carrying = None
        countertop, cell = self.carrier.countertop, self.carrier.held
        if self._farthest <= self.hasty_tap * countertop.point_of(0).distance_to(countertop.point_of(1)):
            self.carrier.put_down()
            self.carrier.tap(cell)
        elif self._hud.is_on_inventory(press.latest):
            self.carrier.store()
        elif (task := self._hud.strip.task_at(press.latest)) is not None:
            self.carrier.give_to(task)
        else:
            self.carrier.drop_on(countertop.cell_at(press.latest))

    def _on_drag_cancelled(self, press: Press) -> None:
        if press is self._carrying:
            self.cancel()

    def _on_room_dragged(self, step: Vector2) -> None:
        if self._carrying is None:
            self._stage.pan(step * safe_area.units_per_dp())
