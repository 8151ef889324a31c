"""The outline of a label's text."""

from godot import HORIZONTAL_ALIGNMENT_LEFT, Control, Label, Vector2, exposed


@exposed
class Halo(Control):
    """The child of a one-line label, at a lower z_index. A label's own outline costs two draw calls each."""

    def _draw(self) -> None:
        label = self.get_parent()
        if isinstance(label, Label):
            font, size = label.get_theme_font("font"), label.get_theme_font_size("font_size")
            width, colour = label.get_theme_constant("halo_size"), label.get_theme_color("halo_color")
            start = Vector2(0.0, font.get_ascent(size))
            self.draw_string_outline(
                font, start, label.text, HORIZONTAL_ALIGNMENT_LEFT, -1.0, size, width, colour
            )
