"""One well of the fryer, with its basket."""

from godot import Color, CPUParticles3D, Marker3D, Node3D, Tween, Vector3, export, exposed, onready

from scripts.common.mistakes import Mistake, missing_parts
from scripts.common.prop import Prop
from scripts.common.settings import motion
from scripts.toast.rules.dishes import Fries
from scripts.toast.rules.heat import Zone
from scripts.toast.stations.fumes import Fumes

PARTS = {
    "%Basket": "Node3D",
    "%Place": "Marker3D",
    "%Raised": "Marker3D",
    "%Dipped": "Marker3D",
    "%Bubbles": "CPUParticles3D",
    "%Fumes": "CPUParticles3D",
    "%Grains": "CPUParticles3D",
}
SHAKES = [2.4, 1.9, 2.5, 1.9, 2.5, 1.9]
"""Radians that a shaker is tipped, in turn."""


@exposed(tool=True)
class Vat(Prop):
    briskness = export(float, default=0.18, range=(0.05, 1.0, 0.01))
    """The share of the way that the basket goes in each tick."""
    seasoning_seconds = export(float, default=0.6, range=(0.1, 2.0, 0.05))
    """How long the shaker is shaken."""

    basket = onready(Node3D, "%Basket")
    place = onready(Marker3D, "%Place")
    raised = onready(Marker3D, "%Raised")
    dipped = onready(Marker3D, "%Dipped")
    bubbles = onready(CPUParticles3D, "%Bubbles")
    fumes = onready(Fumes, "%Fumes")
    grains = onready(CPUParticles3D, "%Grains")

    def find_mistakes(self) -> list[Mistake]:
        return missing_parts(self, PARTS)

    def middle(self) -> Vector3:
        """Of the basket's travel, so that what aims at it does not move."""
        return self.raised.global_position.lerp(self.dipped.global_position, 0.5)

    def cook(self, fries: Fries | None, zone: Zone) -> None:
        goal = self.raised
        if fries is None or fries.is_lifted:
            self.fumes.clear()
        else:
            self.fumes.rise(fries.doneness, zone)
            goal = self.dipped
        share = 1.0 if motion.is_reduced() else self.briskness
        self.basket.position = self.basket.position.lerp(goal.position, share)
        self.bubbles.emitting = goal is self.dipped and not motion.is_reduced()

    def sprinkle(self, shaker: Node3D, specks: Color) -> None:
        """The shaker is freed afterwards."""
        self.grains.color = specks
        self.grains.restart()
        shake = shaker.create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
        shake.tween_property(
            shaker, "global_position", self.grains.global_position + Vector3(0.5, 0.45, 0.0), 0.08
        )
        for tilt in SHAKES:
            shake.tween_property(shaker, "rotation:z", tilt, self.seasoning_seconds / len(SHAKES))
        shake.tween_callback(shaker.queue_free)
