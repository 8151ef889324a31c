"""Keeps the room in whatever part of the screen the open card leaves clear."""

import math

from godot import Control, Node, Rect2, Signal, export, exposed, signal

from scripts.common.settings import motion
from scripts.merge.board.framing import usual_spaces

NEAR_ENOUGH = 0.5


@exposed
class Viewfinder(Node):
    changed: Signal[Rect2, Rect2, Rect2] = signal()
    """For `Stage.fit`."""

    clearings = export(list[Control])
    """One in each card. While none shows, as during a transformation, the room stays where it is."""
    briskness = export(float, default=9.0, range=(1.0, 30.0, 0.5))
    """With which the room follows a card that grows or shrinks."""

    def __init__(self) -> None:
        super().__init__()
        self._room = Rect2()
        self._board = Rect2()
        self._close_up = Rect2()

    def _process(self, delta: float) -> None:
        for clearing in self.clearings:
            if clearing.is_visible_in_tree():
                self._follow(clearing.get_global_rect(), 1.0 - math.exp(-self.briskness * delta))

    def fit(self, room: Rect2, board: Rect2, close_up: Rect2) -> None:
        """The HUD's spaces. Its close-up serves until a card has been laid out."""
        self._room, self._board = room, board
        if not self._close_up.has_area():
            self._close_up = close_up
        self.changed.emit(room, board, self._close_up)

    def _follow(self, wanted: Rect2, weight: float) -> None:
        now = self._close_up
        if now == wanted or not wanted.has_area():
            return
        if not self._room.has_area():
            # A game that opens with a talk hides the HUD before it has been laid out.
            usual = usual_spaces(self.get_viewport().get_visible_rect().size)
            self._room, self._board, now = usual.room, usual.board, wanted
        is_near = now.position.distance_to(wanted.position) + now.end.distance_to(wanted.end) < NEAR_ENOUGH
        eased = Rect2(now.position.lerp(wanted.position, weight), now.size.lerp(wanted.size, weight))
        self._close_up = wanted if is_near or motion.is_reduced() else eased
        self.changed.emit(self._room, self._board, self._close_up)
