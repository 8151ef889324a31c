"""Everything in the room at one moment, and what there is to do at each spot."""

from enum import Enum, auto

from scripts.common.event import Event
from scripts.rush.rules.comfort import Comfort, comfort_at
from scripts.rush.rules.kitchen import Kitchen
from scripts.rush.rules.party import Party, Stage
from scripts.rush.rules.spots import Spot, Table
from scripts.rush.rules.takings import Takings
from scripts.rush.rules.terms import Terms
from scripts.rush.rules.waitress import Waitress, Ware
from scripts.rush.rules.ways import Walk


class Job(Enum):
    TAKE_ORDER = auto()
    SEND_TICKETS = auto()
    FETCH_MEALS = auto()
    DELIVER = auto()
    CLEAR = auto()
    EMPTY_PAWS = auto()
    FETCH_DRINKS = auto()
    SERVE_DRINKS = auto()


class Snag(Enum):
    """Why there is nothing to do at a spot."""

    NOT_YET = auto()
    """There soon will be, without the waitress's help."""
    PAWS_FULL = auto()
    NO_MEAL = auto()
    NOTHING = auto()


class Diner:
    def __init__(self, terms: Terms) -> None:
        floor = terms.floor
        self.terms = terms
        self.time = 0.0
        self.ways = floor.ways
        self.tables = [Table(number, plan) for number, plan in enumerate(floor.tables)]
        self.wheel = Spot("wheel", floor.wheel)
        self.hatch = Spot("hatch", floor.hatch)
        self.bin = Spot("bin", floor.bin)
        self.drinks = Spot("drinks", floor.drinks)
        self.parties: list[Party] = []
        """Those in the room, in order of arrival."""
        self.kitchen = Kitchen(terms.timings.cooking_seconds / terms.perks.cooking)
        self.waitress = Waitress(Walk(floor.start, terms.timings.waitress_speed * terms.perks.walking))
        self.takings = Takings()
        self._events: list[Event] = []

    def queue(self) -> list[Party]:
        return [party for party in self.parties if party.stage is Stage.QUEUING]

    def spots(self) -> list[Spot]:
        spots: list[Spot] = [*self.tables, self.wheel, self.hatch, self.bin]
        return [*spots, self.drinks] if self.drinks.stands else spots

    def comfort_at(self, table: Table, party: Party) -> Comfort:
        return comfort_at(table, party, self.tables, self.terms)

    def job_at(self, spot: Spot) -> Job | Snag:
        if isinstance(spot, Table):
            return self._job_at_table(spot)
        if spot is self.wheel:
            return Job.SEND_TICKETS if self.kitchen.wheel else Snag.NOTHING
        if spot is self.bin:
            has_waste = self.waitress.holds(Ware.DISHES) or self.waitress.holds(Ware.DRINKS)
            return Job.EMPTY_PAWS if has_waste else Snag.NOTHING
        if spot is self.hatch and not self.kitchen.hatch and not self.kitchen.stove:
            return Snag.NOTHING
        if self.waitress.free_paws == 0:
            return Snag.PAWS_FULL
        if spot is self.hatch:
            return Job.FETCH_MEALS if self.kitchen.hatch else Snag.NOT_YET
        return Job.FETCH_DRINKS

    def report(self, name: str, details: dict[str, int | float | str]) -> None:
        self._events.append(Event(self.time, name, details))

    def take_events(self) -> list[Event]:
        """What has happened since the last call."""
        events = self._events
        self._events = []
        return events

    def _job_at_table(self, table: Table) -> Job | Snag:
        party = table.party
        if party is None:
            if table.loads == 0:
                return Snag.NOTHING
            return Job.CLEAR if table.loads <= self.waitress.free_paws else Snag.PAWS_FULL
        if party.stage is Stage.ORDERING:
            return Job.TAKE_ORDER
        if self.waitress.holds(Ware.MEAL, party):
            return Job.DELIVER
        if party.stage is not Stage.WALKING and not party.has_drinks and self.waitress.holds(Ware.DRINKS):
            return Job.SERVE_DRINKS
        return Snag.NO_MEAL if party.stage is Stage.HUNGRY else Snag.NOT_YET
