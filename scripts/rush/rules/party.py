"""Guests who come, sit and leave together."""

import math
from enum import Enum, auto

from scripts.rush.rules.terms import Colour, Kind
from scripts.rush.rules.ways import Walk

MOST_HEARTS = 5.0
FIRST_HEARTS = 3.5
LOW_HEARTS = 1.0


class Stage(Enum):
    QUEUING = auto()
    WALKING = auto()
    READING = auto()
    ORDERING = auto()
    """Hands are up."""
    HUNGRY = auto()
    EATING = auto()
    GONE = auto()


WAITS = [Stage.QUEUING, Stage.ORDERING, Stage.HUNGRY]


class Party:
    def __init__(self, number: int, kind: Kind, colours: list[Colour]) -> None:
        self.number = number
        self.kind = kind
        self.colours = colours
        """One for each guest, the leader's first."""
        self.stage = Stage.QUEUING
        self.is_waiting = True
        self.patience = FIRST_HEARTS
        """In hearts, with the fraction of the one that is running out."""
        self.table = -1
        self.chairs: list[int] = []
        """Each guest's, once they have a table."""
        self.walk: Walk | None = None
        self.seconds_left = 0.0
        """Of reading or eating."""
        self.has_drinks = False

    @property
    def size(self) -> int:
        return len(self.colours)

    @property
    def hearts(self) -> int:
        return math.ceil(self.patience)

    def move_on(self, stage: Stage, seconds: float = 0.0) -> None:
        self.stage = stage
        self.is_waiting = stage in WAITS
        self.seconds_left = seconds

    def cheer(self, hearts: float) -> None:
        self.patience = min(MOST_HEARTS, self.patience + hearts)
