"""Something that can be pressed, selected, held or dropped on."""

from dataclasses import dataclass
from enum import Enum, auto


class Kind(Enum):
    CUSTOMER = auto()
    TICKET = auto()
    """Its place is the order's number."""
    FOOD = auto()
    """In the tray."""
    STACK = auto()
    """The build station's board, with all that is on it."""
    TOP_PIECE = auto()
    WAY_TO_GRILL = auto()
    TOAST = auto()
    """On the grill."""
    BASKET = auto()
    RACK = auto()
    """Its place 0 is the cutting board."""
    KNIFE = auto()
    CARTON = auto()
    PLATE = auto()
    BIN = auto()


@dataclass(frozen=True)
class Target:
    kind: Kind
    place: int = 0
    food: str = ""


CUSTOMER = Target(Kind.CUSTOMER)
STACK = Target(Kind.STACK)
TOP_PIECE = Target(Kind.TOP_PIECE)
WAY_TO_GRILL = Target(Kind.WAY_TO_GRILL)
CUTTING_BOARD = Target(Kind.RACK)
KNIFE = Target(Kind.KNIFE)
PLATE = Target(Kind.PLATE)
BIN = Target(Kind.BIN)
