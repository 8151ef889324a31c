"""Names a piece of the room, beside the icon of its trade."""

from godot import HBoxContainer, Label, Texture2D, TextureRect, export, exposed, onready

from scripts.merge.data.project import Project, Trade


@exposed
class Heading(HBoxContainer):
    trade_icons = export(list[Texture2D])
    """For cleaning, furniture, the kitchen, the menu and decor."""

    picture = onready(TextureRect, "%Picture")
    title = onready(Label, "%Title")
    detail = onready(Label, "%Detail")

    def describe(self, project: Project, detail: str) -> None:
        self.picture.texture = self.trade_icons[list(Trade).index(project.trade)]
        self.title.text = f"MERGE_FIX_{project.id.upper()}"
        self.detail.text = detail
