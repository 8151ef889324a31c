"""The machine on the bar: it rattles, pours and steams."""

from godot import (
    AnimationPlayer,
    CPUParticles3D,
    MeshInstance3D,
    Node3D,
    StandardMaterial3D,
    exposed,
    onready,
)

from scripts.cafe.drink import Drink
from scripts.common.holder import Holder


@exposed
class CoffeeMachine(Node3D):
    drip_tray = onready(Holder, "%DripTray")
    stream = onready(MeshInstance3D, "%Stream")
    steam = onready(CPUParticles3D, "%Steam")
    animations = onready(AnimationPlayer, "%Animations")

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
