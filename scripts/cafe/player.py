"""The cat's body: walking, jumping and following a route."""

import math

from godot import (
    CharacterBody3D,
    CPUParticles3D,
    Signal,
    Vector3,
    export,
    exposed,
    move_toward,
    onready,
    signal,
)

from scripts.common.animal_look import AnimalLook
from scripts.common.route import Route, on_floor

STANDSTILL = 0.2
"""Metres a second below which the cat counts as standing."""
SECONDS_BEFORE_GIVING_UP = 0.5
SHORTEST_FALL = 0.15
"""Seconds in the air after which touching the floor counts as a landing."""
DUSTY_PACE = 0.8
"""The share of full speed above which the cat kicks up dust."""


@exposed
class Player(CharacterBody3D):
    stepped: Signal[()] = signal()
    jumped: Signal[()] = signal()
    landed: Signal[()] = signal()

    walk_speed = export(float, default=4.2, range=(1.0, 10.0, 0.1))
    """Metres a second."""
    acceleration = export(float, default=24.0, range=(5.0, 100.0, 1.0))
    """Metres a second gained or lost each second."""
    jump_height = export(float, default=0.6, range=(0.1, 2.0, 0.05))
    """In metres."""
    gravity = export(float, default=22.0, range=(5.0, 60.0, 0.5))
    """Metres a second gained each second of a fall."""
    reach = export(float, default=1.1, range=(0.5, 3.0, 0.05))
    """Metres from a table or the bar within which the cat can work."""
    daydream_after = export(float, default=3.0, range=(0.5, 20.0, 0.5))
    """Seconds of standing about after which the cat turns to look at the player."""

    look = onready(AnimalLook, "%Look")
    dust = onready(CPUParticles3D, "%Dust")
    trail = onready(CPUParticles3D, "%Trail")

    def __init__(self) -> None:
        super().__init__()
        self._steering = Vector3.ZERO
        self._route = Route([])
        self._seconds_stuck = 0.0
        self._seconds_aloft = 0.0
        self._seconds_idle = 0.0

    @property
    def is_on_route(self) -> bool:
        return not self._route.is_finished

    def _physics_process(self, delta: float) -> None:
        pace = on_floor(self.velocity)
        if self.is_on_route:
            pace = self._pace_along_route(pace.length(), delta)
        else:
            pace = pace.move_toward(self._steering * self.walk_speed, self.acceleration * delta)
            self.look.face(self._steering)
        self.velocity = Vector3(pace.x, self.velocity.y - self.gravity * delta, pace.z)
        self.move_and_slide()
        speed = on_floor(self.get_real_velocity()).length()
        self._give_up_if_stuck(speed, delta)
        self._show_motion(speed, delta)
        self._daydream(delta)

    def steer(self, direction: Vector3) -> None:
        """Walks that way until told otherwise. Any push takes over from a route."""
        self._steering = direction
        if not direction.is_zero_approx():
            self._route = Route([])

    def walk_along(self, corners: list[Vector3]) -> None:
        # The first corner is where the cat already is.
        self._route = Route(corners[1:])
        self._seconds_stuck = 0.0

    def jump(self) -> None:
        if self.is_on_floor():
            lift = math.sqrt(2.0 * self.gravity * self.jump_height)
            self.velocity = Vector3(self.velocity.x, lift, self.velocity.z)
            self.look.jump()
            self.jumped.emit()

    def stop(self) -> None:
        self._steering = Vector3.ZERO
        self._route = Route([])
        self.velocity = Vector3(0.0, self.velocity.y, 0.0)

    def place(self, spot: Vector3, facing: Vector3) -> None:
        self.stop()
        self.velocity = Vector3.ZERO
        self.global_position = spot
        self.look.reset(facing)
        self._seconds_idle = 0.0
        self.reset_physics_interpolation()

    def _pace_along_route(self, speed: float, delta: float) -> Vector3:
        can_stop_from = math.sqrt(2.0 * self.acceleration * self._route.length_from(self.global_position))
        stride = min(move_toward(speed, self.walk_speed, self.acceleration * delta), can_stop_from) * delta
        pace = (self._route.step(self.global_position, stride) - on_floor(self.global_position)) / delta
        self.look.face(pace)
        # No coasting past the end.
        return pace if self.is_on_route else Vector3.ZERO

    def _give_up_if_stuck(self, speed: float, delta: float) -> None:
        self._seconds_stuck = 0.0 if speed > STANDSTILL else self._seconds_stuck + delta
        if self.is_on_route and self._seconds_stuck > SECONDS_BEFORE_GIVING_UP:
            self.stop()

    def _show_motion(self, speed: float, delta: float) -> None:
        self.trail.emitting = self.is_on_floor() and speed > self.walk_speed * DUSTY_PACE
        if not self.is_on_floor():
            self._seconds_aloft += delta
            return
        if self._seconds_aloft > SHORTEST_FALL:
            self.look.perform("land")
            self.dust.restart()
            self.landed.emit()
        self._seconds_aloft = 0.0
        if speed > STANDSTILL:
            self.look.walk(speed)
        else:
            self.look.pose("idle")

    def _daydream(self, delta: float) -> None:
        self._seconds_idle = self._seconds_idle + delta if self.look.is_idle else 0.0
        if self._seconds_idle > self.daydream_after:
            self.look.face(self.get_viewport().get_camera_3d().global_basis.z)

    def _on_look_stepped(self) -> None:
        self.stepped.emit()
