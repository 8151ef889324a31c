"""What the player should look at: the ticket that suits a station, and the stations that need them."""

from enum import IntEnum

from scripts.toast.rules.advice import claims_of, without_fries
from scripts.toast.rules.day import Day
from scripts.toast.rules.heat import Colour, Zone
from scripts.toast.rules.marks import build_share
from scripts.toast.rules.moves import Act, Move, Station
from scripts.toast.rules.orders import Order


class Need(IntEnum):
    NONE = 0
    WAITING = 1
    """There is work, and it will keep."""
    READY = 2
    BURNING = 3


def ticket_for(day: Day, station: Station, preferred: int) -> int:
    """The preferred one if it suits the station as well as any, or else the oldest that does."""
    suited = [order.number for order in _suited(day, station) or day.counter.tickets]
    if not suited:
        return 0
    return preferred if preferred in suited else suited[0]


def need_at(day: Day, station: Station) -> Need:
    stove = day.stove
    match station:
        case Station.ORDER:
            return _waiting_if(day.counter.refusal_to_take() is None)
        case Station.BUILD:
            plated = int(day.finishing.plate is not None)
            made = len([each for each in stove.grill if each is not None]) + len(day.finishing.rack) + plated
            return _waiting_if(made < len(day.counter.tickets))
        case Station.GRILL:
            return _heat_of([each.doneness for each in stove.grill if each is not None], stove.zone)
        case Station.FRY:
            baskets = [each for each in stove.baskets if each is not None]
            heat = _heat_of([each.doneness for each in baskets if not each.is_lifted], stove.zone)
            has_work = any(each.is_lifted for each in baskets) or len(baskets) < len(without_fries(day))
            return _waiting_if(has_work) if heat is Need.NONE else heat
    return _waiting_if(bool(day.finishing.rack) or day.finishing.plate is not None)


def action_at(day: Day, station: Station, selected: int) -> Move | None:
    """The move that takes the work on from this station."""
    match station:
        case Station.ORDER if day.counter.asking is not None:
            return Move(Act.TAKE_ORDER)
        case Station.BUILD if day.board.sandwich.pieces:
            return Move(Act.GRILL)
        case Station.FINISH if day.finishing.plate is not None:
            return Move(Act.SERVE, order=selected)
        case Station.FINISH if day.finishing.rack:
            return Move(Act.PLATE)
    return None


def _suited(day: Day, station: Station) -> list[Order]:
    tickets, plate, rack = day.counter.tickets, day.finishing.plate, day.finishing.rack
    if station is Station.BUILD:
        built = list(claims_of(day).values())
        unbuilt, begun = [order for order in tickets if order not in built], day.board.sandwich.foods
        return [order for order in unbuilt if order.recipe.stack[: len(begun)] == begun] or unbuilt
    if station is Station.FRY:
        return without_fries(day)
    if station is not Station.FINISH or not tickets or (plate is None and not rack):
        return []
    sandwich = rack[0] if plate is None else plate.sandwich
    best = max(build_share(sandwich, order.recipe) for order in tickets)
    return [order for order in tickets if build_share(sandwich, order.recipe) == best]


def _heat_of(donenesses: list[float], zone: Zone) -> Need:
    colour = zone.colour_of(max([0.0, *donenesses]))
    if colour is Colour.RAW:
        return Need.NONE
    return Need.READY if colour is Colour.GOLDEN else Need.BURNING


def _waiting_if(has_work: bool) -> Need:
    return Need.WAITING if has_work else Need.NONE
