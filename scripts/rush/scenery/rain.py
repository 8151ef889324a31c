"""Rain that falls round a diner, and never across the room."""

from godot import CPUParticles3D, Rect2, Vector2, Vector3, export, exposed

from scripts.common.dice import Dice
from scripts.common.settings import motion

TRIES = 900


@exposed
class Rain(CPUParticles3D):
    shelter = export(Rect2, default=Rect2(-6.0, -6.0, 14.0, 14.0))
    """The ground, in X and Z, over which no drop starts."""
    reach = export(float, default=6.0, range=(1.0, 30.0, 0.5))
    """Metres beyond the shelter."""

    def _ready(self) -> None:
        dice, wet = Dice(1), self.shelter.grow(self.reach)
        places = [
            Vector2(dice.between(wet.position.x, wet.end.x), dice.between(wet.position.y, wet.end.y))
            for _ in range(TRIES)
        ]
        self.emission_points = [Vector3(at.x, 0.0, at.y) for at in places if not self.shelter.has_point(at)]
        self.restart()

    def _process(self, delta: float) -> None:
        self.visible = not motion.is_reduced()
