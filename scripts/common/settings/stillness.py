"""Stills whatever a scene marks as decoration, while motion is reduced."""

from godot import Animation, AnimationPlayer, Color, CPUParticles2D, Node, exposed

from scripts.common.settings import motion

DECORATIVE = "decorative"
"""The group of animation players and 2D particles whose movement tells the player nothing."""


@exposed
class Stillness(Node):
    """A loop stands at its first frame, any other animation skips to its end, and particles are not drawn."""

    def _ready(self) -> None:
        self.get_tree().node_added.connect(self._on_node_added)
        for node in self.get_tree().get_nodes_in_group(DECORATIVE):
            self._on_node_added(node)

    def reduce_motion(self, wanted: bool) -> None:
        if wanted != motion.is_reduced():
            motion.reduce(wanted)
            for node in self.get_tree().get_nodes_in_group(DECORATIVE):
                _settle(node)

    def _on_node_added(self, node: Node) -> None:
        if node.is_in_group(DECORATIVE):
            _settle(node)
            if isinstance(node, AnimationPlayer):
                node.animation_started.connect(lambda _name: _settle(node))


def _settle(node: Node) -> None:
    if isinstance(node, CPUParticles2D):
        node.self_modulate = Color.TRANSPARENT if motion.is_reduced() else Color.WHITE
    elif isinstance(node, AnimationPlayer):
        node.speed_scale = 0.0 if motion.is_reduced() else 1.0
        if motion.is_reduced() and node.is_playing():
            animation = node.get_animation(node.current_animation)
            node.seek(animation.length if animation.loop_mode == Animation.LOOP_NONE else 0.0, True)
