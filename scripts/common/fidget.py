"""A looping animation that is only for show."""

from godot import AnimationPlayer, exposed

from scripts.common.settings import motion


@exposed
class Fidget(AnimationPlayer):
    """It stands still while the player asks for less motion."""

    def _process(self, delta: float) -> None:
        self.speed_scale = 0.0 if motion.is_reduced() else 1.0


def enter(animations: AnimationPlayer) -> None:
    """Plays a screen's `appear`, or with reduced motion its `fade`, from this very frame."""
    animations.play("fade" if motion.is_reduced() else "appear")
    animations.seek(0.0, True)
