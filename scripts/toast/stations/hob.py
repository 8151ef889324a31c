"""One place of the griddle."""

from godot import Marker3D, exposed, onready

from scripts.common.mistakes import Mistake, missing_parts
from scripts.common.prop import Prop
from scripts.toast.rules.dishes import Sandwich
from scripts.toast.rules.heat import Zone
from scripts.toast.stations.fumes import Fumes


@exposed(tool=True)
class Hob(Prop):
    place = onready(Marker3D, "%Place")
    fumes = onready(Fumes, "%Fumes")

    def find_mistakes(self) -> list[Mistake]:
        return missing_parts(self, {"%Place": "Marker3D", "%Fumes": "CPUParticles3D"})

    def cook(self, sandwich: Sandwich | None, zone: Zone) -> None:
        if sandwich is None:
            self.fumes.clear()
        else:
            self.fumes.rise(sandwich.doneness, zone)
