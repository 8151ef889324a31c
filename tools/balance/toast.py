"""Whole days of the toast shop, played with no engine by cooks who are as slow and clumsy as people."""

from dataclasses import dataclass, replace
from pathlib import Path
from statistics import mean

from scripts.common.dice import Dice
from scripts.toast.rules.advice import next_move
from scripts.toast.rules.day import Day
from scripts.toast.rules.moves import Act, Move, Station
from scripts.toast.rules.terms import Terms
from tools.balance.probe import read_terms

STEP = 0.25
HEADINGS = ["Day", "Customers", "Steady minutes", "Steady mean", "Slow mean", "Slow stars", "Careless mean"]
HEADINGS += ["Careless stars"]


@dataclass(frozen=True)
class Cook:
    """Each follows the coach's advice, so none takes a wrong ingredient."""

    seconds: float
    """Over each move, and again over each change of station."""
    shake: float
    """The furthest that a piece or the knife misses by, along each axis. The bread's edge is at 1."""
    daydream: float = 0.0
    """The most seconds more that a meter goes unnoticed."""


STEADY = Cook(1.2, 0.15)
SLOW = Cook(2.0, 0.35, 1.5)
CARELESS = Cook(1.2, 0.8, 16.0)
TIMED = (Act.FLIP, Act.LIFT_TOAST, Act.LIFT_BASKET)


def read_levels(engine: Path) -> list[Terms]:
    """Each with only the rank and the upgrades of someone who just earned every earlier star."""
    return read_terms(engine, "toast", Terms)


def play(terms: Terms, seed: int, cook: Cook) -> Day:
    day, hand = Day(terms, seed), Dice(seed + 1)
    station = Station.ORDER
    while not day.is_over:
        move = next_move(day)
        if move is None:
            day.advance(STEP)
            continue
        seconds = cook.seconds * (1 if move.station is station else 2)
        day.advance(seconds + (hand.between(0.0, cook.daydream) if move.act in TIMED else 0.0))
        day.play(_shaken(move, cook.shake, hand))
        station = move.station
    return day


def cells(terms: Terms, seeds: int) -> list[str]:
    steady, slow, careless = (
        [play(terms, seed, cook) for seed in range(seeds)] for cook in (STEADY, SLOW, CARELESS)
    )
    found = [
        str(terms.crowd.customers),
        f"{mean(day.journal.time for day in steady) / 60:.1f}",
        _mean(steady),
    ]
    for days in (slow, careless):
        found += [_mean(days), f"{100 * mean(day.is_won for day in days):g}%"]
    return found


def _mean(days: list[Day]) -> str:
    return f"{mean(day.mean for day in days):.0f}%"


def _shaken(move: Move, shake: float, hand: Dice) -> Move:
    return replace(move, x=hand.between(-shake, shake), z=hand.between(-shake, shake))
