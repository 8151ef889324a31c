"""A finger or a mouse button, from landing to lifting."""

from dataclasses import dataclass

from godot import MOUSE_BUTTON_LEFT, Vector2

MOUSE = -1
"""Stands beside the fingers, which count from 0."""
FLICK_SECONDS = 0.15


@dataclass
class Footprint:
    point: Vector2
    left_at: float


class Press:
    """Points are in units of the canvas."""

    def __init__(self, finger: int, point: Vector2, button: int = MOUSE_BUTTON_LEFT) -> None:
        self.finger = finger
        self.button = button
        self.origin = point
        self.latest = point
        self.is_drag = False
        self.has_pinched = False
        self.held: object | None = None
        """What a shop claimed it for."""
        self._trail: list[Footprint] = []

    @property
    def is_free(self) -> bool:
        return self.held is None

    def claim(self, item: object) -> None:
        """From now on it moves the item: it turns no camera, and is no part of a swipe or a pinch."""
        self.held = item

    def move_to(self, point: Vector2, now: float) -> None:
        self._trail = [*self._recent(now), Footprint(self.latest, now)]
        self.latest = point

    def flick(self, now: float) -> Vector2:
        """How far it went in its last moments."""
        recent = self._recent(now)
        return self.latest - recent[0].point if recent else Vector2.ZERO

    def _recent(self, now: float) -> list[Footprint]:
        return [footprint for footprint in self._trail if now - footprint.left_at <= FLICK_SECONDS]
