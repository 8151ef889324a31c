"""Whole shifts of the diner, played by a bot with no engine."""

from dataclasses import replace

from scripts.rush.rules.reflexes import Reflexes
from scripts.rush.rules.shift import Shift
from scripts.rush.rules.spots import Table
from scripts.rush.rules.tactics import CARELESS, EXPERT, STEADY, Move, Style
from scripts.rush.rules.terms import Terms

STEP = 0.125
"""Coarser than the engine's tick, which only makes a bot slower to react."""
STYLES = {
    "steady": STEADY,
    "careless": CARELESS,
    "expert": EXPERT,
    "no colours": replace(EXPERT, matches_colours=False),
    "no chains": replace(EXPERT, builds_chains=False),
}


def play(terms: Terms, seed: int, style: Style) -> Shift:
    shift = Shift(terms, seed)
    reflexes = Reflexes(style)
    while not shift.is_over:
        shift.advance(STEP)
        make_move(shift, reflexes.next_move(shift, STEP))
    return shift


def make_move(shift: Shift, move: Move | None) -> None:
    if move is None:
        return
    if move.party is not None and isinstance(move.spot, Table):
        shift.seat(move.party, move.spot, move.chair)
    else:
        shift.send_to(move.spot)


def takings(terms: Terms, style: Style, seeds: int) -> list[int]:
    """The cash of each seed's shift, lowest first."""
    return sorted(play(terms, seed, style).takings.cash for seed in range(seeds))


def share_reaching(cash: list[int], mark: int) -> float:
    return sum(each >= mark for each in cash) / len(cash)
