"""What the coach says and points at: the first order, step by step, and the first fries."""

from dataclasses import dataclass

from scripts.common.event import Event
from scripts.toast.rules.advice import SLICE_ANGLES, next_move
from scripts.toast.rules.day import Day
from scripts.toast.rules.menu import Slicing
from scripts.toast.rules.moves import Act, Move, Station

WAYS = {
    Station.ORDER: "GO_ORDER",
    Station.BUILD: "GO_BUILD",
    Station.GRILL: "GO_GRILL",
    Station.FRY: "GO_FRY",
    Station.FINISH: "GO_FINISH",
}
FRIES_ACTS = [Act.FRY, Act.LIFT_BASKET, Act.SEASON, Act.ADD_SIDE]
BINNING = [Act.BIN_STACK, Act.BIN_BASKET, Act.BIN_TOAST, Act.BIN_CARTON, Act.BIN_PLATE]


@dataclass(frozen=True)
class Cue:
    line: str = ""
    """The end of its row's name, TOAST_COACH_<line>. Empty while the coach has nothing to say."""
    move: Move | None = None


class Lesson:
    def __init__(self, day: Day, teaches_fries: bool) -> None:
        self._day = day
        self._teaches_fries = teaches_fries

    def hear(self, event: Event) -> None:
        if event.name == "side_added":
            self._teaches_fries = False

    def cue(self, station: Station) -> Cue:
        day = self._day
        is_first_order = day.counter.is_teaching
        if not is_first_order and not self._teaches_fries:
            return Cue()
        move = next_move(day)
        if move is not None and (is_first_order or move.act in FRIES_ACTS):
            is_there = move.station is station
            return Cue(self._line_for(move) if is_there else WAYS[move.station], move)
        if day.stove.is_frying and station is Station.FRY:
            return Cue("WAIT_FRIES")
        if not is_first_order:
            return Cue()
        if not day.stove.is_grilling:
            return Cue("WELCOME")
        # The hand leads to a move's station, so this one takes the player to watch the meter.
        return Cue("WAIT_TOAST") if station is Station.GRILL else Cue(WAYS[Station.GRILL], Move(Act.FLIP))

    def _line_for(self, move: Move) -> str:
        if move.act is Act.STACK:
            pieces = self._day.board.sandwich.pieces
            if not pieces:
                return "BREAD"
            return "LID" if move.food == pieces[0].food else "STACK"
        if move.act is Act.SLICE:
            return "HALVES" if move.angle == SLICE_ANGLES[Slicing.HALVES] else "TRIANGLES"
        return "BIN" if move.act in BINNING else move.act.name
