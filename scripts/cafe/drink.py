"""One line of the menu."""

from godot import Color, PackedScene, Resource, Texture2D, export, exposed

from scripts.common.mistakes import lacks_row


@exposed(tool=True)
class Drink(Resource):
    id = export(str, default="")
    """Its name in events, such as green_tea. Its name on screen is the row DRINK_<ID> of locale/cafe.csv."""
    price = export(int, default=4500, range=(100, 50000, 100))
    """In won."""
    look = export(PackedScene)
    """The cup, as the machine fills it and the cat carries it."""
    icon = export(Texture2D)
    """On tickets and in speech bubbles. Without one, it is assets/icons/<id>.tres, or else a plain cup."""
    colour = export(Color, default=Color(0.4, 0.22, 0.13))
    """Of the stream that the machine pours."""

    def faults(self) -> list[str]:
        if not self.id:
            return [f"The drink in {self.resource_path} needs an ID, such as green_tea."]
        found: list[str] = []
        key = f"DRINK_{self.id.upper()}"
        if lacks_row(key):
            found.append(f"The drink {self.id} has no name. Add the row {key} to locale/cafe.csv.")
        if self.look is None:
            found.append(
                f"The drink {self.id} has no cup. Give its Look a scene, such as scenes/props/latte.tscn."
            )
        return found
