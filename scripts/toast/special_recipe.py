"""A sandwich with a name, as a designer edits it."""

from godot import Resource, export, exposed

from scripts.toast.ingredient import Ingredient
from scripts.toast.rules.menu import Special


@exposed(tool=True)
class SpecialRecipe(Resource):
    id = export(str, default="")
    """Its row is TOAST_SPECIAL_<ID>."""
    rank = export(int, default=2, range=(1, 30, 1))
    """The rank that unlocks it, unless one of its ingredients comes later."""
    bread = export(Ingredient)
    """Both slices."""
    layers = export(list[Ingredient])
    """From the bottom up. At most seven."""

    def as_special(self) -> Special:
        rank = max([self.rank, self.bread.rank] + [layer.rank for layer in self.layers])
        return Special(self.id, rank, self.bread.id, [layer.id for layer in self.layers])
