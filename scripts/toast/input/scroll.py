"""How far a row has been scrolled. It coasts after a fling, and springs back from past either end."""

import math

from scripts.common.settings import motion

FRICTION = 5.0
SPRING = 16.0
STOPPED = 20.0
"""Units a second."""
GIVE = 60.0
"""The most units that it can be pulled past an end."""


class Scroll:
    def __init__(self) -> None:
        self.offset = 0.0
        self.length = 0.0
        """The greatest offset at which it rests."""
        self._speed = 0.0
        self._goal: float | None = None
        self._held_from: float | None = None

    @property
    def is_moving(self) -> bool:
        return self._speed != 0.0 or self._goal is not None or self.offset != self._inside(self.offset)

    @property
    def heading_for(self) -> float:
        return self.offset if self._goal is None else self._goal

    def advance(self, seconds: float) -> None:
        if self._held_from is not None:
            return
        rest = self._inside(self.heading_for)
        is_past_end = self._goal is None and rest != self.offset
        self._speed *= math.exp(-(3.0 * SPRING if is_past_end else FRICTION) * seconds)
        if abs(self._speed) > STOPPED:
            self.offset = min(max(self.offset + self._speed * seconds, -GIVE), self.length + GIVE)
            return
        self._speed = 0.0
        left = (rest - self.offset) * math.exp(-SPRING * seconds)
        if abs(left) < 0.5 or motion.is_reduced():
            self.offset, self._goal = rest, None
        else:
            self.offset = rest - left

    def jump_to(self, offset: float) -> None:
        self.offset = self._inside(offset)
        self._speed, self._goal, self._held_from = 0.0, None, None

    def glide_to(self, offset: float) -> None:
        self._speed, self._goal = 0.0, self._inside(offset)

    def hold(self) -> None:
        self._speed, self._goal, self._held_from = 0.0, None, self.offset

    def pull(self, units: float) -> None:
        """From where it was when it was taken hold of."""
        if self._held_from is not None:
            wanted = self._held_from + units
            beyond = wanted - self._inside(wanted)
            self.offset = self._inside(wanted) + GIVE * beyond / (abs(beyond) + 2.0 * GIVE)

    def release(self, speed: float) -> None:
        self._speed, self._held_from = 0.0 if motion.is_reduced() else speed, None

    def _inside(self, offset: float) -> float:
        return min(max(offset, 0.0), self.length)
