"""A bread, a layer, a cut of fries, a seasoning or a garnish, as a designer edits it."""

from godot import Color, PackedScene, Resource, export, exposed

from scripts.toast.rules.menu import Food, Shelf


@exposed(tool=True)
class Ingredient(Resource):
    id = export(str, default="")
    """Its name in events. Its icon is food_<id>, and its row is TOAST_FOOD_<ID>."""
    shelf = export(Shelf, default=Shelf.FILLING)
    """Decides where it is used."""
    rank = export(int, default=1, range=(1, 30, 1))
    """The rank that unlocks it."""
    model = export(PackedScene)
    """It stands on its origin. A layer is about 1.5 m across, and the next lies on its top."""
    specks = export(Color, default=Color(1.0, 1.0, 1.0, 1.0))
    """What a seasoning leaves on fries."""

    def as_food(self) -> Food:
        return Food(self.id, self.shelf, self.rank)
