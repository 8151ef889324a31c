"""Small movements that tell the eye what has just changed."""

from godot import Control, Tween, Vector2

from scripts.common.settings import motion

SECONDS = 0.35


def pop(control: Control, from_scale: float = 1.35) -> None:
    """Jumps to that size at once, and springs back. It turns about the control's own pivot."""
    if motion.is_reduced():
        return
    control.scale = Vector2.ONE * from_scale
    spring = control.create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
    spring.tween_property(control, "scale", Vector2.ONE, SECONDS).from_(control.scale)
