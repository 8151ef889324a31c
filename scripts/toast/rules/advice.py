"""The next good move, for the coach and the bot. It goes only by what a player can see."""

from scripts.toast.rules.day import Day
from scripts.toast.rules.dishes import Fries, Plate, Sandwich
from scripts.toast.rules.finishing import MOST_CARTONS
from scripts.toast.rules.marks import build_share
from scripts.toast.rules.menu import Slicing
from scripts.toast.rules.moves import Act, Move
from scripts.toast.rules.orders import Order

SLICE_ANGLES = {Slicing.HALVES: 90.0, Slicing.TRIANGLES: 45.0}


def next_move(day: Day) -> Move | None:
    """None while there is only waiting to do. It compares every stack with every ticket, so ask sparingly."""
    claims = claims_of(day)
    wishes = [_rescue(day), _season(day), _finish(day, claims), _fry(day), _build(day, claims)]
    wishes.append(Move(Act.TAKE_ORDER))
    return next((move for move in wishes if move is not None and day.refusal_of(move) is None), None)


def claims_of(day: Day) -> dict[Sandwich, Order]:
    """The ticket that each sandwich beyond the build station is most like."""
    plate = day.finishing.plate
    made = ([] if plate is None else [plate.sandwich]) + day.finishing.rack
    made += [sandwich for sandwich in day.stove.grill if sandwich is not None]
    unclaimed = list(day.counter.tickets)
    claims: dict[Sandwich, Order] = {}
    for sandwich in made[: len(unclaimed)]:
        shares = [build_share(sandwich, order.recipe) for order in unclaimed]
        claims[sandwich] = unclaimed.pop(shares.index(max(shares)))
    return claims


def _rescue(day: Day) -> Move | None:
    """Whatever is furthest into the green zone, or past it."""
    darkest = day.stove.zone.low
    move: Move | None = None
    for place, sandwich in enumerate(day.stove.grill):
        if sandwich is not None and sandwich.doneness >= darkest:
            darkest = sandwich.doneness
            move = Move(Act.LIFT_TOAST if sandwich.is_flipped else Act.FLIP, place=place)
    for place, fries in enumerate(day.stove.baskets):
        if fries is not None and not fries.is_lifted and fries.doneness >= darkest:
            darkest, move = fries.doneness, Move(Act.LIFT_BASKET, place=place)
    return move


def _build(day: Day, claims: dict[Sandwich, Order]) -> Move | None:
    order = next((each for each in day.counter.tickets if each not in claims.values()), None)
    if order is None:
        return None
    stacked, wanted = day.board.sandwich.foods, order.recipe.stack
    if stacked != wanted[: len(stacked)]:
        return Move(Act.TAKE_OFF)
    return Move(Act.GRILL) if stacked == wanted else Move(Act.STACK, wanted[len(stacked)])


def without_fries(day: Day) -> list[Order]:
    """The tickets whose fries are not yet in a carton."""
    plate = day.finishing.plate
    made = day.finishing.cartons + ([] if plate is None or plate.side is None else [plate.side])
    lacking: list[Order] = []
    for order in day.counter.tickets:
        fries = next((each for each in made if _suits(each, order)), None)
        if fries is not None:
            made.remove(fries)
        elif order.recipe.cut:
            lacking.append(order)
    return lacking


def _suits(fries: Fries | None, order: Order) -> bool:
    return fries is not None and fries.cut == order.recipe.cut and fries.seasoning == order.recipe.seasoning


def _fry(day: Day) -> Move | None:
    cuts = [order.recipe.cut for order in without_fries(day)]
    for fries in day.stove.baskets:
        if fries is not None and fries.cut in cuts:
            cuts.remove(fries.cut)
    if not cuts or None not in day.stove.baskets:
        return None
    return Move(Act.FRY, cuts[0], day.stove.baskets.index(None))


def _season(day: Day) -> Move | None:
    for place, fries in enumerate(day.stove.baskets):
        if fries is not None and fries.is_lifted:
            order = next((each for each in without_fries(day) if each.recipe.cut == fries.cut), None)
            if order is None:
                return Move(Act.BIN_BASKET, place=place)
            return Move(Act.SEASON, order.recipe.seasoning, place)
    return None


def _finish(day: Day, claims: dict[Sandwich, Order]) -> Move | None:
    plate, rack = day.finishing.plate, day.finishing.rack
    if plate is not None:
        return _dress(day, plate, claims[plate.sandwich]) if plate.sandwich in claims else Move(Act.BIN_PLATE)
    if not rack:
        return None
    if rack[0] not in claims:
        return Move(Act.BIN_TOAST)
    if rack[0].slicing is None:
        return Move(Act.SLICE, angle=SLICE_ANGLES[claims[rack[0]].recipe.slicing])
    return Move(Act.PLATE)


def _dress(day: Day, plate: Plate, order: Order) -> Move | None:
    if plate.garnish != order.recipe.garnish:
        return Move(Act.GARNISH, order.recipe.garnish)
    if not order.recipe.cut or _suits(plate.side, order):
        return Move(Act.SERVE, order=order.number)
    cartons = day.finishing.cartons
    for place, fries in enumerate(cartons):
        if _suits(fries, order):
            return Move(Act.ADD_SIDE, place=place)
    # Or the right fries would have nowhere to go.
    return Move(Act.BIN_CARTON, place=MOST_CARTONS - 1) if len(cartons) >= MOST_CARTONS else None
