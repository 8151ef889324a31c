"""The toast shop's camera, which slides along the counter and draws a station as large as it can."""

import math

from godot import Camera3D, Rect2, Vector2, Vector3, export, exposed

from scripts.common import safe_area
from scripts.common.settings import motion
from scripts.toast.stations.worktop import Worktop

DISTANCE = 30.0
"""Far enough back that the floor at the foot of an upright window is still in front."""
ARRIVED = 0.02
"""Metres that are too few to see."""


@exposed
class SlidingCamera(Camera3D):
    """Orthogonal. It moves on physics ticks, so that a round repeats at any frame rate."""

    top_cover = export(float, default=0.2, range=(0.0, 0.4, 0.01))
    """What the ticket rail covers of the safe area, as a share of the window's shorter side."""
    bottom_cover = export(float, default=0.17, range=(0.0, 0.4, 0.01))
    """The same for the tray, at a station that has one."""
    left_cover = export(float, default=0.14, range=(0.0, 0.4, 0.01))
    """The same for the tabs."""
    right_cover = export(float, default=0.34, range=(0.0, 0.5, 0.01))
    """The same for the open ticket."""
    upright_covers = export(Vector2, default=Vector2(0.62, 0.36))
    """At the top and the bottom of an upright window, where the open ticket and the tabs are rows."""
    briskness = export(float, default=16.0, range=(4.0, 40.0, 0.5))
    """How quickly it eases to a station."""
    overreach = export(float, default=1.0, range=(0.0, 3.0, 0.1))
    """Metres that a finger can pull it past either end."""

    def __init__(self) -> None:
        super().__init__()
        self._stops: list[Worktop] = []
        self._x = 0.0
        self._goal = 0.0
        self._is_pulled = False

    @property
    def is_moving(self) -> bool:
        return self._is_pulled or self._x != self._goal

    def _physics_process(self, delta: float) -> None:
        if not self._stops:
            return
        if not self.get_tree().paused:
            left = (self._goal - self._x) * math.exp(-self.briskness * delta)
            self._x = self._goal if self._is_pulled or abs(left) < ARRIVED else self._goal - left
        # Every tick, since a phone that is turned over moves its notch with no signal.
        self._fit()

    def serve(self, stops: list[Worktop]) -> None:
        """From left to right."""
        self._stops = stops

    def slide_to(self, stop: Worktop) -> None:
        self._is_pulled = False
        self._goal = stop.global_position.x
        if motion.is_reduced():
            self.jump_to(stop)

    def jump_to(self, stop: Worktop) -> None:
        self._is_pulled = False
        self._goal = self._x = stop.global_position.x
        self._fit()
        self.reset_physics_interpolation()

    def pull_from(self, stop: Worktop, metres: float) -> None:
        """Past either end it gives less and less."""
        wanted = stop.global_position.x + metres
        inside = min(max(wanted, self._stops[0].global_position.x), self._stops[-1].global_position.x)
        beyond = wanted - inside
        self._goal = inside + self.overreach * beyond / (abs(beyond) + 3.0)
        self._is_pulled = True

    def clear_area(self, has_tray: bool) -> Rect2:
        """The part of the canvas that the HUD leaves."""
        canvas, margins = self.get_viewport().get_visible_rect().size, safe_area.margins()
        side = min(canvas.x, canvas.y)
        if canvas.x < canvas.y:
            safe = Rect2(Vector2.ZERO, canvas).grow_individual(
                -margins.left, -margins.top, -margins.right, -margins.bottom
            )
            return safe.grow_individual(
                0.0, -self.upright_covers.x * side, 0.0, -self.upright_covers.y * side
            )
        start = Vector2(margins.left + self.left_cover * side, margins.top + self.top_cover * side)
        bottom = margins.bottom + (self.bottom_cover * side if has_tray else 0.0)
        return Rect2(start, canvas - Vector2(margins.right + self.right_cover * side, bottom) - start)

    def point_of(self, place: Vector3) -> Vector2:
        """On the canvas as of this tick, whereas `unproject_position` goes by the frame being drawn."""
        canvas, seen = self.get_viewport().get_visible_rect().size, self.global_transform.inverse() * place
        return canvas / 2.0 + Vector2(seen.x, -seen.y) * canvas.y / self.size

    def _fit(self) -> None:
        """Between two stations, the view is a blend of theirs."""
        passed = [index for index, stop in enumerate(self._stops[:-1]) if stop.global_position.x <= self._x]
        index = passed[-1] if passed else 0
        left, right = self._stops[index], self._stops[index + 1]
        span = right.global_position.x - left.global_position.x
        share = (self._x - left.global_position.x) / span
        inside = min(max(share, 0.0), 1.0)
        view = self._view_of(left).lerp(self._view_of(right), inside)
        self.size = view.z
        self.position = self.basis * Vector3(view.x + (share - inside) * span, view.y, DISTANCE)

    def _view_of(self, stop: Worktop) -> Vector3:
        """The view's middle, across and up, and its height: all in metres."""
        canvas, area = self.get_viewport().get_visible_rect().size, self.clear_area(stop.has_tray)
        frame = stop.frame_now()
        metres_a_unit = max(frame.x / area.size.x, frame.y / area.size.y)
        shift = (canvas / 2.0 - area.get_center()) * metres_a_unit
        focus = stop.focus.global_position
        return Vector3(
            focus.dot(self.basis.x) + shift.x, focus.dot(self.basis.y) - shift.y, canvas.y * metres_a_unit
        )
