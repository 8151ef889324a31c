"""Rearranges a screen to suit the shape of the window."""

from godot import AnimationPlayer, exposed

from scripts.common.screen_shape import layout_for


@exposed
class Layouts(AnimationPlayer):
    """Each layout is an animation of one frame, named `wide`, `short` or `tall`."""

    def _ready(self) -> None:
        self.get_viewport().size_changed.connect(self._arrange)
        self._arrange()

    def _arrange(self) -> None:
        canvas = self.get_viewport().get_visible_rect().size
        self.play(layout_for(canvas.x, canvas.y))
        self.advance(0.0)
