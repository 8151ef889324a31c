"""Everything that a player can do, and every reason for which it may be refused."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum


class Station(IntEnum):
    """From left to right."""

    ORDER = 0
    BUILD = 1
    GRILL = 2
    FRY = 3
    FINISH = 4


class Act(StrEnum):
    """Each with the fields of its Move."""

    TAKE_ORDER = "take_order"
    STACK = "stack"
    """`food`, at `x` and `z`."""
    TAKE_OFF = "take_off"
    BIN_STACK = "bin_stack"
    GRILL = "grill"
    FLIP = "flip"
    """The grill's `place`."""
    LIFT_TOAST = "lift_toast"
    """The grill's `place`."""
    FRY = "fry"
    """`food`, into the basket at `place`."""
    LIFT_BASKET = "lift_basket"
    """`place`."""
    SEASON = "season"
    """`food`, onto the basket at `place`."""
    BIN_BASKET = "bin_basket"
    """`place`."""
    PICK = "pick"
    """The rack's `place`, which changes places with the sandwich on the cutting board."""
    SLICE = "slice"
    """At `angle`, passing `x` from the middle."""
    PLATE = "plate"
    GARNISH = "garnish"
    """`food`, in the place of any other."""
    ADD_SIDE = "add_side"
    """The carton at `place`. One that is on the plate goes back in its stead."""
    SERVE = "serve"
    """The `order`'s number. In the free kitchen there is none, and the plate is shown off."""
    BIN_TOAST = "bin_toast"
    """The one on the cutting board."""
    BIN_CARTON = "bin_carton"
    """`place`."""
    BIN_PLATE = "bin_plate"


ACTS_AT = {
    Station.ORDER: [Act.TAKE_ORDER],
    Station.BUILD: [Act.STACK, Act.TAKE_OFF, Act.BIN_STACK, Act.GRILL],
    Station.GRILL: [Act.FLIP, Act.LIFT_TOAST],
    Station.FRY: [Act.FRY, Act.LIFT_BASKET, Act.SEASON, Act.BIN_BASKET],
}


@dataclass(frozen=True)
class Move:
    act: Act
    food: str = ""
    place: int = 0
    order: int = 0
    x: float = 0.0
    """From the middle of the bread, whose edge is at 1."""
    z: float = 0.0
    angle: float = 0.0
    """Degrees from +X towards +Z."""

    @property
    def station(self) -> Station:
        return next((station for station, acts in ACTS_AT.items() if self.act in acts), Station.FINISH)


class Refusal(StrEnum):
    """Each has the row TOAST_REFUSAL_<NAME>."""

    DAY_OVER = "day_over"
    NOT_HERE = "not_here"
    NOTHING_THERE = "nothing_there"
    NOBODY_WAITING = "nobody_waiting"
    RAIL_FULL = "rail_full"
    BREAD_FIRST = "bread_first"
    STACK_CLOSED = "stack_closed"
    STACK_TALL = "stack_tall"
    STACK_OPEN = "stack_open"
    GRILL_FULL = "grill_full"
    FLIPPED_ALREADY = "flipped_already"
    FLIP_FIRST = "flip_first"
    RACK_FULL = "rack_full"
    BASKET_BUSY = "basket_busy"
    LIFT_FIRST = "lift_first"
    SEASON_NEXT = "season_next"
    CARTONS_FULL = "cartons_full"
    SLICED_ALREADY = "sliced_already"
    SLICE_FIRST = "slice_first"
    PLATE_BUSY = "plate_busy"
    PLATE_FIRST = "plate_first"
    NO_SUCH_TICKET = "no_such_ticket"
