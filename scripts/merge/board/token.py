"""One item or generator as it is seen: where it is, and how it is moving."""

import math
from enum import Enum, auto

from godot import Basis, PackedScene, Transform3D, Vector2, Vector3, move_toward

from scripts.common.settings import motion
from scripts.merge.board.feel import Feel

NEAR_ENOUGH = 0.004
LIFT_SECONDS = 0.1
MOST_LEAN = 0.35
"""Radians, for an item that trails the finger."""
AIRBORNE_DEPTH = 3.0
"""Towards the camera: in front of all that lies on the board. What is carried is twice as near."""


class Gesture(Enum):
    NONE = auto()
    POP = auto()
    BOUNCE = auto()
    SHAKE = auto()
    NUDGE = auto()
    GLINT = auto()


class Token:
    """Whatever it is in the middle of, it ends at `home`, so moves can come at any pace."""

    def __init__(self, name: str, level: int, model: PackedScene, home: Vector2, feel: Feel) -> None:
        self.name = name
        self.level = level
        """Of a generator. 0 for an item."""
        self.model = model
        self.home = home
        self.place = home
        self.size = 1.0
        """Of its model, at rest."""
        self.is_carried = False
        self.lift = 0.0
        """From 0 on the board to 1 in the hand."""
        self.gesture = Gesture.NONE
        self.gesture_share = 0.0
        self._feel = feel
        self._towards = Vector2.ZERO
        self._tossed_from = home
        self._toss_share = 1.0
        self._life = 1.0
        self._fade_seconds = 0.0

    @property
    def is_gone(self) -> bool:
        return self._life <= 0.0

    @property
    def is_airborne(self) -> bool:
        return self.lift > 0.0 or self.place != self.home

    @property
    def flash(self) -> float:
        """How white it is."""
        return max(0.8 - 2.5 * self.gesture_share, 0.0) if self.gesture is Gesture.POP else 0.0

    def play(self, gesture: Gesture, towards: Vector2 = Vector2.ZERO) -> None:
        if not motion.is_reduced():
            self.gesture, self.gesture_share, self._towards = gesture, 0.0, towards

    def toss_from(self, start: Vector2) -> None:
        if not motion.is_reduced():
            self.place, self._tossed_from, self._toss_share = start, start, 0.0

    def pick_up(self) -> None:
        self.is_carried, self._toss_share, self.gesture = True, 1.0, Gesture.NONE

    def leave_for(self, end: Vector2, seconds: float) -> None:
        """It shrinks to nothing on the way."""
        self.home, self._fade_seconds, self._toss_share = end, seconds, 1.0
        if motion.is_reduced():
            self._life = 0.0

    def advance(self, delta: float) -> bool:
        """False once there is nothing more to show."""
        lift = 1.0 if self.is_carried else 0.0
        is_busy = self.gesture is not Gesture.NONE or self._fade_seconds > 0.0 or self._toss_share < 1.0
        if self.place == self.home and self.lift == lift and not is_busy:
            return False
        self.lift = move_toward(self.lift, lift, delta / LIFT_SECONDS)
        if self._fade_seconds:
            self._life -= delta / self._fade_seconds
        self._travel(delta)
        is_slow = self.gesture is Gesture.NUDGE or self.gesture is Gesture.GLINT
        self.gesture_share += delta / (self._feel.nudge_seconds if is_slow else self._feel.spring_seconds)
        if self.gesture_share >= 1.0:
            self.gesture = Gesture.NONE
        return True

    def pose(self) -> Transform3D:
        size = self.size * (1.0 + (self._feel.carried_size - 1.0) * self.lift)
        size *= math.sqrt(max(self._life, 0.0)) * min(0.4 + 1.6 * self._toss_share, 1.0)
        at, stretch, lean = self.place, Vector2.ONE, 0.0
        share = self.gesture_share
        swing = math.sin(share * math.tau * 1.5) * (1.0 - share) ** 2
        match self.gesture:
            case Gesture.POP:
                size *= 1.0 + 0.75 * swing - 0.5 * max(1.0 - 8.0 * share, 0.0)
            case Gesture.BOUNCE:
                stretch = Vector2(1.0 + 0.28 * swing, 1.0 - 0.34 * swing)
                at += Vector2(0.0, -0.15 * swing)
            case Gesture.SHAKE:
                lean = 0.25 * math.sin(share * math.tau * 3.0) * (1.0 - share)
                at += Vector2(-0.4 * lean, 0.0)
            case Gesture.NUDGE:
                beat = math.sin(share * math.tau) ** 2
                at += self._towards * self._feel.nudge_reach * beat
                size *= 1.0 + 0.12 * beat
        if self.is_carried and not motion.is_reduced():
            lean = min(max((self.place.x - self.home.x) * 0.6, -MOST_LEAN), MOST_LEAN)
        depth = AIRBORNE_DEPTH * (1.0 + self.lift) if self.is_airborne else 0.0
        shape = Basis.from_scale(Vector3(stretch.x, stretch.y, 1.0) * size).rotated(Vector3.BACK, lean)
        return Transform3D(shape, Vector3(at.x, at.y, depth))

    def _travel(self, delta: float) -> None:
        if self._toss_share < 1.0:
            share = min(self._toss_share + delta / self._feel.toss_seconds, 1.0)
            rise = 4.0 * share * (1.0 - share) * self._feel.toss_height
            self.place = self._tossed_from.lerp(self.home, share) + Vector2(0.0, rise)
            self._toss_share = share
            if share >= 1.0:
                self.play(Gesture.BOUNCE)
            return
        rate = self._feel.follow_rate if self.is_carried else self._feel.settle_rate
        if self._fade_seconds:
            rate = 2.5 / self._fade_seconds
        self.place = self.home.lerp(self.place, math.exp(-rate * delta))
        if self.place.distance_to(self.home) < NEAR_ENOUGH or motion.is_reduced():
            self.place = self.home
