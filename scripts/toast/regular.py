"""A customer with a name, as a designer edits them."""

from godot import PackedScene, Resource, Texture2D, export, exposed

from scripts.toast.ingredient import Ingredient
from scripts.toast.rules.menu import Guest


@exposed(tool=True)
class Regular(Resource):
    id = export(str, default="")
    """Their name in saves. Their rows are TOAST_GUEST_<ID> and that with _DETAIL."""
    look = export(PackedScene)
    """One of scenes/characters/toast/."""
    portrait = export(Texture2D)
    """On their ticket and their page."""
    rank = export(int, default=1, range=(1, 30, 1))
    """The player's rank from which they come."""
    likes = export(list[Ingredient])
    """In every order but a special, once unlocked."""
    dislikes = export(list[Ingredient])
    """Never in their orders."""
    always_wants_fries = export(bool, default=False)
    """On every day that anyone does."""
    is_vip = export(bool, default=False)
    """Orders two more layers and fries, marks half as hard again, and tips double."""

    def as_guest(self) -> Guest:
        likes, dislikes = [each.id for each in self.likes], [each.id for each in self.dislikes]
        return Guest(self.id, self.rank, likes, dislikes, self.always_wants_fries, self.is_vip)
