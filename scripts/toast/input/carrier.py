"""What the player has in hand, whatever the device, and the move that letting go of it makes."""

import math

from godot import Node, Signal, Vector2, export, exposed, signal

from scripts.toast.input.aim import Aim
from scripts.toast.input.meanings import destinations_of, dish_of, drop_move, tap_move
from scripts.toast.input.target import KNIFE, STACK, TOP_PIECE, Kind, Target
from scripts.toast.rules.dishes import Fries, Piece, Plate, Sandwich
from scripts.toast.rules.moves import Act, Move

SHORTEST_STROKE = 0.8
BOARD_REACH = 2.2
"""Both where the bread's edge is at 1."""
COUNTER_DEPTH = 1.2
"""Metres behind the board."""


@exposed
class Carrier(Node):
    lifted: Signal[()] = signal()
    wished: Signal[Move] = signal()

    clearance = export(float, default=1.6, range=(0.0, 4.0, 0.1))
    """Metres towards the camera, which keep what is carried in front without seeming to move it."""
    skim = export(float, default=0.25, range=(0.0, 1.0, 0.05))
    """The same for a piece over the board, whose shadow has to stay under it."""
    double_tap_seconds = export(float, default=0.35, range=(0.0, 1.0, 0.05))
    """A second tap this soon is ignored, so that a toast is not flipped and then lifted raw."""

    aim: Aim

    def __init__(self) -> None:
        super().__init__()
        self.held: Target | None = None
        self.over: Target | None = None
        """The destination that it would be dropped on."""
        self.point = Vector2.ZERO
        """Where it is seen."""
        self.stroke_start = Vector2.ZERO
        """The knife has come from there."""
        self._dish: Piece | Sandwich | Fries | Plate | None = None
        self._last_tapped: Target | None = None
        self._seconds_since_tap = 0.0

    def _physics_process(self, delta: float) -> None:
        self._seconds_since_tap += delta

    def destinations(self) -> list[Target]:
        return [] if self.held is None else destinations_of(self.aim.day, self.aim.station, self.held)

    def tap(self, target: Target) -> bool:
        """Whether that meant anything."""
        is_double = target == self._last_tapped and self._seconds_since_tap < self.double_tap_seconds
        if is_double and target.kind in (Kind.TOAST, Kind.RACK):
            return True
        self._last_tapped, self._seconds_since_tap = target, 0.0
        move = tap_move(self.aim.day, self.aim.station, target)
        if target.kind is Kind.FOOD:
            self.aim.tray.bounce(target.food)
        if target.kind is Kind.TICKET:
            self.aim.hud.select(target.place)
        elif move is not None:
            self.wished.emit(move)
        return move is not None or target.kind is Kind.TICKET

    def pick_up(self, target: Target) -> None:
        self.put_back()
        self.held = target
        self._dish = dish_of(self.aim.day, target)
        if target.kind is Kind.FOOD:
            self.aim.tray.bounce(target.food)
        self.lifted.emit()

    def carry_to(self, point: Vector2, over: Target | None) -> None:
        held, aim = self.held, self.aim
        self.point, self.over = point, over
        if self._dish is not None:
            is_by_stack = isinstance(self._dish, Piece) and abs(aim.on_bread(STACK, point).x) < BOARD_REACH
            place, to_camera = aim.level_with(STACK, point), aim.kitchen.camera.global_basis.z
            # Behind the counter it climbs instead, or it would go through the wall.
            behind = max(aim.place_of(STACK).z - COUNTER_DEPTH - place.z, 0.0) / to_camera.z
            rise = behind + (self.skim if is_by_stack else self.clearance)
            aim.kitchen.carry(self._dish, place + to_camera * rise)
        elif held is not None and held.kind is Kind.TICKET:
            aim.hud.carry_ticket(held.place, point)

    def drop(self) -> None:
        held, move = self.held, self._move()
        self.held = None
        if move is not None:
            self.wished.emit(move)
        self._empty_hand(held)

    def put_back(self) -> None:
        self._empty_hand(self.held)

    def cut(self) -> Move | None:
        """What the knife's stroke so far would do, unless it is too short or misses the sandwich."""
        start, end = self.aim.on_bread(KNIFE, self.stroke_start), self.aim.on_bread(KNIFE, self.point)
        if self.held != KNIFE or start.distance_to(end) < SHORTEST_STROKE:
            return None
        way = start.direction_to(end)
        nearest = start + way * min(max(-start.dot(way), 0.0), start.distance_to(end))
        if nearest.length() > 1.0 or end.dot(way) < 0.0:
            return None
        return Move(Act.SLICE, x=start.cross(way), angle=math.degrees(way.angle()) % 180.0)

    def _move(self) -> Move | None:
        held, over = self.held, self.over
        if held == KNIFE:
            return self.cut()
        if held == TOP_PIECE:
            return None if over == STACK else Move(Act.TAKE_OFF)
        if held is None or over is None:
            return None
        if over == STACK:
            offset = self.aim.on_bread(STACK, self.point)
            return Move(Act.STACK, held.food, x=offset.x, z=offset.y)
        return drop_move(self.aim.day, held, over)

    def _empty_hand(self, held: Target | None) -> None:
        if held is None:
            return
        if self._dish is not None:
            self.aim.kitchen.put_down()
        elif held.kind is Kind.TICKET:
            self.aim.hud.carry_ticket(0, Vector2.ZERO)
        self.held = None
        self.over = None
        self._dish = None
