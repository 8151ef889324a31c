"""All that a designer settles: the goods, the first board and the chapters."""

from dataclasses import dataclass, field

from scripts.merge.rules.goods import Chain, Generator


@dataclass(frozen=True)
class Task:
    id: str
    wants: list[str]
    stars: int = 1
    coins: int = 0


@dataclass(frozen=True)
class Renovation:
    id: str
    tasks: list[Task]
    styles: int = 1
    layouts: int = 1
    """More than one lets the player arrange this furniture."""
    gift: str = ""
    """A generator that is found on the way."""

    @property
    def cost(self) -> int:
        """Just what its tasks pay, so that stars can never run out."""
        return sum(task.stars for task in self.tasks)


@dataclass(frozen=True)
class Chapter:
    id: str
    renovations: list[Renovation]
    """In the order in which they are done."""


@dataclass(frozen=True)
class Terms:
    chains: list[Chain]
    generators: list[Generator]
    """The player starts with those that are no renovation's gift."""
    chapters: list[Chapter]
    first_board: list[str]
    """Rows, in the notation of `Board.lay_out`."""
    talks: list[str] = field(default_factory=list)
    """The chapters that open with dialogue, and the renovations that are followed by some."""
    level_taps: list[int] = field(default_factory=list)
    """The taps that bring a generator to level 2, to level 3 and so on."""
    rare_chance: float = 0.0
    free_slots: int = 3
    slot_prices: list[int] = field(default_factory=list)
