from dataclasses import dataclass, field
from enum import Enum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from town.shops import Bakery

print("base loads first")
RATE = 2
NAMES = ["a", "b"]
opened = 0


class Day(Enum):
    MONDAY = 1


@dataclass
class Sign:
    text: str = "open"
    tags: list[str] = field(default_factory=list)


class Shop:
    def __init__(self, title: str = "shop", floors: int = 1) -> None:
        global opened
        opened += 1
        self.title = title * floors
        self.rival: Bakery | None = None

    def price(self, base: int) -> float:
        return base * RATE


def describe(day: Day = Day.MONDAY, loud: bool = False) -> str:
    return day.name if loud else "quiet"
