"""Points out a pair to a player who has been still for a while."""

from godot import InputEvent, Node, export, exposed

from scripts.merge.input.carrier import Carrier
from scripts.merge.rules.advice import best_merge


@exposed
class Nudge(Node):
    carrier = export(Carrier)
    """Has the board. Nothing is hinted while it holds an item."""
    idle_seconds = export(float, default=5.0, range=(1.0, 30.0, 0.5))
    """From the last press to the hint."""

    def __init__(self) -> None:
        super().__init__()
        self.is_on = False
        """Whether the board can be played."""
        self.pair: list[int] = []
        self._seconds_idle = 0.0

    def _physics_process(self, delta: float) -> None:
        if not self.is_on or self.carrier.is_holding:
            self.start_over()
            return
        was_due = self._seconds_idle >= self.idle_seconds
        self._seconds_idle += delta
        if not was_due and self._seconds_idle >= self.idle_seconds:
            merge = best_merge(self.carrier.game)
            self._show([] if merge is None else [merge.cell, merge.target])

    def _input(self, event: InputEvent) -> None:
        # A hint that is showing stays, since a cursor takes several presses to reach it.
        if event.is_pressed() and not self.pair:
            self._seconds_idle = 0.0

    def start_over(self) -> None:
        self._seconds_idle = 0.0
        self._show([])

    def _show(self, pair: list[int]) -> None:
        if pair != self.pair:
            self.pair = pair
            self.carrier.countertop.hint(pair)
