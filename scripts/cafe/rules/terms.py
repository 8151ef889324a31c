"""The figures that a shift is played by."""

from dataclasses import dataclass

SHIFT_SECONDS = 180.0
GOAL = 6
MOST_PRESENT = 3
SHORTEST_GAP = 7.0
LONGEST_GAP = 10.0
PATIENCE_SECONDS = 50.0

EARLIEST_FIRST_ARRIVAL = 0.5
LATEST_FIRST_ARRIVAL = 2.0
DELIVERY_POINTS = 100
POINTS_PER_SECOND_LEFT = 2
CLEANING_POINTS = 30
BASE_SATISFACTION = 50.0
SATISFACTION_PER_SECOND_LEFT = 1.25
FULL_SATISFACTION = 100.0
WALK_OUT_PENALTY = 8.0


@dataclass(frozen=True)
class Terms:
    """What a designer may change without touching the rules."""

    prices: dict[str, int]
    """The menu: each drink's price in won."""
    seats: int
    length: float = SHIFT_SECONDS
    goal: int = GOAL
    most_present: int = MOST_PRESENT
    shortest_gap: float = SHORTEST_GAP
    longest_gap: float = LONGEST_GAP
    patience: float = PATIENCE_SECONDS
    starting_money: int = 0
