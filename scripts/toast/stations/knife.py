"""Lies by the cutting board, and jumps up to slice."""

import math

from godot import Basis, Node3D, Transform3D, Tween, Vector3, export, exposed

from scripts.common.settings import motion


@exposed
class Knife(Node3D):
    lean = export(float, default=0.3, range=(0.0, 1.0, 0.01))
    """Radians, so that a blade that points at the camera can be seen."""

    def __init__(self) -> None:
        super().__init__()
        self._rest = Transform3D()
        self._stroke: Tween | None = None

    def _ready(self) -> None:
        self._rest = self.transform

    def slice(self, board: Node3D, top: Vector3, degrees: float) -> None:
        if motion.is_reduced():
            return
        if self._stroke is not None:
            self._stroke.kill()
        # The handle is towards the cook.
        turn = Basis(Vector3.UP, math.pi - math.radians(degrees)) * Basis(Vector3.RIGHT, self.lean)
        raised = Transform3D(turn.scaled(Vector3.ONE * 1.25), top + Vector3.UP * 0.3)
        sunk = Transform3D(raised.basis, board.global_position.lerp(top, 0.3))
        stroke = self._stroke = self.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
        stroke.tween_property(self, "global_transform", raised, 0.09)
        stroke.tween_property(self, "global_transform", sunk, 0.11).set_trans(Tween.TRANS_QUAD).set_ease(
            Tween.EASE_IN
        )
        stroke.tween_property(self, "global_transform", raised, 0.12).set_delay(0.12)
        stroke.tween_property(self, "transform", self._rest, 0.2).set_trans(Tween.TRANS_SINE)
