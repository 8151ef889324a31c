"""The words on a picture card and in its file's name. Plain Python."""

from scripts.common.dice import Dice
from scripts.toast.rules.dishes import Plate

MOODS = [
    "cosy",
    "crunchy",
    "midnight",
    "legendary",
    "dreamy",
    "daring",
    "bashful",
    "sunday",
    "homely",
    "melty",
    "secret",
    "dancing",
]
FORMS = ["cloud", "tower", "blanket", "volcano", "picnic", "waltz", "rocket", "treasure", "parade", "nibble"]
"""The first and the last word of a made-up name. Each has a row."""
NOT_IN_FILE_NAMES = " /\\:*?\"<>|.%'"


def coined_keys(plate: Plate, dice: Dice) -> dict[str, str]:
    """The rows that fill in TOAST_COINED. The food is one that is really inside."""
    foods = plate.sandwich.foods
    inside = foods[1:-1] or foods
    return {
        "mood": f"TOAST_COINED_MOOD_{_any_of(MOODS, dice)}",
        "food": f"TOAST_FOOD_{_any_of(inside, dice)}",
        "form": f"TOAST_COINED_FORM_{_any_of(FORMS, dice)}",
    }


def helpings_of(plate: Plate) -> dict[str, int]:
    """How many of each food, from the bread up and then beside it. The two slices count as one."""
    foods = [*plate.sandwich.foods[:-1], plate.garnish]
    if plate.side is not None:
        foods += [plate.side.cut, plate.side.seasoning]
    return {food: foods.count(food) for food in foods if food}


def date_parts(date: int) -> dict[str, str]:
    """Of a date as YYYYMMDD."""
    return {"year": str(date // 10000), "month": f"{date // 100 % 100:02d}", "day": f"{date % 100:02d}"}


def file_stem(words: str) -> str:
    """One that every system allows."""
    spaced = "".join(" " if letter in NOT_IN_FILE_NAMES else letter for letter in words.lower())
    return "-".join(["toast", *spaced.split()])


def _any_of(words: list[str], dice: Dice) -> str:
    return words[dice.below(len(words))].upper()
