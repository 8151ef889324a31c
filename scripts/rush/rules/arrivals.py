"""Who comes to the door, and when."""

from typing import TypeVar

from scripts.common.dice import Dice
from scripts.rush.rules.party import Party
from scripts.rush.rules.terms import Colour, Terms

Item = TypeVar("Item")

FIRST_AT = 1.0
LAST_ORDERS = 40.0
"""The last wave comes this long before closing, so that it can still be served."""
WITHIN_WAVE = 1.2
JITTER = 1.5
LIKE_THE_LEADER = 0.75
"""The chance that a guest wears their leader's colour on purpose."""
ENDLESS_SQUEEZE = 0.8
"""Each repeat of an endless shift's waves takes this share of the time of the last."""


class Arrivals:
    def __init__(self, terms: Terms, seed: int) -> None:
        self._terms = terms
        self._dice = Dice(seed)
        self._times: list[float] = []
        self._parties: list[Party] = []
        self._dealt = 0
        self._wardrobe = list(Colour)[: terms.colours]
        self._leaders_colours: list[Colour] = []
        self._span = terms.length - LAST_ORDERS
        self._dealt_until = FIRST_AT
        self._deal()

    @property
    def are_over(self) -> bool:
        return not self._parties

    def admit(self, clock: float) -> Party | None:
        """The next party, if it is due."""
        if not self._times or self._times[0] > clock:
            return None
        del self._times[0]
        party = self._parties.pop(0)
        if self._terms.is_endless and not self._parties:
            self._span *= ENDLESS_SQUEEZE
            self._deal()
        return party

    def _deal(self) -> None:
        waves = list(self._terms.waves)
        # Those whom the decorations draw join waves spread over the shift, but never the first.
        for extra in range(self._terms.perks.parties):
            waves[len(waves) - 1 - (2 * extra) % max(1, len(waves) - 1)] += 1
        count = sum(waves)
        seconds_a_party = self._span / max(1, count - waves[-1])
        for wave in waves:
            start = self._dealt_until + (self._dice.between(-JITTER, JITTER) if self._times else 0.0)
            self._times.extend(start + index * WITHIN_WAVE for index in range(wave))
            self._dealt_until += wave * seconds_a_party
        kinds = self._shuffled(self._terms.kinds, count)
        for kind, size in zip(kinds, self._shuffled(self._terms.sizes, count), strict=True):
            self._dealt += 1
            self._parties.append(Party(self._dealt, kind, self._dress(size)))

    def _shuffled(self, items: list[Item], count: int) -> list[Item]:
        deck = [items[index % len(items)] for index in range(count)]
        return [deck.pop(self._dice.below(len(deck))) for _ in range(count)]

    def _dress(self, size: int) -> list[Colour]:
        wardrobe = self._wardrobe
        # Every colour leads once before any leads again, so that no seed is without matches.
        if not self._leaders_colours:
            self._leaders_colours = self._shuffled(wardrobe, len(wardrobe))
        colours = [self._leaders_colours.pop()]
        for _ in range(size - 1):
            follows = self._dice.between(0.0, 1.0) < LIKE_THE_LEADER
            colours.append(colours[0] if follows else wardrobe[self._dice.below(len(wardrobe))])
        return colours
