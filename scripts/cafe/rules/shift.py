"""The cafe's rule book: commands and elapsed time go in, state and events come out."""

import math
from enum import Enum, auto

from scripts.cafe.rules.takings import Takings, delivery_points, delivery_satisfaction
from scripts.cafe.rules.terms import CLEANING_POINTS, EARLIEST_FIRST_ARRIVAL, LATEST_FIRST_ARRIVAL, Terms
from scripts.cafe.rules.visit import Stage, Visit
from scripts.common.dice import Dice
from scripts.common.event import Event

SPECIES = ["dog", "cat"]


class Job(Enum):
    """Something that the cat can do at a table or at the bar."""

    TAKE_ORDER = auto()
    START_DRINK = auto()
    FINISH_DRINK = auto()
    DELIVER = auto()
    CLEAN = auto()


class Refusal(Enum):
    """Why there is nothing to do there."""

    CLOSED = auto()
    EMPTY_TABLE = auto()
    NOT_SEATED = auto()
    PAWS_FULL = auto()
    NOT_MADE = auto()
    WRONG_CUSTOMER = auto()
    NO_ORDER = auto()
    ALREADY_MADE = auto()


class Shift:
    def __init__(self, terms: Terms, seed: int) -> None:
        self.terms = terms
        self.time = 0.0
        self.is_over = False
        self.takings = Takings(terms.starting_money)
        self.visits: list[Visit] = []
        self.dirty_seats: list[int] = []
        self._inside: list[Visit] = []
        """Kept apart from `visits`, so that a tick costs no more after many customers."""
        self._events: list[Event] = []
        self._dice = Dice(seed)
        self._next_arrival = self._dice.between(EARLIEST_FIRST_ARRIVAL, LATEST_FIRST_ARRIVAL)

    # What there is to see

    @property
    def time_left(self) -> float:
        return self.terms.length - self.time

    @property
    def is_won(self) -> bool:
        return self.takings.served >= self.terms.goal

    def present(self) -> list[Visit]:
        """The customers in the cafe, in order of arrival."""
        return [visit for visit in self._inside if visit.is_present]

    def visit_of(self, customer: int) -> Visit:
        return self.visits[customer - 1]

    def visit_at(self, seat: int) -> Visit | None:
        for visit in self._inside:
            if visit.is_present and visit.seat == seat:
                return visit
        return None

    def held_order(self) -> Visit | None:
        """The one order in the cat's paws."""
        for visit in self._inside:
            if visit.has_open_order:
                return visit
        return None

    def patience_left(self, visit: Visit) -> float:
        return min(self.terms.patience, visit.leaves_at - self.time)

    def job_at_table(self, seat: int) -> Job | Refusal:
        if self.is_over:
            return Refusal.CLOSED
        if seat in self.dirty_seats:
            return Job.CLEAN
        visit = self.visit_at(seat)
        if visit is None:
            return Refusal.EMPTY_TABLE
        if visit.stage is Stage.WALKING_IN:
            return Refusal.NOT_SEATED
        held = self.held_order()
        if held is None:
            return Job.TAKE_ORDER
        if held is visit:
            return Job.DELIVER if held.stage is Stage.READY else Refusal.NOT_MADE
        return Refusal.WRONG_CUSTOMER if held.stage is Stage.READY else Refusal.PAWS_FULL

    def job_at_bar(self) -> Job | Refusal:
        if self.is_over:
            return Refusal.CLOSED
        held = self.held_order()
        if held is None:
            return Refusal.NO_ORDER
        if held.stage is Stage.READY:
            return Refusal.ALREADY_MADE
        return Job.START_DRINK if held.stage is Stage.ORDERED else Job.FINISH_DRINK

    def take_events(self) -> list[Event]:
        """What has happened since the last call."""
        events = self._events
        self._events = []
        return events

    # Commands

    def advance(self, seconds: float) -> None:
        """Lets time pass. Each thing happens at its own moment, however long the step."""
        until = self.time + seconds
        while not self.is_over:
            held = self.held_order()
            walk_out = math.inf if held is None else held.leaves_at
            arrival = max(self.time, self._next_arrival) if self._has_room() else math.inf
            moment = min(self.terms.length, walk_out, arrival)
            if moment > until:
                self.time = until
                return
            self.time = moment
            if moment == self.terms.length:
                self.close()
            elif held is not None and moment == walk_out:
                self._walk_out(held)
            else:
                self._admit()

    def sit_down(self, customer: int) -> None:
        """The customer has reached their chair."""
        visit = self.visit_of(customer)
        if not self.is_over and visit.stage is Stage.WALKING_IN:
            self._move_on(visit, Stage.WAITING, "seated")

    def work_at_table(self, seat: int) -> Job | Refusal:
        """Takes the order, delivers it or cleans, whichever the table needs."""
        job = self.job_at_table(seat)
        visit = self.visit_at(seat)
        if job is Job.CLEAN:
            self._clean(seat)
        elif visit is not None and job is Job.TAKE_ORDER:
            visit.leaves_at = self.time + self.terms.patience
            self._move_on(visit, Stage.ORDERED, "ordered")
        elif visit is not None and job is Job.DELIVER:
            self._deliver(visit)
        return job

    def work_at_bar(self) -> Job | Refusal:
        """Starts the held order's drink, or finishes it."""
        job = self.job_at_bar()
        held = self.held_order()
        if held is not None and job is Job.START_DRINK:
            self._move_on(held, Stage.BREWING, "brew_started")
        elif held is not None and job is Job.FINISH_DRINK:
            self._move_on(held, Stage.READY, "brew_done")
        return job

    def close(self) -> None:
        """Ends the shift as it stands."""
        if self.is_over:
            return
        self.is_over = True
        self._report(
            "ended",
            {
                "outcome": "won" if self.is_won else "lost",
                "score": self.takings.score,
                "served": self.takings.served,
                "sales": self.takings.sales,
                "satisfaction": self.takings.satisfaction,
            },
        )

    # What follows from them

    def _free_seats(self) -> list[int]:
        seats = range(self.terms.seats)
        return [seat for seat in seats if seat not in self.dirty_seats and self.visit_at(seat) is None]

    def _has_room(self) -> bool:
        still_needed = self.terms.goal - self.takings.served
        wanted = len(self.present()) < min(self.terms.most_present, still_needed)
        return wanted and len(self._free_seats()) > 0

    def _admit(self) -> None:
        seats = self._free_seats()
        drinks = list(self.terms.prices)
        drink = drinks[self._dice.below(len(drinks))]
        seat = seats[self._dice.below(len(seats))]
        species = SPECIES[len(self.visits) % len(SPECIES)]
        customer = len(self.visits) + 1
        visit = Visit(customer, species, drink, seat)
        self.visits.append(visit)
        self._inside = [*self.present(), visit]
        self._next_arrival = self.time + self._dice.between(self.terms.shortest_gap, self.terms.longest_gap)
        self._report("arrived", {"customer": customer, "species": species, "drink": drink, "seat": seat})

    def _deliver(self, visit: Visit) -> None:
        price = self.terms.prices[visit.drink]
        patience_left = self.patience_left(visit)
        visit.stage = Stage.SERVED
        self.takings.add_sale(price, patience_left)
        self.dirty_seats.append(visit.seat)
        self._report(
            "delivered",
            {
                "customer": visit.customer,
                "price": price,
                "points": delivery_points(patience_left),
                "satisfaction": delivery_satisfaction(patience_left),
            },
        )
        if self.is_won:
            self.close()

    def _clean(self, seat: int) -> None:
        self.dirty_seats.remove(seat)
        self.takings.add_cleaning()
        self._report("cleaned", {"seat": seat, "points": CLEANING_POINTS})

    def _walk_out(self, visit: Visit) -> None:
        self.takings.add_walk_out()
        self._move_on(visit, Stage.WALKED_OUT, "left")

    def _move_on(self, visit: Visit, stage: Stage, event_name: str) -> None:
        visit.stage = stage
        self._report(event_name, {"customer": visit.customer})

    def _report(self, name: str, details: dict[str, int | float | str]) -> None:
        self._events.append(Event(self.time, name, details))
