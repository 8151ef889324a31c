"""One line of the settings card."""

from godot import Control, Label, PanelContainer, Texture2D, TextureRect, export, exposed, onready


@exposed
class Row(PanelContainer):
    """A picture, a name and a sentence of detail. A scene that inherits it adds the control."""

    picture = export(Texture2D)
    """An icon, before the name."""
    name_key = export(str, default="")
    """The key of its name in locale/."""
    detail_key = export(str, default="")
    """The key of the sentence under it, if it needs one."""

    icon = onready(TextureRect, "%Icon")
    heading = onready(Label, "%Name")
    detail = onready(Label, "%Detail")
    ring = onready(Control, "%Ring")

    def _ready(self) -> None:
        self.icon.texture = self.picture
        self.heading.text = self.name_key
        self.detail.text = self.detail_key
        self.detail.visible = self.detail_key != ""

    def wear_focus_of(self, control: Control) -> None:
        """Rings the whole row while that control shows the focus."""
        # No signal says that a hidden focus has come to show, but the control is drawn again.
        control.draw.connect(lambda: self.ring.set_visible(control.has_focus(True)))
