"""A special from the bottom up, or the foods that one rank brings."""

from godot import Color, Texture2D, export, exposed, onready

from scripts.common.text import say
from scripts.toast.ingredient import Ingredient
from scripts.toast.menus import news, phrases
from scripts.toast.menus.entry import Entry
from scripts.toast.menus.picture_strip import PictureStrip
from scripts.toast.special_recipe import SpecialRecipe


@exposed
class RecipeRow(Entry):
    special_picture = export(Texture2D)
    """Beside a special."""
    pantry_picture = export(Texture2D)
    """Beside a rank's foods."""
    lock = export(Texture2D)
    """Beside either, until its rank is reached."""

    strip = onready(PictureStrip, "%Foods")

    def show_special(self, special: SpecialRecipe, rank: int) -> None:
        needed, name = special.as_special().rank, say(phrases.special_key(special))
        if needed <= rank:
            self._show_foods(self.special_picture, name, [special.bread, *special.layers], True)
        else:
            self.show_entry(self.lock, name, say("TOAST_RECIPES_LOCKED", {"rank": str(needed)}), True)
            self.strip.hide()

    def show_pantry(self, foods: list[Ingredient], needed: int, rank: int) -> None:
        name = say("TOAST_RECIPES_PANTRY", {"rank": str(needed)})
        self._show_foods(self.pantry_picture if needed <= rank else self.lock, name, foods, needed <= rank)

    def _show_foods(self, picture: Texture2D, name: str, foods: list[Ingredient], is_had: bool) -> None:
        self.show_entry(picture, name, say(phrases.listed([phrases.food_key(food) for food in foods])), True)
        self.strip.show_pictures([news.picture_of(food) for food in foods])
        self.strip.modulate = Color.WHITE if is_had else self.locked_tint
        self.strip.show()
