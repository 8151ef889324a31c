"""Steam over whatever cooks, which turns to smoke as it burns."""

from godot import Color, CPUParticles3D, export, exposed

from scripts.common.settings import motion
from scripts.toast.rules.heat import BURNT_FROM, Zone


@exposed
class Fumes(CPUParticles3D):
    steam = export(Color, default=Color(1.0, 1.0, 1.0, 0.75))
    """Until the end of the green zone."""
    smoke = export(Color, default=Color(0.2, 0.17, 0.18, 1.0))
    """Once it is burnt."""

    def rise(self, doneness: float, zone: Zone) -> None:
        ruin = min(max((doneness - zone.high) / max(BURNT_FROM - zone.high, 0.01), 0.0), 1.0)
        self.color = self.steam.lerp(self.smoke, ruin)
        self.scale_amount_max = 0.7 + 0.9 * doneness
        self.emitting = not motion.is_reduced()

    def clear(self) -> None:
        self.emitting = False
