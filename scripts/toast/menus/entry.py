"""One row of a page: a picture, a name and a line about it."""

from godot import (
    Color,
    Label,
    PanelContainer,
    Rect2,
    Texture2D,
    TextureRect,
    Vector2,
    export,
    exposed,
    onready,
)


@exposed
class Entry(PanelContainer):
    """It takes the focus although it does nothing, so that a gamepad can scroll to every row."""

    locked_tint = export(Color, default=Color(0.6, 0.5, 0.45, 0.4))
    """Of the picture, until the player has what it shows."""

    picture = onready(TextureRect, "%Picture")
    title = onready(Label, "%Name")
    detail = onready(Label, "%Detail")

    def _draw(self) -> None:
        if self.has_focus(True):
            self.draw_style_box(self.get_theme_stylebox("focus", "Button"), Rect2(Vector2.ZERO, self.size))

    def show_entry(self, picture: Texture2D, title: str, detail: str, is_had: bool) -> None:
        self.picture.texture = picture
        self.picture.self_modulate = Color.WHITE if is_had else self.locked_tint
        self.title.text = title
        self.detail.text = detail
