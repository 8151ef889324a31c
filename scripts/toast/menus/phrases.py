"""Days, upgrades and achievements, put into the player's words."""

from scripts.common.text import plain, say
from scripts.common.ware import Ware
from scripts.toast.achievement import Achievement
from scripts.toast.day_plan import DayPlan
from scripts.toast.equipment import Equipment
from scripts.toast.ingredient import Ingredient
from scripts.toast.regular import Regular
from scripts.toast.rules.career import Career
from scripts.toast.rules.upgrades import Benefit
from scripts.toast.setting import CHALLENGE
from scripts.toast.special_recipe import SpecialRecipe

COUNTED_BENEFITS = [Benefit.GRILL_PLACES, Benefit.BASKETS]
"""The others are shares, and are written as percentages."""
MOST_NAMED_ACHIEVEMENTS = 3


def day_key(plan: DayPlan) -> str:
    return f"TOAST_DAY_{plan.id.upper()}"


def day_detail_key(plan: DayPlan) -> str:
    return f"TOAST_DAY_{plan.id.upper()}_DETAIL"


def day_heading(plan: DayPlan, number: int) -> str:
    if number == CHALLENGE:
        return say(day_key(plan))
    return say("TOAST_BRIEFING_HEADING", {"number": str(number), "name": plain(day_key(plan))})


def food_key(food: Ingredient) -> str:
    return f"TOAST_FOOD_{food.id.upper()}"


def special_key(special: SpecialRecipe) -> str:
    return f"TOAST_SPECIAL_{special.id.upper()}"


def guest_key(regular: Regular) -> str:
    return f"TOAST_GUEST_{regular.id.upper()}"


def achievement_key(achievement: Achievement) -> str:
    return f"TOAST_ACHIEVEMENT_{achievement.id.upper()}"


def listed(keys: list[str]) -> str:
    return ", ".join([plain(key) for key in keys])


def share(count: int, total: int) -> str:
    return say("TOAST_PAGE_SHARE", {"count": f"{count:,}", "total": f"{total:,}"})


def achievement_news(earned: list[Achievement]) -> str:
    keys = [achievement_key(achievement) for achievement in earned]
    if len(keys) <= MOST_NAMED_ACHIEVEMENTS:
        return say("TOAST_AWARD_EARNED" if len(keys) == 1 else "TOAST_AWARD_SEVERAL", {"names": listed(keys)})
    named = keys[: MOST_NAMED_ACHIEVEMENTS - 1]
    return say("TOAST_AWARD_MANY", {"names": listed(named), "more": str(len(keys) - len(named))})


def ware_of(equipment: Equipment, career: Career) -> Ware:
    return Ware(
        id=equipment.id,
        icon=equipment.icon,
        name_key=f"TOAST_UPGRADE_{equipment.id.upper()}",
        detail_key=f"TOAST_UPGRADE_{equipment.id.upper()}_DETAIL",
        amount=round(equipment.amount if equipment.benefit in COUNTED_BENEFITS else equipment.amount * 100.0),
        prices=equipment.prices,
        owned=career.upgrades.get(equipment.id, 0),
    )
