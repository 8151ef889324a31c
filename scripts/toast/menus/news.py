"""What lies between one rank or career and a later one."""

from dataclasses import dataclass

from godot import Texture2D

from scripts.common.icons import icon
from scripts.toast.achievement import Achievement
from scripts.toast.cookbook import Cookbook
from scripts.toast.ingredient import Ingredient
from scripts.toast.menus import phrases
from scripts.toast.rules.career import Career


@dataclass(frozen=True)
class Unlock:
    name_key: str
    picture: Texture2D


def picture_of(food: Ingredient) -> Texture2D:
    return icon(f"food_{food.id}")


def unlocks(cookbook: Cookbook, after_rank: int, up_to_rank: int) -> list[Unlock]:
    found: list[Unlock] = []
    for food in cookbook.ingredients:
        if after_rank < food.rank <= up_to_rank:
            found.append(Unlock(phrases.food_key(food), picture_of(food)))
    for special in cookbook.specials:
        if after_rank < special.as_special().rank <= up_to_rank:
            found.append(Unlock(phrases.special_key(special), icon("recipe_book")))
    for regular in cookbook.regulars:
        if after_rank < regular.rank <= up_to_rank:
            found.append(Unlock(phrases.guest_key(regular), regular.portrait))
    return found


def achievements(cookbook: Cookbook, before: Career, after: Career) -> list[Achievement]:
    return [
        each for each in cookbook.achievements if each.is_earned_by(after) and not each.is_earned_by(before)
    ]
