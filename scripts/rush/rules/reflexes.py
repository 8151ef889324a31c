"""A bot's pace: it makes the moves of its plan one by one, and takes a person's time over each."""

from scripts.rush.rules.shift import Shift
from scripts.rush.rules.tactics import Move, Style, plan


class Reflexes:
    def __init__(self, style: Style) -> None:
        self._style = style
        self._moves: list[Move] = []
        self._seconds_spent = 0.0

    @property
    def coming(self) -> Move | None:
        return self._moves[0] if self._moves else None

    @property
    def seconds_to_go(self) -> float:
        """Until the coming move is due."""
        return self._seconds_for(self._moves[0]) - self._seconds_spent

    def next_move(self, shift: Shift, seconds: float) -> Move | None:
        """The move that is due, now that this much more time has passed."""
        if not self._moves:
            self._moves = plan(shift, self._style)
            self._seconds_spent = 0.0
            return None
        self._seconds_spent += seconds
        needed = self._seconds_for(self._moves[0])
        if self._seconds_spent < needed:
            return None
        self._seconds_spent -= needed
        return self._moves.pop(0)

    def _seconds_for(self, move: Move) -> float:
        return self._style.tap_seconds if move.party is None else self._style.drag_seconds
