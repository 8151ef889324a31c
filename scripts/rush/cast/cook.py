"""The cook fries while there is a ticket on the stove, and rings when a dish is done."""

from godot import CPUParticles3D, Node3D, Vector3, exposed, onready

from scripts.common.animal_look import AnimalLook
from scripts.rush.rules.shift import Shift
from scripts.rush.setting import Setting


@exposed
class Cook(Node3D):
    look = onready(AnimalLook, "%Look")
    steam = onready(CPUParticles3D, "%Steam")

    _shift: Shift

    def begin(self, setting: Setting) -> None:
        self._shift = setting.shift
        self.global_transform = setting.floor.cook_spot.global_transform
        self.look.reset(Vector3.BACK)
        self.reset_physics_interpolation()

    def follow(self) -> None:
        is_cooking = bool(self._shift.kitchen.stove) and not self._shift.is_over
        self.steam.emitting = is_cooking
        if is_cooking:
            self.look.pose("cook/fry", self._shift.terms.perks.cooking)
        else:
            self.look.pose("idle")

    def ring(self) -> None:
        self.look.perform("cook/ring")
