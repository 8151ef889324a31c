"""The toast shop's food, customers, days, upgrades and achievements, as a designer edits them."""

from godot import Resource, export, exposed

from scripts.toast.achievement import Achievement
from scripts.toast.day_plan import DayPlan
from scripts.toast.equipment import Equipment
from scripts.toast.ingredient import Ingredient
from scripts.toast.regular import Regular
from scripts.toast.rules.career import Career
from scripts.toast.rules.terms import STAR_MEAN, Occasion, Terms
from scripts.toast.rules.tips import BASE, tip_for
from scripts.toast.rules.upgrades import perks_of
from scripts.toast.special_recipe import SpecialRecipe

REPEATED_DAYS = 5
"""After the last day, this many of the last ones come round for ever."""
BOTS_LONGEST_CAREER = 60
"""Days, by which it has everything."""


@exposed(tool=True)
class Cookbook(Resource):
    ingredients = export(list[Ingredient])
    """In the tray's order. Rank 1 needs one on every shelf."""
    specials = export(list[SpecialRecipe])
    """In the order of their ranks."""
    regulars = export(list[Regular])
    """With the VIPs."""
    days = export(list[DayPlan])
    """In the order of play. The last five then come round for ever."""
    challenge = export(DayPlan)
    """The daily challenge, which has the whole pantry and no upgrades."""
    equipment = export(list[Equipment])
    """In the order that the shop shows them."""
    achievements = export(list[Achievement])
    """In the order of their page."""
    ranks = export(list[int])
    """The experience that each rank takes, from rank 1. A plate earns its score."""
    grill_seconds = export(float, default=22.0, range=(5.0, 60.0, 0.5))
    """From raw to black, for one side."""
    fryer_seconds = export(float, default=22.0, range=(5.0, 60.0, 0.5))
    """From raw to black."""

    def ingredient(self, food: str) -> Ingredient:
        return next(each for each in self.ingredients if each.id == food)

    def regular(self, guest: str) -> Regular:
        return next(each for each in self.regulars if each.id == guest)

    def plan(self, number: int) -> DayPlan:
        beyond = number - len(self.days)
        repeated = self.days[-REPEATED_DAYS:]
        return self.days[number - 1] if beyond <= 0 else repeated[(beyond - 1) % len(repeated)]

    def rank_of(self, career: Career) -> int:
        return len([needed for needed in self.ranks if career.experience >= needed])

    def terms(self, occasion: Occasion, plan: DayPlan, career: Career) -> Terms:
        if occasion is Occasion.CHALLENGE:
            career = Career(experience=self.ranks[-1])
        rank = self.rank_of(career)
        specials = [each.as_special() for each in self.specials]
        owned = [min(career.upgrades.get(each.id, 0), len(each.prices)) for each in self.equipment]
        gains = [(each.benefit, each.amount * owned[index]) for index, each in enumerate(self.equipment)]
        return Terms(
            foods=[each.as_food() for each in self.ingredients if each.rank <= rank],
            specials=[each for each in specials if each.rank <= rank],
            guests=[each.as_guest() for each in self.regulars if each.rank <= rank],
            crowd=plan.as_crowd(),
            perks=perks_of(gains),
            occasion=occasion,
            loyalty=dict(career.loyalty),
            is_lesson=plan.is_lesson and occasion is Occasion.DAY,
            grill_seconds=self.grill_seconds,
            fryer_seconds=self.fryer_seconds,
        )

    def bots_terms(self, number: int) -> Terms:
        """For balancing."""
        return self.terms(Occasion.DAY, self.plan(number), self.bots_career(number))

    def bots_career(self, number: int) -> Career:
        """That of someone who only just earned each earlier star, and bought whatever they could."""
        career = Career(day=number)
        for earlier in range(1, min(number, BOTS_LONGEST_CAREER)):
            customers = self.plan(earlier).customers
            career.experience += customers * STAR_MEAN
            career.wallet += customers * tip_for(BASE, STAR_MEAN)
            for each in self.equipment:
                career.buy(each.id, each.prices)
        return career
