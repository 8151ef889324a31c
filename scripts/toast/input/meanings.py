"""What there is to press at each station, and the move that a tap or a drop means."""

from scripts.toast.input.target import BIN, CUSTOMER, CUTTING_BOARD, PLATE, STACK, WAY_TO_GRILL, Kind, Target
from scripts.toast.rules.day import Day
from scripts.toast.rules.dishes import Fries, Piece, Plate, Sandwich
from scripts.toast.rules.menu import STACKED, Shelf
from scripts.toast.rules.moves import Act, Move, Station

SHELVES_AT = {
    Station.BUILD: STACKED,
    Station.FRY: [Shelf.CUT, Shelf.SEASONING],
    Station.FINISH: [Shelf.GARNISH],
}
BINNING = {
    Kind.TOP_PIECE: Act.TAKE_OFF,
    Kind.STACK: Act.BIN_STACK,
    Kind.BASKET: Act.BIN_BASKET,
    Kind.RACK: Act.BIN_TOAST,
    Kind.CARTON: Act.BIN_CARTON,
    Kind.PLATE: Act.BIN_PLATE,
}


def things_at(day: Day, station: Station) -> list[Target]:
    """Apart from the tray and the tickets."""
    match station:
        case Station.ORDER:
            return [] if day.counter.asking is None else [CUSTOMER]
        case Station.BUILD:
            return [STACK] if day.board.sandwich.pieces else []
        case Station.GRILL:
            return [Target(Kind.TOAST, at) for at, toast in enumerate(day.stove.grill) if toast is not None]
        case Station.FRY:
            return [each for each in _baskets(day) if day.stove.baskets[each.place] is not None]
    found = [Target(Kind.RACK, place) for place in range(len(day.finishing.rack))]
    found += [Target(Kind.CARTON, place) for place in range(len(day.finishing.cartons))]
    return found if day.finishing.plate is None else [PLATE, *found]


def tickets_of(day: Day) -> list[Target]:
    return [Target(Kind.TICKET, order.number) for order in day.counter.tickets]


def dish_of(day: Day, target: Target) -> Piece | Sandwich | Fries | Plate | None:
    """What rides the finger, if anything in the room does."""
    match target.kind:
        case Kind.FOOD:
            return Piece(target.food)
        case Kind.TOP_PIECE:
            return day.board.sandwich.pieces[-1]
        case Kind.STACK:
            return day.board.sandwich
        case Kind.BASKET:
            return day.stove.baskets[target.place]
        case Kind.RACK:
            return day.finishing.rack[target.place]
        case Kind.CARTON:
            return day.finishing.cartons[target.place]
        case Kind.PLATE:
            return day.finishing.plate
    return None


def needs_slicing(day: Day) -> bool:
    return bool(day.finishing.rack) and day.finishing.rack[0].slicing is None


def destinations_of(day: Day, station: Station, held: Target) -> list[Target]:
    """Where it means something to drop that, even if the rules would refuse."""
    match held.kind:
        case Kind.FOOD if station is Station.FRY:
            return _baskets(day)
        case Kind.FOOD if station is Station.BUILD:
            return [STACK]
        case Kind.FOOD | Kind.TICKET:
            return [PLATE] if station is Station.FINISH else []
        case Kind.TOP_PIECE:
            return [STACK, BIN]
        case Kind.STACK:
            return [WAY_TO_GRILL, BIN]
        case Kind.BASKET:
            return [BIN]
        case Kind.RACK if held.place > 0:
            return [CUTTING_BOARD]
        case Kind.RACK | Kind.CARTON:
            return [PLATE, BIN]
        case Kind.PLATE:
            return [*tickets_of(day), BIN]
    return []


def open_destinations_of(day: Day, station: Station, held: Target) -> list[Target]:
    """Those that the rules would accept."""
    places = destinations_of(day, station, held)
    return [onto for onto in places if day.refusal_of(drop_move(day, held, onto)) is None]


def drop_move(day: Day, held: Target, onto: Target) -> Move:
    """Onto one of its destinations. A piece lands in the very middle."""
    match onto.kind:
        case Kind.BIN:
            return Move(BINNING[held.kind], place=held.place)
        case Kind.STACK:
            return Move(Act.STACK, held.food)
        case Kind.WAY_TO_GRILL:
            return Move(Act.GRILL)
        case Kind.BASKET:
            is_cut = day.terms.shelf_of(held.food) is Shelf.CUT
            return Move(Act.FRY if is_cut else Act.SEASON, held.food, onto.place)
        case Kind.RACK:
            return Move(Act.PICK, place=held.place)
        case Kind.TICKET:
            return Move(Act.SERVE, order=onto.place)
    match held.kind:
        case Kind.FOOD:
            return Move(Act.GARNISH, held.food)
        case Kind.CARTON:
            return Move(Act.ADD_SIDE, place=held.place)
        case Kind.TICKET:
            return Move(Act.SERVE, order=held.place)
    return Move(Act.PLATE)


def tap_move(day: Day, station: Station, target: Target) -> Move | None:
    """A tap does whatever needs no aim and no choice, and never throws anything away."""
    match target.kind:
        case Kind.CUSTOMER:
            return Move(Act.TAKE_ORDER)
        case Kind.TOAST:
            toast = day.stove.toast_at(target.place)
            is_flipped = toast is not None and toast.is_flipped
            return Move(Act.LIFT_TOAST if is_flipped else Act.FLIP, place=target.place)
        case Kind.BASKET:
            return Move(Act.LIFT_BASKET, place=target.place)
        case Kind.PLATE:
            return Move(Act.SERVE) if day.is_free else None
        case Kind.FOOD:
            return _tray_move(day, station, target)
        case Kind.STACK | Kind.RACK | Kind.CARTON:
            return drop_move(day, target, destinations_of(day, station, target)[0])
    return None


def _tray_move(day: Day, station: Station, food: Target) -> Move | None:
    accepting = open_destinations_of(day, station, food)
    if not accepting:
        places = destinations_of(day, station, food)
        in_use = [each for each in places if each in things_at(day, station)]
        return drop_move(day, food, (in_use or places)[0])
    needs_aim = station is Station.BUILD and bool(day.board.sandwich.pieces)
    needs_choice = len(accepting) > 1 and day.terms.shelf_of(food.food) is Shelf.SEASONING
    return None if needs_aim or needs_choice else drop_move(day, food, accepting[0])


def _baskets(day: Day) -> list[Target]:
    return [Target(Kind.BASKET, place) for place in range(len(day.stove.baskets))]
