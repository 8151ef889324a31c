"""Townsfolk who stroll past the shop, one at a time, there and back."""

from typing import cast

from godot import Marker3D, Node3D, PackedScene, export, exposed

from scripts.common.animal_look import AnimalLook
from scripts.common.route import sidestep

GLANCE_DEGREES = 22.0


@exposed
class PasserBy(Node3D):
    """Starts from wherever it is put."""

    looks = export(list[PackedScene])
    """Who passes, in turn."""
    ends = export(list[Marker3D])
    """The places between which they walk. Keep these out of sight."""
    cat = export(Node3D)
    """Whom they step around."""
    walk_speed = export(float, default=1.5, range=(0.5, 5.0, 0.1))
    """Metres a second."""

    _look: AnimalLook

    def __init__(self) -> None:
        super().__init__()
        self._strolls = 0

    def _ready(self) -> None:
        self._dress()

    def _physics_process(self, delta: float) -> None:
        goal = self.ends[self._strolls % len(self.ends)].global_position
        heading = self.global_position.direction_to(goal)
        stride = self.walk_speed * delta
        self.global_position = self.global_position.move_toward(goal, stride)
        swerve = sidestep(self.global_position, heading, self.cat.global_position)
        self._look.position = self._look.position.move_toward(swerve, stride)
        self._look.face(heading)
        self._look.open_towards(self.get_viewport().get_camera_3d().global_basis.z, GLANCE_DEGREES)
        self._look.walk(self.walk_speed)
        if self.global_position.is_equal_approx(goal):
            self._strolls += 1
            self._look.queue_free()
            self._dress()

    def _dress(self) -> None:
        self._look = cast(AnimalLook, self.looks[self._strolls % len(self.looks)].instantiate())
        self.add_child(self._look)
