"""Whole shifts of the diner, played by a bot with no engine."""

from dataclasses import astuple, dataclass, fields
from pathlib import Path

from scripts.rush.rules.reflexes import Reflexes
from scripts.rush.rules.shift import Shift
from scripts.rush.rules.spots import Table
from scripts.rush.rules.tactics import CARELESS, EXPERT, STEADY, Move, Style
from scripts.rush.rules.takings import Takings
from scripts.rush.rules.terms import Terms
from tools.balance.probe import read_terms

STEP = 0.125
"""Coarser than the engine's tick, which only makes a bot slower to react."""


@dataclass(frozen=True)
class Standing:
    """Each is a share of the shifts played."""

    steady_passes: float
    careless_passes: float
    expert_excels: float
    """Reaches the expert goal."""
    without_chain_bonus: float
    """The expert's same shifts, with that line of the result struck out."""
    without_match_bonus: float


HEADINGS = ["Level", "Goal", "Expert goal"]
HEADINGS += [each.name.replace("_", " ").capitalize() for each in fields(Standing)]


def read_levels(engine: Path) -> list[Terms]:
    """Each with only the upgrades that a player could have afforded by then."""
    return read_terms(engine, "rush", Terms)


def cells(terms: Terms, seeds: int) -> list[str]:
    shares = [f"{100 * share:g}%" for share in astuple(measure(terms, seeds))]
    return [f"{terms.goal:,}", f"{terms.expert_goal:,}", *shares]


def measure(terms: Terms, seeds: int) -> Standing:
    expert = _takings(terms, EXPERT, seeds)
    return Standing(
        _share([each.cash for each in _takings(terms, STEADY, seeds)], terms.goal),
        _share([each.cash for each in _takings(terms, CARELESS, seeds)], terms.goal),
        _share([each.cash for each in expert], terms.expert_goal),
        _share([each.cash - each.chains for each in expert], terms.expert_goal),
        _share([each.cash - each.matches for each in expert], terms.expert_goal),
    )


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


def _takings(terms: Terms, style: Style, seeds: int) -> list[Takings]:
    return [play(terms, seed, style).takings for seed in range(seeds)]


def _share(cash: list[int], mark: int) -> float:
    return sum(each >= mark for each in cash) / len(cash)
