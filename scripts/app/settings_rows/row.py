"""One line of the settings card."""

from godot import Label, PanelContainer, Texture2D, TextureRect, export, exposed, onready


@exposed
class Row(PanelContainer):
    """A picture, a name and a sentence of detail. A scene that inherits it adds the control."""

    picture = export(Texture2D)
    name_key = export(str, default="")
    """The key of its name in locale/."""
    detail_key = export(str, default="")
    """The key of the sentence under it, if it needs one."""

    icon = onready(TextureRect, "%Icon")
    heading = onready(Label, "%Name")
    detail = onready(Label, "%Detail")

    def _ready(self) -> None:
        self.icon.texture = self.picture
        self.heading.text = self.name_key
        self.detail.text = self.detail_key
        self.detail.visible = self.detail_key != ""
