"""Draws round a centre. Icons share one sheet, so any number of them in a row cost one draw call."""

from godot import HORIZONTAL_ALIGNMENT_CENTER, Color, Control, Rect2, Texture2D, Vector2

ROOM_FOR_TEXT = 200.0


def stamp(
    canvas: Control, picture: Texture2D, centre: Vector2, side: float, tint: Color = Color.WHITE
) -> None:
    canvas.draw_texture_rect(
        picture, Rect2(centre - Vector2.ONE * side / 2.0, Vector2.ONE * side), False, tint
    )


def write(canvas: Control, text: str, centre: Vector2, size: int) -> None:
    font = canvas.get_theme_font("font", "Figure")
    start = centre + Vector2(-ROOM_FOR_TEXT, font.get_ascent(size) - font.get_descent(size)) / 2.0
    colour = canvas.get_theme_color("font_color", "Figure")
    canvas.draw_string(font, start, text, HORIZONTAL_ALIGNMENT_CENTER, ROOM_FOR_TEXT, size, colour)
