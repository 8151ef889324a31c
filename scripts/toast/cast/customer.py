"""One customer's body: walks where it is told, asks, and shows what it thinks of its plate."""

import math
from typing import cast

from godot import (
    CPUParticles3D,
    Label3D,
    Node,
    Node3D,
    PackedScene,
    Rect2,
    Vector2,
    Vector3,
    export,
    exposed,
    move_toward,
    onready,
    randf_range,
)

from scripts.common.animal_look import AnimalLook
from scripts.common.bounce import reveal
from scripts.common.settings import motion
from scripts.toast.regular import Regular
from scripts.toast.rules.tips import Verdict

REACTIONS = ["sulk", "ponder", "nod", "savour", "cheer"]
FEELINGS = ["SAD", "UNSURE", "CONTENT", "HAPPY", "THRILLED"]
"""Both for one to five stars."""
REMARKS = 3
"""Rows of locale/ for each feeling."""
POP_SECONDS = 0.2
SMALLEST = 0.01
TEMPO_SPREAD = 0.12
OUTLINE = Rect2(-0.6, 0.0, 1.2, 1.6)
"""Round an animal as it is modelled, with its hat and some room for a finger."""
MIDDLE = 0.75
"""The height of an animal's chin, as it is modelled."""


@exposed
class Customer(Node3D):
    stature = export(float, default=1.8, range=(1.0, 2.5, 0.05))
    """Its size beside the food, where 1 is the cafe's."""
    vip_stature = export(float, default=1.9, range=(1.0, 2.5, 0.05))
    """The same for a VIP."""
    seen_from = export(float, default=20.0, range=(5.0, 45.0, 1.0))
    """It is drawn as if from this many degrees above, so that the camera sees a face and not a scalp."""
    pace = export(float, default=5.5, range=(2.0, 10.0, 0.1))
    """Metres a second, unless it is late."""
    reaction_seconds = export(float, default=2.6, range=(0.5, 4.0, 0.1))
    """How long it stays after being served."""
    plate = export(PackedScene)
    """What it carries out."""

    figure = onready(Node3D, "%Figure")
    remark = onready(Label3D, "%Remark")
    hearts = onready(CPUParticles3D, "%Hearts")
    sparkles = onready(CPUParticles3D, "%Sparkles")
    glamour = onready(CPUParticles3D, "%Glamour")

    look: AnimalLook

    def __init__(self) -> None:
        super().__init__()
        self.mood = "idle"
        """The pose that it keeps up when it has nowhere to go."""
        self._is_vip = False
        self._is_leaving = False
        self._steps: list[Vector3] = []
        self._speed = 0.0
        self._size = SMALLEST
        self._reacted = 0.0
        # So that a row of them does not breathe as one.
        self._tempo = 1.0 + randf_range(-TEMPO_SPREAD, TEMPO_SPREAD)

    @property
    def is_walking(self) -> bool:
        return bool(self._steps)

    @property
    def has_reacted(self) -> bool:
        return self.mood in REACTIONS and self._reacted >= self.reaction_seconds

    @property
    def is_gone(self) -> bool:
        return self._is_leaving and not self._steps and self._size == SMALLEST

    def _physics_process(self, delta: float) -> None:
        if self._steps:
            self._walk(delta)
        else:
            self.look.face(Vector3.BACK)
            self.look.pose(self.mood, self._tempo)
        if self.mood in REACTIONS:
            self._reacted += delta
        self.glamour.emitting = self._is_vip and not motion.is_reduced()
        self._pop(delta)

    def take_on(self, regular: Regular, camera_pitch: float) -> None:
        """It then waits unseen until `appear`."""
        self._is_vip = regular.is_vip
        # To an orthogonal camera, taller and thinner looks exactly like being seen from lower down.
        pitch = math.radians(self.seen_from)
        stretch = Vector3(
            1.0, math.cos(pitch) / math.cos(camera_pitch), math.sin(pitch) / math.sin(camera_pitch)
        )
        self.figure.scale = stretch * (self.vip_stature if regular.is_vip else self.stature)
        self.look = cast(AnimalLook, regular.look.instantiate())
        self.figure.add_child(self.look)
        # The first step of an animation player is its dearest.
        self.look.animations.advance(0.0)
        self.process_mode = Node.PROCESS_MODE_DISABLED
        self.hide()

    def appear(self, place: Vector3) -> None:
        self._steps = []
        self._size = 1.0 if motion.is_reduced() else SMALLEST
        self.look.scale = Vector3.ONE * self._size
        self.look.floor_height = place.y
        self.look.reset(Vector3.BACK)
        self.global_position = place
        self.process_mode = Node.PROCESS_MODE_INHERIT
        self.show()
        self.reset_physics_interpolation()

    def go(self, steps: list[Vector3], within: float = math.inf) -> None:
        """Hurries if the walk would take more than that many seconds."""
        corners = [self.global_position, *steps]
        metres = sum(corners[index].distance_to(step) for index, step in enumerate(steps))
        self.mood = "idle"
        self._steps = steps
        self._speed = max(self.pace, metres / within)

    def leave(self, steps: list[Vector3]) -> None:
        self.go(steps)
        self._is_leaving = True
        self.remark.hide()

    def react(self, verdict: Verdict) -> None:
        stars = verdict.marks.stars
        self.mood = REACTIONS[stars - 1]
        self.look.carry(self.plate, "hold")
        self.remark.text = f"TOAST_SAYS_{FEELINGS[stars - 1]}_{1 + verdict.order.number % REMARKS}"
        reveal(self.remark, True)
        if verdict.has_new_heart:
            self.hearts.restart()
        if stars == len(REACTIONS) and not motion.is_reduced():
            self.sparkles.restart()

    def middle(self) -> Vector3:
        return self.figure.to_global(Vector3.UP * MIDDLE)

    def covers(self, point: Vector2) -> bool:
        """On the canvas."""
        camera = self.get_viewport().get_camera_3d()
        first, second = [
            camera.unproject_position(self.figure.to_global(Vector3(corner.x, corner.y, 0.0)))
            for corner in [OUTLINE.position, OUTLINE.end]
        ]
        return Rect2(first, second - first).abs().has_point(point)

    def _walk(self, delta: float) -> None:
        self.look.face(self._steps[0] - self.global_position)
        self.look.open_towards(Vector3.BACK, 40.0)
        self.look.walk(self._speed / self.stature)
        self.global_position = self.global_position.move_toward(self._steps[0], self._speed * delta)
        if self.global_position.is_equal_approx(self._steps[0]):
            del self._steps[0]

    def _pop(self, delta: float) -> None:
        goal = SMALLEST if self._is_leaving and not self._steps else 1.0
        if self._size != goal:
            self._size = move_toward(self._size, goal, delta / POP_SECONDS)
            self.look.scale = Vector3.ONE * self._size
