"""The machine on the bar: it rattles, pours and steams."""

from godot import (
    AnimationPlayer,
    CPUParticles3D,
    MeshInstance3D,
    StandardMaterial3D,
    exposed,
    onready,
)

from scripts.cafe.drink import Drink
from scripts.common.holder import Holder
from scripts.common.mistakes import Mistake, missing_parts
from scripts.common.prop import Prop

PARTS = {
    "%DripTray": "Marker3D",
    "%Stream": "MeshInstance3D",
    "%Steam": "CPUParticles3D",
    "%Animations": "AnimationPlayer",
}


@exposed(tool=True)
class CoffeeMachine(Prop):
    drip_tray = onready(Holder, "%DripTray")
    stream = onready(MeshInstance3D, "%Stream")
    steam = onready(CPUParticles3D, "%Steam")
    animations = onready(AnimationPlayer, "%Animations")

    def find_mistakes(self) -> list[Mistake]:
        return missing_parts(self, PARTS)

    def brew(self, drink: Drink | None) -> None:
        """Pours this drink and keeps it hot, or stands idle."""
        cup = None if drink is None else drink.look
        if cup is self.drip_tray.held:
            return
        self.drip_tray.hold(cup)
        self.steam.emitting = drink is not None
        self.animations.play("RESET" if drink is None else "pour")
        liquid = self.stream.material_override
        if drink is not None and isinstance(liquid, StandardMaterial3D):
            liquid.albedo_color = drink.colour
