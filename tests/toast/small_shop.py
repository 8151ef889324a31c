"""A toast shop with no engine, and short ways to make things in it."""

from dataclasses import replace

from scripts.toast.rules.advice import next_move
from scripts.toast.rules.day import Day
from scripts.toast.rules.dishes import Fries, Piece, Plate, Sandwich
from scripts.toast.rules.heat import Zone
from scripts.toast.rules.menu import Food, Guest, Shelf, Special
from scripts.toast.rules.moves import Act, Move
from scripts.toast.rules.terms import Crowd, Terms

PANTRY = {
    Shelf.BREAD: ["white", "rye"],
    Shelf.CHEESE: ["cheddar", "swiss"],
    Shelf.FILLING: ["ham", "egg", "tomato", "onion"],
    Shelf.SAUCE: ["ketchup", "mayo"],
    Shelf.CUT: ["straight", "curly"],
    Shelf.SEASONING: ["salt", "chilli"],
    Shelf.GARNISH: ["olive", "parsley"],
}
GUESTS = [
    Guest("carnivore", likes=["ham", "rye"], dislikes=["tomato"]),
    Guest("snacker", always_wants_fries=True),
    Guest("plain"),
    Guest("mayor", is_vip=True),
]
SHOP = Terms(
    foods=[Food(name, shelf) for shelf, names in PANTRY.items() for name in names],
    specials=[Special("garden", 1, "white", ["swiss", "tomato"])],
    guests=GUESTS,
    crowd=Crowd(customers=3, gap=10.0, layers=3),
)
BUSY = replace(SHOP, crowd=Crowd(6, vips=1, gap=5.0, layers=4, fries_share=0.5, special_share=0.3))
GOLDEN = Zone().middle


def play(day, act, food="", **fields):
    assert day.play(Move(act, food, **fields)) is None


def build(day, *foods):
    for food in foods or ("white", "cheddar", "white"):
        play(day, Act.STACK, food)


def toast_onto_rack(day, *foods):
    build(day, *foods)
    for act in (Act.GRILL, Act.FLIP, Act.LIFT_TOAST):
        play(day, act)


def day_with_a_ticket(terms=SHOP, seed=1):
    day = Day(terms, seed)
    while day.counter.asking is None:
        day.advance(0.25)
    play(day, Act.TAKE_ORDER)
    return day


def follow_advice(day):
    """To the end of the day."""
    latest = day.journal.time + 3600
    while not day.is_over:
        assert day.journal.time < latest, "The advice led nowhere."
        day.advance(0.25)
        if (move := next_move(day)) is not None:
            assert day.play(move) is None
    return day


def perfect_plate(recipe):
    sandwich = Sandwich()
    sandwich.pieces = [Piece(food) for food in recipe.stack]
    sandwich.sides, sandwich.slicing = [GOLDEN, GOLDEN], recipe.slicing
    plate = Plate(sandwich)
    plate.garnish = recipe.garnish
    if recipe.cut:
        plate.side = Fries(recipe.cut)
        plate.side.doneness, plate.side.seasoning = GOLDEN, recipe.seasoning
    return plate
