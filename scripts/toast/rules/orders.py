"""Draws the day's customers, and what each will order."""

from scripts.common.dice import Dice
from scripts.toast.rules.loyalty import hearts_of
from scripts.toast.rules.menu import Guest, Recipe, Shelf, Slicing
from scripts.toast.rules.terms import Terms

VIP_LAYERS = 2
"""More than the day's most."""
MOST_LAYERS = 7


class Order:
    def __init__(self, number: int, guest: Guest, recipe: Recipe) -> None:
        self.number = number
        """From 1, in the order of arrival."""
        self.guest = guest
        self.recipe = recipe
        self.taken_at = 0.0


def draw_orders(terms: Terms, dice: Dice) -> list[Order]:
    crowd = terms.crowd
    vips = _deal([guest for guest in terms.guests if guest.is_vip], crowd.vips, terms, dice)
    guests = _deal(
        [each for each in terms.guests if not each.is_vip], crowd.customers - len(vips), terms, dice
    )
    for vip in vips:
        # Never the first through the door.
        guests.insert(1 + dice.below(len(guests)), vip)
    return [Order(index + 1, guest, _recipe_for(guest, terms, dice)) for index, guest in enumerate(guests)]


def _deal(guests: list[Guest], count: int, terms: Terms, dice: Dice) -> list[Guest]:
    """Nobody comes twice before everyone has come once, and the loyal are likelier to come."""
    dealt: list[Guest] = []
    hat: list[Guest] = []
    while guests and len(dealt) < count:
        if not hat:
            hat = [each for each in guests for _ in range(2 + hearts_of(terms.loyalty.get(each.id, 0)))]
        drawn = hat[dice.below(len(hat))]
        hat = [guest for guest in hat if guest is not drawn]
        dealt.append(drawn)
    return dealt


def _recipe_for(guest: Guest, terms: Terms, dice: Dice) -> Recipe:
    crowd = terms.crowd
    slicing = Slicing.HALVES if dice.below(2) == 0 else Slicing.TRIANGLES
    garnish = _pick(Shelf.GARNISH, guest, terms, dice)
    cut, seasoning = "", ""
    is_keen = crowd.fries_share > 0.0 and (guest.always_wants_fries or guest.is_vip)
    if is_keen or dice.between(0.0, 1.0) < crowd.fries_share:
        cut, seasoning = _pick(Shelf.CUT, guest, terms, dice), _pick(Shelf.SEASONING, guest, terms, dice)
    specials = [each for each in terms.specials if not any(food in guest.dislikes for food in each.layers)]
    if specials and not guest.is_vip and dice.between(0.0, 1.0) < crowd.special_share:
        special = specials[dice.below(len(specials))]
        return Recipe(special.bread, list(special.layers), slicing, garnish, cut, seasoning, special.id)
    bread = _pick(Shelf.BREAD, guest, terms, dice)
    return Recipe(bread, _layers_for(guest, terms, dice), slicing, garnish, cut, seasoning)


def _layers_for(guest: Guest, terms: Terms, dice: Dice) -> list[str]:
    """Always a cheese and the guest's likes. A sauce goes on top, where it can be seen."""
    most = terms.crowd.layers
    count = min(most + VIP_LAYERS if guest.is_vip else max(2, most - dice.below(2)), MOST_LAYERS)
    cheese = _pick(Shelf.CHEESE, guest, terms, dice)
    sauces = terms.on(Shelf.SAUCE)
    choices = terms.on(Shelf.CHEESE) + terms.on(Shelf.FILLING) + sauces
    choices = [food for food in choices if food != cheese and food not in guest.dislikes]
    layers = [cheese] + [food for food in choices if food in guest.likes]
    while len(layers) < count:
        has_sauce = any(food in sauces for food in layers)
        left = [food for food in choices if food not in layers and not (has_sauce and food in sauces)]
        layers.insert(dice.below(len(layers) + 1), left[dice.below(len(left))] if left else cheese)
    return sorted(layers, key=lambda food: int(food in sauces))


def _pick(shelf: Shelf, guest: Guest, terms: Terms, dice: Dice) -> str:
    foods = terms.on(shelf)
    liked = [food for food in foods if food in guest.likes]
    choices = liked or [food for food in foods if food not in guest.dislikes] or foods
    return choices[dice.below(len(choices))]
