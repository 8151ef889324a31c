"""Everything that a player can do, and every reason for which it may be refused."""

from dataclasses import dataclass
from enum import StrEnum


class Act(StrEnum):
    """Each with the fields of its Move."""

    DISPENSE = "dispense"
    """From the generator at `cell`."""
    DROP = "drop"
    """What is at `cell`, onto `target`: it moves, merges or swaps."""
    SELL = "sell"
    """`cell`."""
    UNDO_SALE = "undo_sale"
    BUY = "buy"
    """The item `name`."""
    STORE = "store"
    """`cell`, into the inventory."""
    FETCH = "fetch"
    """The inventory's slot `choice`."""
    BUY_SLOT = "buy_slot"
    HAND_IN = "hand_in"
    """For the task `name`."""
    FIX = "fix"
    """The next renovation, in the style `choice`."""
    RESTYLE = "restyle"
    """The renovation `name`, to the style `choice`."""
    ARRANGE = "arrange"
    """The renovation `name`, in the layout `choice`."""
    HEAR = "hear"
    """The dialogue that is due has been read or skipped."""


@dataclass(frozen=True)
class Move:
    act: Act
    cell: int = 0
    target: int = 0
    name: str = ""
    choice: int = 0
    """From 0."""


class Refusal(StrEnum):
    """Each has the row MERGE_REFUSAL_<NAME>."""

    NOTHING_THERE = "nothing_there"
    BOARD_FULL = "board_full"
    THIN_DUST = "thin_dust"
    THICK_DUST = "thick_dust"
    GENERATOR_STAYS = "generator_stays"
    INVENTORY_FULL = "inventory_full"
    TOO_FEW_COINS = "too_few_coins"
    TOO_FEW_STARS = "too_few_stars"
    ITEMS_MISSING = "items_missing"
