"""Small movements that tell the eye what has just changed in the room."""

from godot import Node3D, Tween, Vector3

from scripts.common.settings import motion

SECONDS = 0.35
REST = "rest_scale"
"""The metadata in which a node keeps the size that its scene gave it."""


def bounce(node: Node3D, from_scale: float) -> None:
    """Jumps to that share of its size at once, and springs back."""
    if motion.is_reduced():
        return
    rest: Vector3 = node.get_meta(REST, node.scale)
    node.set_meta(REST, rest)
    node.scale = rest * from_scale
    spring = node.create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
    spring.tween_property(node, "scale", rest, SECONDS).from_(node.scale)


def reveal(node: Node3D, is_shown: bool) -> None:
    if is_shown and not node.visible:
        bounce(node, 0.4)
    node.visible = is_shown


def reveal_first(holder: Node3D, count: int) -> None:
    """Shows that many of its children, and hides the others."""
    for index, child in enumerate(holder.get_children()):
        if isinstance(child, Node3D):
            reveal(child, index < count)
