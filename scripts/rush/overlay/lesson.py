"""What the coach says and points at. Plain Python, like the rules that it reads."""

from dataclasses import dataclass

from scripts.rush.rules.diner import Job
from scripts.rush.rules.party import Party, Stage
from scripts.rush.rules.shift import Shift
from scripts.rush.rules.tactics import STEADY, Move, plan

JOB_LINES = {
    Job.TAKE_ORDER: "RUSH_COACH_ORDER",
    Job.SEND_TICKETS: "RUSH_COACH_SEND",
    Job.FETCH_MEALS: "RUSH_COACH_FETCH",
    Job.DELIVER: "RUSH_COACH_DELIVER",
    Job.CLEAR: "RUSH_COACH_CLEAR",
    Job.EMPTY_PAWS: "RUSH_COACH_BIN",
}
WAITING_LINES = {
    Stage.WALKING: "RUSH_COACH_READING",
    Stage.READING: "RUSH_COACH_READING",
    Stage.HUNGRY: "RUSH_COACH_COOKING",
    Stage.EATING: "RUSH_COACH_EATING",
}
TIP_SECONDS = 6.0


@dataclass(frozen=True)
class Cue:
    line: str = ""
    """A row of locale/, or empty for silence."""
    move: Move | None = None
    """What the hand shows."""
    tells_how: bool = False
    """Whether the keys or the gesture for the move are spelled out."""


class Lesson:
    """Talks a newcomer through the first party, and points until that shift ends. Two levels get a tip."""

    def __init__(self, shift: Shift, level_id: str) -> None:
        self._shift = shift
        self._level_id = level_id
        self._line = "RUSH_COACH_WELCOME"
        self._tip_began: float | None = None

    def cue(self, party_in_hand: Party | None) -> Cue:
        shift = self._shift
        if shift.terms.is_lesson:
            move = self._next_move(party_in_hand)
            if shift.is_in_lesson:
                self._line = self._line_for(move)
                return Cue(self._line, move, move is not None)
            return Cue("RUSH_COACH_QUEUE" if self._is_time_for_tip(True) else "", move)
        if self._level_id == "colours":
            return self._tip("RUSH_COACH_COLOURS", self._match())
        if self._level_id == "chains":
            return self._tip("RUSH_COACH_CHAINS", self._link())
        return Cue()

    def _tip(self, line: str, chance: Move | None) -> Cue:
        """Once, at the first chance to use it."""
        return Cue(line, chance) if self._is_time_for_tip(chance is not None) else Cue()

    def _is_time_for_tip(self, has_chance: bool) -> bool:
        if self._tip_began is None and has_chance:
            self._tip_began = self._shift.time
        return self._tip_began is not None and self._shift.time < self._tip_began + TIP_SECONDS

    def _next_move(self, party_in_hand: Party | None) -> Move | None:
        moves = plan(self._shift, STEADY)
        if party_in_hand is None or (moves and moves[0].party is party_in_hand):
            return moves[0] if moves else None
        return self._seat(party_in_hand)

    def _line_for(self, move: Move | None) -> str:
        """While the waitress is on her way, the last line stays."""
        shift = self._shift
        if move is None:
            is_idle = not shift.waitress.tasks and len(shift.parties) > 0
            return WAITING_LINES.get(shift.parties[0].stage, self._line) if is_idle else self._line
        if move.party is not None:
            return "RUSH_COACH_SEAT"
        job = shift.job_at(move.spot)
        return JOB_LINES.get(job, self._line) if isinstance(job, Job) else self._line

    def _seat(self, party: Party) -> Move | None:
        tables = [table for table in self._shift.tables if table.takes(party)]
        return Move(tables[0], party) if tables else None

    def _match(self) -> Move | None:
        """A chair that has the colour of a queuing party's leader."""
        for party in self._shift.queue():
            for table in self._shift.tables:
                for index, chair in enumerate(table.chairs):
                    if table.takes(party) and chair.colour is party.colours[0]:
                        return Move(table, party, index)
        return None

    def _link(self) -> Move | None:
        """The last action over again."""
        shift = self._shift
        action = shift.takings.chain_action
        if action == "seat" and shift.queue():
            return self._seat(shift.queue()[0])
        asked = [task.spot for task in shift.waitress.tasks]
        calling = [
            each for each in shift.tables if shift.job_at(each) is Job.TAKE_ORDER and each not in asked
        ]
        return Move(calling[0]) if action == "order" and calling else None
