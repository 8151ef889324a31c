"""One customer's stay, from the door to the drink."""

import math
from dataclasses import dataclass
from enum import Enum, auto


class Stage(Enum):
    WALKING_IN = auto()
    WAITING = auto()
    ORDERED = auto()
    BREWING = auto()
    READY = auto()
    SERVED = auto()
    WALKED_OUT = auto()


@dataclass
class Visit:
    customer: int
    """Counts from 1, in order of arrival."""
    species: str
    drink: str
    seat: int
    """Counts from 0."""
    stage: Stage = Stage.WALKING_IN
    leaves_at: float = math.inf
    """When patience runs out. It starts to run with the order."""
    name_key: str = ""
    """The row of text that names them, where their species does not. The rules never read it."""

    @property
    def is_present(self) -> bool:
        return self.stage not in (Stage.SERVED, Stage.WALKED_OUT)

    @property
    def has_open_order(self) -> bool:
        return self.stage in (Stage.ORDERED, Stage.BREWING, Stage.READY)
