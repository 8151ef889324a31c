"""The player's progress through the diner."""

from dataclasses import dataclass, field
from typing import Any

from scripts.common.saves.shapes import LARGEST_WHOLE
from scripts.rush.rules.upgrades import Offer


@dataclass
class Career:
    wallet: int = 0
    passed: int = 0
    """The highest level whose goal was met. The next one is open."""
    best: dict[str, int] = field(default_factory=dict)
    """The most cash, by the level's number."""
    ranks: dict[str, int] = field(default_factory=dict)
    """By the upgrade's id."""

    @staticmethod
    def from_save(data: dict[str, Any] | None) -> "Career":
        if data is None:
            return Career()
        return Career(data["wallet"], data["passed"], dict(data["best"]), dict(data["ranks"]))

    def as_save(self) -> dict[str, Any]:
        return {"wallet": self.wallet, "passed": self.passed, "best": self.best, "ranks": self.ranks}

    def is_open(self, level: int) -> bool:
        return level <= self.passed + 1

    def best_at(self, level: int) -> int:
        return self.best.get(str(level), 0)

    def add_shift(self, level: int, cash: int, is_won: bool, sets_record: bool) -> bool:
        """Banks a finished shift, won or lost, and says whether it is a new best."""
        self.wallet = min(self.wallet + cash, LARGEST_WHOLE)
        if is_won and self.is_open(level):
            self.passed = max(self.passed, level)
        is_new_best = sets_record and cash > self.best_at(level)
        if is_new_best:
            self.best[str(level)] = cash
        return is_new_best

    def rank_of(self, offer: Offer) -> int:
        return min(self.ranks.get(offer.id, 0), len(offer.prices))

    def price_of(self, offer: Offer) -> int | None:
        """Of the next rank, if there is one."""
        rank = self.rank_of(offer)
        return offer.prices[rank] if rank < len(offer.prices) else None

    def can_buy(self, offer: Offer) -> bool:
        price = self.price_of(offer)
        return price is not None and price <= self.wallet

    def buy(self, offer: Offer) -> bool:
        if not self.can_buy(offer):
            return False
        self.wallet -= offer.prices[self.rank_of(offer)]
        self.ranks[offer.id] = self.rank_of(offer) + 1
        return True


def leanest_career(earlier_goals: list[int], offers: list[Offer]) -> Career:
    """That of someone who only just met each earlier goal, and always bought the cheapest thing."""
    career = Career()
    for index, goal in enumerate(earlier_goals):
        career.add_shift(index + 1, goal, True, False)
        while affordable := [offer for offer in offers if career.can_buy(offer)]:
            career.buy(min(affordable, key=lambda offer: offer.prices[career.rank_of(offer)]))
    return career
