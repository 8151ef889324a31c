"""The shift's money, score and satisfaction."""

import math

from scripts.cafe.rules.terms import (
    BASE_SATISFACTION,
    CLEANING_POINTS,
    DELIVERY_POINTS,
    FULL_SATISFACTION,
    POINTS_PER_SECOND_LEFT,
    SATISFACTION_PER_SECOND_LEFT,
    WALK_OUT_PENALTY,
)


def delivery_points(patience_left: float) -> int:
    return DELIVERY_POINTS + math.floor(POINTS_PER_SECOND_LEFT * patience_left + 0.5)


def delivery_satisfaction(patience_left: float) -> float:
    return min(FULL_SATISFACTION, BASE_SATISFACTION + SATISFACTION_PER_SECOND_LEFT * patience_left)


class Takings:
    def __init__(self, starting_money: int) -> None:
        self.money = starting_money
        self.sales = 0
        self.score = 0
        self.served = 0
        self.walk_outs = 0
        self._total_satisfaction = 0.0

    @property
    def satisfaction(self) -> float:
        """The mean over those served, less a penalty for each walk-out."""
        mean = self._total_satisfaction / self.served if self.served else FULL_SATISFACTION
        return max(0.0, mean - WALK_OUT_PENALTY * self.walk_outs)

    def add_sale(self, price: int, patience_left: float) -> None:
        self.money += price
        self.sales += price
        self.score += delivery_points(patience_left)
        self.served += 1
        self._total_satisfaction += delivery_satisfaction(patience_left)

    def add_cleaning(self) -> None:
        self.score += CLEANING_POINTS

    def add_walk_out(self) -> None:
        self.walk_outs += 1
