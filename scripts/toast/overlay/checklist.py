"""How far a ticket has got, and which of its pictures are right so far."""

from dataclasses import dataclass
from enum import StrEnum

from scripts.toast.rules.advice import claims_of
from scripts.toast.rules.day import Day
from scripts.toast.rules.dishes import Fries, Plate, Sandwich
from scripts.toast.rules.menu import Recipe
from scripts.toast.rules.moves import Station
from scripts.toast.rules.orders import Order


class Tick(StrEnum):
    BLANK = "blank"
    NEXT = "next"
    RIGHT = "right"
    WRONG = "wrong"


@dataclass(frozen=True)
class Checklist:
    stack: list[Tick]
    """From the bottom slice up."""
    extras: list[Tick]
    """In the order of `extras_of`."""


def extras_of(recipe: Recipe) -> list[str]:
    """The slicing and the garnish, then any fries and their seasoning."""
    return [recipe.slicing.value, recipe.garnish] + ([recipe.cut, recipe.seasoning] if recipe.cut else [])


def sandwich_for(day: Day, order: Order) -> Sandwich | None:
    """The one beyond the build station that is most like the ticket."""
    return next((sandwich for sandwich, claim in claims_of(day).items() if claim is order), None)


def stage_of(day: Day, order: Order) -> Station:
    sandwich = sandwich_for(day, order)
    if sandwich is None:
        return Station.BUILD
    return Station.GRILL if sandwich in day.stove.grill else Station.FINISH


def checklist_of(day: Day, order: Order) -> Checklist:
    """A ticket that has no sandwich yet is held against the one on the board."""
    recipe, plate = order.recipe, day.finishing.plate
    sandwich = sandwich_for(day, order) or day.board.sandwich
    if plate is not None and plate.sandwich is not sandwich:
        plate = None
    fries = _fries_for(day, recipe, plate)
    made = [
        "" if sandwich.slicing is None else sandwich.slicing.value,
        "" if plate is None else plate.garnish,
        "" if fries is None else fries.cut,
        "" if fries is None else fries.seasoning,
    ]
    extras = [_tick(made[index], wanted) for index, wanted in enumerate(extras_of(recipe))]
    return Checklist(_stack_ticks(sandwich, recipe.stack), extras)


def _stack_ticks(sandwich: Sandwich, wanted: list[str]) -> list[Tick]:
    foods = sandwich.foods
    ticks = [_tick(food, wanted[index]) for index, food in enumerate(foods[: len(wanted)])]
    if len(ticks) < len(wanted) and not sandwich.is_closed and Tick.WRONG not in ticks:
        ticks.append(Tick.NEXT)
    return ticks + [Tick.BLANK for _ in range(len(wanted) - len(ticks))]


def _fries_for(day: Day, recipe: Recipe, plate: Plate | None) -> Fries | None:
    """Once there is a plate, only what is on it counts."""
    if plate is not None:
        return plate.side
    made = day.finishing.cartons + [fries for fries in day.stove.baskets if fries is not None]
    return next(
        (each for each in made if each.cut == recipe.cut and each.seasoning in (recipe.seasoning, "")), None
    )


def _tick(made: str, wanted: str) -> Tick:
    if not made:
        return Tick.BLANK
    return Tick.RIGHT if made == wanted else Tick.WRONG
