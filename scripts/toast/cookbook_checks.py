"""What would make a cookbook unplayable. Each fault begins with the file to mend."""

from collections.abc import Sequence

from godot import Resource, ResourceLoader

from scripts.common.animal_look import is_animal
from scripts.common.blame import blaming, file_of, has_gap
from scripts.common.mistakes import lacking_rows, mistakes_in
from scripts.toast.cookbook import Cookbook
from scripts.toast.ingredient import Ingredient
from scripts.toast.regular import Regular
from scripts.toast.rules.heat import GREEN_FROM
from scripts.toast.rules.marks import DEAD_CENTRE, FARTHEST
from scripts.toast.rules.menu import Shelf
from scripts.toast.rules.orders import MOST_LAYERS
from scripts.toast.rules.upgrades import perks_of
from scripts.toast.special_recipe import SpecialRecipe
from scripts.toast.stations.fry_station import MOST_VATS
from scripts.toast.stations.grill_station import MOST_HOBS

LAYERS = [Shelf.CHEESE, Shelf.FILLING, Shelf.SAUCE]


def faults_in(book: Cookbook) -> list[str]:
    if gaps := _gaps(book):
        return blaming(book, gaps)
    found = blaming(book, _first_day_faults(book) + _rank_faults(book) + _upgrade_faults(book))
    found += _name_faults(book.ingredients, "TOAST_FOOD_", False)
    found += _name_faults(book.specials, "TOAST_SPECIAL_", False)
    found += _name_faults(book.regulars, "TOAST_GUEST_", True)
    found += _name_faults(book.days, "TOAST_DAY_", True)
    found += _name_faults(book.equipment, "TOAST_UPGRADE_", True)
    found += _name_faults(book.achievements, "TOAST_ACHIEVEMENT_", True)
    for ingredient in book.ingredients:
        found += blaming(ingredient, _ingredient_faults(ingredient))
    for special in book.specials:
        found += blaming(special, _special_faults(special, book.ingredients))
    for regular in book.regulars:
        found += blaming(regular, _regular_faults(regular))
    for equipment in book.equipment:
        if not equipment.prices or min(equipment.prices) <= 0:
            found += blaming(equipment, ["Prices needs at least one price, and all above 0."])
    return found


def _gaps(book: Cookbook) -> list[str]:
    """Nothing else can be checked until these are filled."""
    lists: dict[str, Sequence[Resource]] = {
        "Ingredients": book.ingredients,
        "Specials": book.specials,
        "Regulars": book.regulars,
        "Days": book.days,
        "Equipment": book.equipment,
        "Achievements": book.achievements,
    }
    found = [f"{name} has an empty slot." for name, entries in lists.items() if has_gap(entries)]
    if not book.days:
        found.append("Days needs at least one day.")
    if book.challenge is None:
        found.append("Challenge needs a day.")
    return found


def _first_day_faults(book: Cookbook) -> list[str]:
    stocked = [each.shelf for each in book.ingredients if each.rank == 1]
    found = [
        f"Rank 1 needs an ingredient on the {each.value} shelf." for each in Shelf if each not in stocked
    ]
    if not any(each.rank == 1 and not each.is_vip for each in book.regulars):
        found.append("Rank 1 needs a regular who is not a VIP.")
    return found


def _rank_faults(book: Cookbook) -> list[str]:
    ranks = book.ranks
    if not ranks or ranks[0] != 0 or any(ranks[index] >= each for index, each in enumerate(ranks[1:])):
        return ["Ranks must start at 0, and each must be more than the one before."]
    unlocks = [(each.id, each.rank) for each in book.ingredients]
    unlocks += [(each.id, each.rank) for each in book.specials]
    unlocks += [(each.id, each.rank) for each in book.regulars]
    last = len(ranks)
    return [
        f"Ranks ends at {last}, so {name} at rank {rank} never comes."
        for name, rank in unlocks
        if rank > last
    ]


def _upgrade_faults(book: Cookbook) -> list[str]:
    perks = perks_of([(each.benefit, each.amount * len(each.prices)) for each in book.equipment])
    found: list[str] = []
    if perks.grill_places > MOST_HOBS:
        found.append(f"Equipment gives {perks.grill_places} grill places, but there are {MOST_HOBS} hobs.")
    if perks.baskets > MOST_VATS:
        found.append(f"Equipment gives {perks.baskets} baskets, but there are {MOST_VATS} vats.")
    if perks.zone_widening >= GREEN_FROM:
        found.append(f"Equipment must widen the green zone by less than {GREEN_FROM:.2f} in all.")
    if perks.centring_slack >= FARTHEST - DEAD_CENTRE:
        found.append(f"Equipment must ease centring by less than {FARTHEST - DEAD_CENTRE:.2f} in all.")
    return found


def _name_faults(entries: Sequence[Resource], prefix: str, has_detail: bool) -> list[str]:
    found: list[str] = []
    # By the rows of locale/ that they need.
    files: dict[str, str] = {}
    for entry in entries:
        name: str = entry.get("id")
        row = prefix + name.upper()
        if not name:
            found += blaming(entry, ["It needs an Id."])
        elif row in files:
            found += blaming(entry, [f'Its Id, "{name}", is also that of {files[row]}.'])
        else:
            files[row] = file_of(entry)
            if has_detail:
                files[f"{row}_DETAIL"] = files[row]
    return found + [
        f"{files[row]}: Add the row {row} to a table in locale/." for row in lacking_rows(list(files))
    ]


def _ingredient_faults(ingredient: Ingredient) -> list[str]:
    found = ["It needs a Model."] if ingredient.model is None else []
    icon = f"assets/icons/food_{ingredient.id}.tres"
    if ingredient.id and not ResourceLoader.exists(f"res://{icon}"):
        found.append(f"It needs the icon {icon}.")
    return found


def _special_faults(special: SpecialRecipe, pantry: list[Ingredient]) -> list[str]:
    if special.bread is None or special.bread.shelf is not Shelf.BREAD:
        return ["Bread needs an ingredient from the bread shelf."]
    if not 1 <= len(special.layers) <= MOST_LAYERS or has_gap(special.layers):
        return [f"Layers needs 1 to {MOST_LAYERS} ingredients, and no empty slot."]
    strays = [each.id for each in special.layers if each.shelf not in LAYERS]
    found = [f"{name} cannot be a layer. Use a cheese, a filling or a sauce." for name in strays]
    lacking = [each.id for each in [special.bread, *special.layers] if each not in pantry]
    return found + [f"{name} is not among the cookbook's Ingredients." for name in lacking]


def _regular_faults(regular: Regular) -> list[str]:
    has_look = is_animal(regular.look)
    found = mistakes_in(regular.look) if has_look else ["Look needs an animal from scenes/characters/toast/."]
    if regular.portrait is None:
        found.append("It needs a Portrait.")
    if has_gap(regular.likes + regular.dislikes):
        return [*found, "Likes or Dislikes has an empty slot."]
    # A cheese goes in as well, and the stack must still close.
    if len([each for each in regular.likes if each.shelf in LAYERS]) > MOST_LAYERS:
        found.append(f"Likes can have at most {MOST_LAYERS} cheeses, fillings and sauces.")
    return found + [
        f"{each.id} is in both Likes and Dislikes." for each in regular.likes if each in regular.dislikes
    ]
