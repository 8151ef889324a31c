"""Four corners round what a keyboard or a gamepad has selected."""

import math

from godot import Control, Rect2, Texture2D, Vector2, export, exposed

from scripts.common.settings import motion

CORNERS = [Vector2(0.0, 0.0), Vector2(1.0, 0.0), Vector2(1.0, 1.0), Vector2(0.0, 1.0)]


@exposed
class Brackets(Control):
    picture = export(Texture2D)
    """The top left corner. It is turned for the others."""
    side = export(float, default=34.0, range=(12.0, 64.0, 1.0))
    """Of that picture."""
    briskness = export(float, default=28.0, range=(5.0, 60.0, 1.0))
    """How fast they glide to a new selection."""

    def _draw(self) -> None:
        square = Vector2.ONE * self.side
        for index, corner in enumerate(CORNERS):
            self.draw_set_transform(self.size * corner, index * math.pi / 2.0)
            self.draw_texture_rect(self.picture, Rect2(-square / 4.0, square), False)

    def frame(self, box: Rect2, seconds: float) -> None:
        glides = self.visible and not motion.is_reduced()
        share = 1.0 - math.exp(-self.briskness * seconds) if glides else 1.0
        self.position = self.position.lerp(box.position, share)
        self.size = self.size.lerp(box.size, share)
        self.show()
