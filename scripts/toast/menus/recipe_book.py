"""The specials, and then the pantry rank by rank."""

from typing import cast

from godot import exposed

from scripts.toast.cookbook import Cookbook
from scripts.toast.menus.page import Page
from scripts.toast.menus.recipe_row import RecipeRow
from scripts.toast.rules.career import Career


@exposed
class RecipeBook(Page):
    def show_career(self, cookbook: Cookbook, career: Career) -> None:
        rank, specials = cookbook.rank_of(career), cookbook.specials
        shelves = sorted({food.rank for food in cookbook.ingredients})
        rows = [cast(RecipeRow, row) for row in self.rows(len(specials) + len(shelves))]
        for index, special in enumerate(specials):
            rows[index].show_special(special, rank)
        for index, needed in enumerate(shelves):
            foods = [food for food in cookbook.ingredients if food.rank == needed]
            rows[len(specials) + index].show_pantry(foods, needed, rank)
        self.show_tally(len([each for each in specials if each.as_special().rank <= rank]), len(specials))
