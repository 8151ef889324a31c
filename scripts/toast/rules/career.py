"""The player's progress through the toast shop."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from scripts.common.saves.shapes import LARGEST_WHOLE
from scripts.toast.rules.day import Day
from scripts.toast.rules.loyalty import HEARTS_AT, hearts_of
from scripts.toast.rules.save_form import LAST_DAY, MOST_KEYS
from scripts.toast.rules.tips import Verdict


class Tally(StrEnum):
    """What achievements count. None ever falls."""

    SERVED = "served"
    PERFECT = "perfect"
    PERFECT_GRILLS = "perfect_grills"
    PERFECT_FRIES = "perfect_fries"
    SPECIALS = "specials"
    HAPPY_VIPS = "happy_vips"
    TIPS = "tips"
    DAYS = "days"
    STARS = "stars"
    FRIENDS = "friends"
    BEST_FRIENDS = "best_friends"
    UPGRADES = "upgrades"
    INVENTIONS = "inventions"
    CHALLENGES = "challenges"


@dataclass
class Career:
    day: int = 1
    """The next to open."""
    wallet: int = 0
    experience: int = 0
    """The sum of every score."""
    starred: list[int] = field(default_factory=list)
    """Days. When the list is full, the newest takes the place of the one before."""
    upgrades: dict[str, int] = field(default_factory=dict)
    """How many of each have been bought."""
    loyalty: dict[str, int] = field(default_factory=dict)
    tallies: dict[str, int] = field(default_factory=dict)
    challenge_date: int = 0
    """Of the last one played, as YYYYMMDD."""
    challenge_best: int = 0

    @staticmethod
    def from_save(data: dict[str, Any] | None) -> "Career":
        if data is None:
            return Career()
        career = Career(data["day"], data["wallet"], data["experience"], list(data["starred"]))
        career.upgrades, career.loyalty = dict(data["upgrades"]), dict(data["loyalty"])
        career.tallies = dict(data["tallies"])
        career.challenge_date, career.challenge_best = data["challenge_date"], data["challenge_best"]
        return career

    def as_save(self) -> dict[str, Any]:
        return {
            "day": self.day,
            "wallet": self.wallet,
            "experience": self.experience,
            "starred": self.starred,
            "upgrades": self.upgrades,
            "loyalty": self.loyalty,
            "tallies": self.tallies,
            "challenge_date": self.challenge_date,
            "challenge_best": self.challenge_best,
        }

    def count_of(self, tally: Tally) -> int:
        hearts = [hearts_of(points) for points in self.loyalty.values()]
        match tally:
            case Tally.DAYS:
                return self.day - 1
            case Tally.FRIENDS:
                return len(hearts) - hearts.count(0)
            case Tally.BEST_FRIENDS:
                return hearts.count(len(HEARTS_AT))
        return self.tallies.get(tally.value, 0)

    def count(self, tally: Tally, more: int = 1) -> None:
        self.tallies[tally.value] = min(self.count_of(tally) + more, LARGEST_WHOLE)

    def add_day(self, number: int, day: Day) -> None:
        """Banks a finished day. Won or lost, the next one opens."""
        for verdict in day.counter.verdicts:
            self._add_verdict(verdict)
        self.loyalty = {guest: min(points, HEARTS_AT[-1]) for guest, points in day.counter.loyalty.items()}
        if number == self.day:
            self.day = min(number + 1, LAST_DAY)
        if day.is_won and number not in self.starred:
            self.starred = [*self.starred[: MOST_KEYS - 1], number]
            self.count(Tally.STARS)

    def add_challenge(self, date: int, day: Day, sets_record: bool) -> None:
        """It earns nothing, so that everyone may play it as often as they like."""
        if date != self.challenge_date:
            self.challenge_date, self.challenge_best = date, 0
            self.count(Tally.CHALLENGES)
        if sets_record:
            self.challenge_best = max(self.challenge_best, day.mean)

    def price_of(self, upgrade: str, prices: list[int]) -> int | None:
        """Of the next one, if there is one."""
        owned = self.upgrades.get(upgrade, 0)
        return prices[owned] if owned < len(prices) else None

    def buy(self, upgrade: str, prices: list[int]) -> bool:
        price = self.price_of(upgrade, prices)
        if price is None or price > self.wallet:
            return False
        self.wallet -= price
        self.upgrades[upgrade] = self.upgrades.get(upgrade, 0) + 1
        self.count(Tally.UPGRADES)
        return True

    def _add_verdict(self, verdict: Verdict) -> None:
        marks, order = verdict.marks, verdict.order
        self.wallet = min(self.wallet + verdict.tip, LARGEST_WHOLE)
        self.experience = min(self.experience + marks.score, LARGEST_WHOLE)
        self.count(Tally.SERVED)
        self.count(Tally.TIPS, verdict.tip)
        self.count(Tally.PERFECT, int(marks.score == 100))
        self.count(Tally.PERFECT_GRILLS, int(marks.parts["grill"] == 100))
        self.count(Tally.PERFECT_FRIES, int(marks.parts.get("sides", 0) == 100))
        self.count(Tally.SPECIALS, int(order.recipe.special != ""))
        self.count(Tally.HAPPY_VIPS, int(order.guest.is_vip and marks.stars >= 4))
