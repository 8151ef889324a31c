"""Aims a piece or the knife by keyboard and gamepad. Each starts off the middle, so centring is earned."""

import math

from godot import Node, Vector2, export, exposed

from scripts.toast.input.carrier import Carrier
from scripts.toast.input.target import KNIFE, STACK, Target

STARTS = [Vector2.DOWN, Vector2.LEFT, Vector2.RIGHT, Vector2.UP]
"""One straight push brings a piece from any of these to the middle."""
BLADE = 1.4
"""Half the knife's line, where the bread's edge is at 1."""
FARTHEST = 0.9


@exposed
class Steering(Node):
    carrier = export(Carrier)
    """Holds what is aimed."""
    speed = export(float, default=1.3, range=(0.3, 4.0, 0.1))
    """A second, at a full push, where the bread's edge is at 1."""
    first_miss = export(float, default=0.5, range=(0.0, 0.9, 0.05))
    """How far from the middle the aim starts."""

    def __init__(self) -> None:
        super().__init__()
        self.offset = Vector2.ZERO
        self.degrees = 0.0

    def take(self, target: Target) -> None:
        """A food from the tray, or the knife."""
        height = 0 if target == KNIFE else len(self.carrier.aim.day.board.sandwich.pieces)
        self.offset, self.degrees = STARTS[height % len(STARTS)] * self.first_miss, 0.0
        self.carrier.pick_up(target)
        self.steer(Vector2.ZERO, 0.0)

    def turn(self, eighths: int) -> None:
        self.degrees = (self.degrees + 45.0 * eighths) % 180.0
        self.steer(Vector2.ZERO, 0.0)

    def steer(self, push: Vector2, seconds: float) -> None:
        aim = self.carrier.aim
        self.offset = (self.offset + push * self.speed * seconds).limit_length(FARTHEST)
        if self.carrier.held == KNIFE:
            along = Vector2.from_angle(math.radians(self.degrees))
            middle = self.offset.slide(along)
            self.carrier.stroke_start = aim.point_on_bread(KNIFE, middle - along * BLADE)
            self.carrier.carry_to(aim.point_on_bread(KNIFE, middle + along * BLADE), None)
        else:
            self.carrier.carry_to(aim.point_on_bread(STACK, self.offset), STACK)
