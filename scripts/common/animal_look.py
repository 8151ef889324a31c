"""What an animal looks like and how it moves. Its body tells it what to do, in verbs."""

import math

from godot import AnimationPlayer, Node3D, PackedScene, Vector3, export, exposed, lerp_angle, onready

from scripts.common.holder import Holder


@exposed
class AnimalLook(Node3D):
    """Faces +Z and stands on its origin."""

    turn_speed = export(float, default=14.0, range=(1.0, 30.0, 0.5))
    """How briskly the animal turns to face a new way."""

    animations = onready(AnimationPlayer, "%Animations")
    paws = onready(Holder, "%Paws")

    def __init__(self) -> None:
        super().__init__()
        self._heading = 0.0

    def _physics_process(self, delta: float) -> None:
        eased = lerp_angle(self.rotation.y, self._heading, 1.0 - math.exp(-self.turn_speed * delta))
        self.rotation = Vector3(0.0, eased, 0.0)

    def face(self, direction: Vector3) -> None:
        if not direction.is_zero_approx():
            self._heading = math.atan2(direction.x, direction.z)

    def stand(self) -> None:
        # A job's gesture plays to its end unless the animal moves off.
        if self.animations.current_animation != "work":
            self._play("idle")

    def walk(self) -> None:
        self._play("walk")

    def jump(self) -> None:
        self._play("jump")

    def sit(self) -> None:
        self._play("sit")

    def work(self) -> None:
        self.animations.stop()
        self._play("work")

    def carry(self, thing: PackedScene | None) -> None:
        self.paws.hold(thing)

    def _play(self, animation: str) -> None:
        if self.animations.current_animation != animation:
            self.animations.play(animation)
