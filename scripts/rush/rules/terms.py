"""Everything that a shift is played by. Levels, floors and upgrades fill these in from the editor."""

from dataclasses import dataclass
from enum import StrEnum

from scripts.rush.rules.ways import Point, Ways


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"
    YELLOW = "yellow"


class Liking(StrEnum):
    """Where a kind of guest likes to sit."""

    ANYWHERE = "anywhere"
    WINDOW = "window"
    QUIET = "quiet"


@dataclass(frozen=True)
class Kind:
    """A kind of guest. Patience is the seconds that one heart lasts."""

    id: str
    queue_patience: float
    table_patience: float
    reading_seconds: float
    eating_seconds: float
    tip: int
    """Won from each guest for each heart."""
    liking: Liking = Liking.ANYWHERE
    is_noisy: bool = False
    loads: int = 1
    """How many paws their dirty dishes fill."""


@dataclass(frozen=True)
class TablePlan:
    centre: Point
    chairs: int
    stands: list[Point]
    """Where the waitress can work at it."""
    is_by_window: bool = False
    is_by_noise: bool = False


@dataclass(frozen=True)
class FloorPlan:
    """The room as it stands in one shift. Each list of points is where the waitress can work there."""

    ways: Ways
    tables: list[TablePlan]
    start: Point
    podium: Point
    wheel: list[Point]
    hatch: list[Point]
    bin: list[Point]
    drinks: list[Point]
    """Empty without a drinks stand."""
    queue_places: int = 4


@dataclass(frozen=True)
class Perks:
    """What the upgrades add up to."""

    parties: int = 0
    """Drawn in on top of the level's own."""
    queue_patience: float = 1.0
    table_patience: float = 1.0
    walking: float = 1.0
    cooking: float = 1.0
    has_blinds: bool = False


@dataclass(frozen=True)
class Pay:
    """In won. The first five are multiplied by the chain."""

    seating: int = 400
    order: int = 500
    delivery: int = 600
    clearing: int = 600
    drink: int = 500
    bill: int = 800
    """From each guest."""
    match: int = 1200
    """For a guest in a chair of their colour, times that chair's run of matches."""
    walk_out: int = 1000
    """Lost for each guest who leaves angry."""


@dataclass(frozen=True)
class Timings:
    waitress_speed: float = 4.2
    guest_speed: float = 4.0
    work_seconds: float = 0.25
    cooking_seconds: float = 3.5


@dataclass(frozen=True)
class Terms:
    floor: FloorPlan
    perks: Perks
    pay: Pay
    timings: Timings
    length: float
    goal: int
    expert_goal: int
    waves: list[int]
    """How many parties come together, wave by wave."""
    kinds: list[Kind]
    sizes: list[int]
    """Like `kinds`, dealt out in turn and then shuffled, so that every seed brings the same crowd."""
    colours: int = 3
    queue_patience: float = 1.0
    has_glare: bool = False
    """The low sun tries the patience of those by a window, unless there are blinds."""
    is_lesson: bool = False
    """The clock and all hearts stand still until the first party has been seen right through."""
    is_endless: bool = False
    """The waves repeat, ever closer and less patient, until too many parties have left angry."""

    def stars_for(self, cash: int) -> int:
        return stars_for(cash, self.goal, self.expert_goal)


def star_marks(goal: int, expert_goal: int) -> list[int]:
    """One star for the goal, three for the expert goal, and two half way between."""
    return [goal, (goal + expert_goal) // 2, expert_goal]


def stars_for(cash: int, goal: int, expert_goal: int) -> int:
    return len([mark for mark in star_marks(goal, expert_goal) if cash >= mark])
