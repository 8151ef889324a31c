"""A few copies of one burst of particles, used in turn."""

from typing import cast

from godot import CPUParticles3D, Node3D, PackedScene, Vector2, Vector3, export, exposed

from scripts.common.settings import motion


@exposed
class Bursts(Node3D):
    effect = export(PackedScene)
    """One-shot particles, with local coordinates."""
    most = export(int, default=3, range=(1, 8, 1))
    """At once. Each is a draw call while it lasts, and one more takes the place of the oldest."""

    def __init__(self) -> None:
        super().__init__()
        self._in_turn: list[CPUParticles3D] = []

    def _ready(self) -> None:
        for _ in range(self.most):
            burst = cast(CPUParticles3D, self.effect.instantiate())
            burst.hide()
            burst.finished.connect(burst.hide)
            self.add_child(burst)
            self._in_turn.append(burst)

    @property
    def is_still(self) -> bool:
        return not any(burst.visible for burst in self._in_turn)

    def set_off(self, place: Vector2, size: float = 1.0) -> None:
        if motion.is_reduced():
            return
        burst = self._in_turn.pop(0)
        self._in_turn.append(burst)
        burst.position = Vector3(place.x, place.y, 0.0)
        burst.scale = Vector3.ONE * size
        burst.show()
        burst.restart()
