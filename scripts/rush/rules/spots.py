"""The places where the waitress works: tables with their chairs, and the fixtures."""

from dataclasses import dataclass

from scripts.rush.rules.party import Party
from scripts.rush.rules.terms import Colour, TablePlan
from scripts.rush.rules.ways import Point

LONGEST_RUN = 4


class Spot:
    def __init__(self, name: str, stands: list[Point]) -> None:
        self.name = name
        """`table`, `wheel`, `hatch`, `bin` or `drinks`."""
        self.stands = stands


class Chair:
    def __init__(self) -> None:
        self.colour: Colour | None = None
        self.run = 0
        """How many matches in a row it has had."""

    def run_with(self, colour: Colour) -> int:
        return min(self.run + 1, LONGEST_RUN) if colour is self.colour else 0


@dataclass(frozen=True)
class Placing:
    chair: int
    colour: Colour
    run: int
    """What the match bonus is multiplied by: 0 for no match."""


class Table(Spot):
    def __init__(self, number: int, plan: TablePlan) -> None:
        super().__init__("table", plan.stands)
        self.number = number
        self.plan = plan
        self.chairs = [Chair() for _ in range(plan.chairs)]
        self.party: Party | None = None
        self.bill = 0
        self.tip = 0
        self.loads = 0
        """Of dirty dishes."""

    @property
    def is_free(self) -> bool:
        return self.party is None and self.loads == 0

    def takes(self, party: Party) -> bool:
        return self.is_free and party.size <= len(self.chairs)

    def placings(self, party: Party, first_chair: int) -> list[Placing]:
        """The leader takes that chair, and the others follow round the table."""
        placings: list[Placing] = []
        for guest, colour in enumerate(party.colours):
            chair = (first_chair + guest) % len(self.chairs)
            placings.append(Placing(chair, colour, self.chairs[chair].run_with(colour)))
        return placings

    def reserve(self, party: Party, placings: list[Placing]) -> None:
        self.party = party
        party.table = self.number
        party.chairs = [placing.chair for placing in placings]
        for placing in placings:
            self.chairs[placing.chair].colour = placing.colour
            self.chairs[placing.chair].run = placing.run
