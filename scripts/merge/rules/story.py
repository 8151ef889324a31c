"""How far the player has come: the tasks handed in, the renovations done and the dialogue heard."""

from scripts.common.dice import Dice
from scripts.merge.rules.goods import Goods
from scripts.merge.rules.terms import Chapter, Renovation, Task, Terms

OPEN_TASKS = 3
ORDER = "order"
"""The id of each guest's order, which is all the work there is once the story is over."""
ORDER_COINS = 3
"""Times what its items would sell for."""


class Story:
    def __init__(self, terms: Terms, goods: Goods) -> None:
        self.stars = 0
        self.handed_in: list[str] = []
        self.styles: dict[str, int] = {}
        """Of the renovations that are done."""
        self.layouts: dict[str, int] = {}
        self.heard: list[str] = []
        self.orders_served = 0
        self.renovations = [each for chapter in terms.chapters for each in chapter.renovations]
        self._terms = terms
        self._goods = goods

    @property
    def chapters_done(self) -> int:
        chapters = self._terms.chapters
        return next((index for index, each in enumerate(chapters) if not self._is_done(each)), len(chapters))

    @property
    def is_over(self) -> bool:
        return self.chapters_done == len(self._terms.chapters)

    @property
    def chapter_number(self) -> int:
        """From 1. It stays at the last."""
        return min(self.chapters_done + 1, len(self._terms.chapters))

    @property
    def chapter(self) -> Chapter:
        return self._terms.chapters[self.chapter_number - 1]

    @property
    def next_renovation(self) -> Renovation | None:
        return next((each for each in self.chapter.renovations if each.id not in self.styles), None)

    @property
    def talk_due(self) -> str:
        """The id of the dialogue to show, if any."""
        return self._talk_due_in(self.chapter)

    def renovation(self, name: str) -> Renovation | None:
        return next((each for each in self.renovations if each.id == name), None)

    def generators(self) -> list[str]:
        """Those that the player has."""
        to_come = [each.gift for each in self.renovations if each.id not in self.styles]
        return [generator.id for generator in self._goods.generators if generator.id not in to_come]

    def open_tasks(self) -> list[Task]:
        """The next renovation's. None are left once it can be paid for."""
        if self.is_over:
            return [self._order()]
        renovation = self.next_renovation
        tasks = [] if renovation is None else renovation.tasks
        return [task for task in tasks if task.id not in self.handed_in][:OPEN_TASKS]

    def chains_met(self) -> set[str]:
        """Those that a task has asked for so far."""
        tasks = [task for each in self.renovations for task in each.tasks if task.id in self.handed_in]
        return {self._goods.chain_of(item).id for task in tasks + self.open_tasks() for item in task.wants}

    def can_afford(self, renovation: Renovation) -> bool:
        """With all its tasks in, it is paid for even if a designer has raised the cost since."""
        return self.stars >= renovation.cost or all(task.id in self.handed_in for task in renovation.tasks)

    def hand_in(self, task: Task) -> None:
        self.stars += task.stars
        if task.id == ORDER:
            self.orders_served += 1
        else:
            self.handed_in.append(task.id)

    def fix(self, renovation: Renovation, style: int) -> None:
        self.stars = max(self.stars - renovation.cost, 0)
        self.styles[renovation.id] = style

    def skip_to(self, chapter_number: int) -> None:
        for chapter in self._terms.chapters[: chapter_number - 1]:
            self.heard.append(chapter.id)
            for renovation in chapter.renovations:
                self.handed_in += [task.id for task in renovation.tasks]
                self.styles[renovation.id] = 0
                self.heard.append(renovation.id)

    def _is_done(self, chapter: Chapter) -> bool:
        return all(each.id in self.styles for each in chapter.renovations) and not self._talk_due_in(chapter)

    def _talk_due_in(self, chapter: Chapter) -> str:
        reached = [chapter.id] + [each.id for each in chapter.renovations if each.id in self.styles]
        return next((name for name in reached if name in self._terms.talks and name not in self.heard), "")

    def _order(self) -> Task:
        dice = Dice(self.orders_served)
        menu = [item for chain in self._goods.chains if not chain.is_rare for item in chain.items[2:5]]
        wants = [menu.pop(dice.below(len(menu))) for _ in range(2)]
        return Task(ORDER, wants, 0, ORDER_COINS * sum(self._goods.worth_of(item) for item in wants))
