"""The waitress: where she is, what she carries, and the tasks that she has been given."""

from dataclasses import dataclass
from enum import Enum, auto

from scripts.rush.rules.party import Party
from scripts.rush.rules.spots import Spot
from scripts.rush.rules.ways import Walk

PAWS = 2
MOST_TASKS = 8


class Ware(Enum):
    MEAL = auto()
    DISHES = auto()
    DRINKS = auto()


@dataclass
class Load:
    ware: Ware
    party: Party | None = None
    """Whose meal it is."""


@dataclass
class Task:
    number: int
    spot: Spot
    is_begun: bool = False


class Waitress:
    def __init__(self, walk: Walk) -> None:
        self.walk = walk
        self.loads: list[Load] = []
        self.tasks: list[Task] = []
        self.busy_seconds = 0.0

    @property
    def free_paws(self) -> int:
        return PAWS - len(self.loads)

    def holds(self, ware: Ware, party: Party | None = None) -> bool:
        return any(load.ware is ware and load.party is party for load in self.loads)

    def put_down(self, ware: Ware, party: Party | None = None) -> None:
        for index, load in enumerate(self.loads):
            if load.ware is ware and load.party is party:
                del self.loads[index]
                return

    def drop_task(self, task: Task) -> None:
        self.tasks = [other for other in self.tasks if other is not task]
        if task.is_begun:
            self.walk.ahead = []
