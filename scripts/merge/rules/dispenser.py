"""What the generators drop. They never run out, and they improve with use."""

from scripts.common.dice import WORD, Dice
from scripts.merge.rules.goods import Chain, Goods
from scripts.merge.rules.story import Story
from scripts.merge.rules.terms import Terms

WANTED_WEIGHT = 6
"""A chain that an open task asks for is this much likelier than another."""
STEP_UP_CHANCE = 0.3
"""That a drop is one level higher: tried once for each level that the generator has gained."""


class Dispenser:
    def __init__(self, terms: Terms, goods: Goods, seed: int) -> None:
        self.seed = seed & WORD
        self.taps: dict[str, int] = {}
        self._terms = terms
        self._goods = goods

    def level_of(self, generator: str) -> int:
        return 1 + len([needed for needed in self._terms.level_taps if self.taps.get(generator, 0) >= needed])

    def share_to_next_level(self, generator: str) -> float:
        """1 at the top level."""
        steps, level = [0, *self._terms.level_taps], self.level_of(generator)
        if level == len(steps):
            return 1.0
        return (self.taps.get(generator, 0) - steps[level - 1]) / (steps[level] - steps[level - 1])

    def drop(self, generator: str, story: Story) -> str:
        # Dice of its own for each drop, so that a saved game goes on just as it would have.
        dice = Dice(((sum(self.taps.values()) & 0xFFFFFF) << 32) | self.seed)
        gained = self.level_of(generator) - 1
        self.taps[generator] = self.taps.get(generator, 0) + 1
        rare = [chain for chain in self._goods.chains if chain.is_rare]
        if rare and story.styles and dice.between(0.0, 1.0) < self._terms.rare_chance:
            return rare[dice.below(len(rare))].items[0]
        hat = self._hat_of(generator, story)
        items = hat[dice.below(len(hat))].items
        steps = len([True for _ in range(gained) if dice.between(0.0, 1.0) < STEP_UP_CHANCE])
        return items[min(steps, len(items) - 1)]

    def _hat_of(self, generator: str, story: Story) -> list[Chain]:
        """A chain stays out until a task has asked for it, so that a newcomer's board is simple."""
        names, met = self._goods.generator(generator).chains, story.chains_met()
        wanted = [self._goods.chain_of(item).id for task in story.open_tasks() for item in task.wants]
        hat: list[Chain] = []
        for name in [each for each in names if each in met] or names[:1]:
            hat += [self._goods.chain(name)] * (WANTED_WEIGHT if name in wanted else 1)
        return hat
