"""The build station's board, on which one sandwich is stacked at a time."""

import math

from scripts.common.journal import Journal
from scripts.toast.rules.dishes import Piece, Sandwich
from scripts.toast.rules.marks import FARTHEST, centring
from scripts.toast.rules.menu import STACKED, Shelf
from scripts.toast.rules.moves import Move, Refusal
from scripts.toast.rules.terms import Terms

TALLEST = 10
"""Pieces, with both slices of bread."""


class Board:
    def __init__(self, terms: Terms, journal: Journal) -> None:
        self.sandwich = Sandwich()
        """It has no pieces while the board is empty."""
        self._terms = terms
        self._journal = journal

    def refusal_to_stack(self, food: str) -> Refusal | None:
        shelf = self._terms.shelf_of(food)
        if shelf is None or shelf not in STACKED:
            return Refusal.NOT_HERE
        if self.sandwich.is_closed:
            return Refusal.STACK_CLOSED
        if shelf is Shelf.BREAD:
            return None
        if not self.sandwich.pieces:
            return Refusal.BREAD_FIRST
        return Refusal.STACK_TALL if len(self.sandwich.pieces) >= TALLEST - 1 else None

    def stack(self, move: Move) -> None:
        pieces = self.sandwich.pieces
        distance = math.sqrt(move.x * move.x + move.z * move.z)
        # The bottom slice is the middle, and a piece that hangs far over slides back on.
        pull = FARTHEST / max(distance, FARTHEST) if pieces else 0.0
        shelf = self._terms.shelf_of(move.food) or Shelf.BREAD
        self.sandwich.is_closed = bool(pieces) and shelf is Shelf.BREAD
        pieces.append(Piece(move.food, move.x * pull, move.z * pull))
        centred = round(100.0 * centring(distance * pull, self._terms.perks.centring_slack))
        self._journal.note(
            "stacked", {"food": move.food, "shelf": shelf.value, "height": len(pieces), "centring": centred}
        )

    def take_off(self) -> None:
        self.sandwich.is_closed = False
        self._journal.note("taken_off", {"food": self.sandwich.pieces.pop().food})

    def clear(self) -> Sandwich:
        sandwich, self.sandwich = self.sandwich, Sandwich()
        return sandwich
