"""One guest's body: walks, hops and dangles where it is told, and otherwise shows its mood."""

import math
from dataclasses import dataclass
from typing import cast

from godot import (
    CPUParticles3D,
    Node3D,
    PackedScene,
    Vector3,
    export,
    exposed,
    move_toward,
    onready,
    randf_range,
)

from scripts.common.route import on_floor
from scripts.common.settings import motion
from scripts.rush.cast.guest_look import GuestLook
from scripts.rush.rules.terms import Colour

POP_SECONDS = 0.2
SMALLEST = 0.01
OFF_THE_FLOOR = 0.01
HAUNCH = 0.11
"""Metres from an animal's soles up to what it sits on."""
GRIP = 22.0
"""How briskly a dangling guest keeps up with the hand."""
SWING = 0.6
"""Radians for each metre that it trails behind, up to one."""
TEMPO_SPREAD = 0.12


@dataclass
class Step:
    to: Vector3
    is_hop: bool = False


@exposed
class Guest(Node3D):
    hop_seconds = export(float, default=0.3, range=(0.1, 1.0, 0.05))
    """On or off a chair, or out of the player's hand."""
    hop_height = export(float, default=0.35, range=(0.0, 1.0, 0.05))
    """Metres."""
    seat_height = export(float, default=0.35, range=(0.0, 1.0, 0.01))
    """Metres from the floor to the top of a chair's seat."""

    temper = onready(CPUParticles3D, "%Temper")

    look: GuestLook
    look_scene: PackedScene

    def __init__(self) -> None:
        super().__init__()
        self.mood = "idle"
        """The pose that it keeps up when it has nowhere to go."""
        self.facing = Vector3.BACK
        self.gait = "walk"
        self.is_leaving = False
        """It vanishes at the end of its steps."""
        self.glad_seconds = 0.0
        self.full_size = 1.0
        self._steps: list[Step] = []
        self._speed = 0.0
        self._delay = 0.0
        self._hop_from = Vector3.ZERO
        self._hopped = 0.0
        self._is_dangling = False
        self._hook = Vector3.ZERO
        self._size = SMALLEST
        # So that a party does not move as one.
        self._tempo = 1.0 + randf_range(-TEMPO_SPREAD, TEMPO_SPREAD)

    @property
    def is_settled(self) -> bool:
        return not self._steps and not self._is_dangling

    @property
    def is_aloft(self) -> bool:
        return self.position.y > OFF_THE_FLOOR

    @property
    def is_gone(self) -> bool:
        return self.is_leaving and not self._steps and self._size == SMALLEST

    def take_on(self, look_scene: PackedScene) -> None:
        self.look_scene = look_scene
        self.look = cast(GuestLook, look_scene.instantiate())
        self.look.scale = Vector3.ONE * self.look.stature
        self.add_child(self.look)
        # The first step of an animation player is its dearest.
        self.look.animations.advance(0.0)

    def appear(self, place: Vector3, facing: Vector3, colour: Colour) -> None:
        self.is_leaving = False
        self.glad_seconds = 0.0
        self.gait = "walk"
        self.go([], 0.0)
        self._size = SMALLEST
        self.scale = Vector3.ONE * SMALLEST
        self.position = place
        self.temper.emitting = False
        self.look.wear(colour)
        self.look.reset(facing)
        self.reset_physics_interpolation()

    def go(self, steps: list[Step], speed: float, delay: float = 0.0) -> None:
        self._steps = steps
        self._speed = speed
        self._delay = delay
        self._hopped = 0.0
        self._is_dangling = False
        self.rotation = Vector3.ZERO

    def dangle(self, hook: Vector3) -> None:
        self._steps = []
        self._delay = 0.0
        self._is_dangling = True
        self._hook = hook

    def seat_on(self, chair: Vector3) -> Vector3:
        return chair + Vector3.UP * (self.seat_height - HAUNCH * self.look.stature)

    def act(self, delta: float, audience: Vector3) -> None:
        """`audience` is the way to the camera."""
        if self._is_dangling:
            self._swing(delta, audience)
        elif self._delay > 0.0:
            self._delay -= delta
        elif not self._steps:
            self._rest(delta)
        elif self._steps[0].is_hop:
            self._hop(delta)
        else:
            self._walk(delta)
        self.look.turn_badge(math.atan2(audience.x, audience.z))
        self._pop(delta)

    def _rest(self, delta: float) -> None:
        self.look.face(self.facing)
        self.look.pose("guest/rejoice" if self.glad_seconds > 0.0 else self.mood, self._tempo)
        self.glad_seconds -= delta

    def _walk(self, delta: float) -> None:
        goal = self._steps[0].to
        self.look.face(on_floor(goal - self.position))
        self.look.walk(self._speed * self._tempo, self.gait)
        self.position = self.position.move_toward(goal, self._speed * delta)
        if self.position.is_equal_approx(goal):
            del self._steps[0]

    def _hop(self, delta: float) -> None:
        goal = self._steps[0].to
        if self._hopped == 0.0:
            self._hop_from = self.position
            self.look.jump()
            self.look.face(self.facing if len(self._steps) == 1 else on_floor(goal - self.position))
        # A long leap takes longer, or it would pass for a jump cut.
        seconds = self.hop_seconds * max(1.0, math.sqrt(self._hop_from.distance_to(goal) / 2.0))
        self._hopped = min(1.0, self._hopped + delta / seconds)
        rise = self.hop_height * math.sin(math.pi * self._hopped)
        self.position = self._hop_from.lerp(goal, self._hopped) + Vector3.UP * rise
        if self._hopped == 1.0:
            self._hopped = 0.0
            del self._steps[0]

    def _swing(self, delta: float, audience: Vector3) -> None:
        self.position = self.position.lerp(self._hook, 1.0 - math.exp(-GRIP * self._tempo * delta))
        lag = Vector3.ZERO if motion.is_reduced() else (self._hook - self.position).limit_length(1.0)
        self.rotation = Vector3(lag.z, 0.0, -lag.x) * SWING
        self.look.face(audience)
        self.look.pose("guest/dangle", self._tempo)

    def _pop(self, delta: float) -> None:
        if self._size == SMALLEST and self._delay > 0.0:
            return
        goal = SMALLEST if self.is_leaving and not self._steps else self.full_size
        size = move_toward(self._size, goal, delta / POP_SECONDS)
        if size != self._size:
            self._size = size
            self.scale = Vector3.ONE * size
