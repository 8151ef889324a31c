"""The diner's rule book: commands and elapsed time go in, state and events come out."""

from scripts.rush.rules import service
from scripts.rush.rules.arrivals import FIRST_AT, Arrivals
from scripts.rush.rules.comfort import Comfort, seconds_a_heart
from scripts.rush.rules.diner import Diner
from scripts.rush.rules.party import LOW_HEARTS, Party, Stage
from scripts.rush.rules.spots import Spot, Table
from scripts.rush.rules.terms import Terms
from scripts.rush.rules.waitress import MOST_TASKS, Load, Task, Ware
from scripts.rush.rules.ways import Walk

HEARTS_FOR_A_LIKED_SEAT = 1.0
ENDLESS_WALK_OUTS = 3
ENDLESS_DOUBLING = 240.0
"""Seconds into an endless shift at which hearts fall twice as fast."""


class Shift(Diner):
    def __init__(self, terms: Terms, seed: int) -> None:
        super().__init__(terms)
        self.clock = 0.0
        """Seconds of the shift that are used up. It falls behind `time` during a lesson."""
        self.is_over = False
        self.is_in_lesson = terms.is_lesson
        self._arrivals = Arrivals(terms, seed)
        self._tasks_given = 0

    # What there is to see

    @property
    def time_left(self) -> float:
        return max(0.0, self.terms.length - self.clock)

    @property
    def is_won(self) -> bool:
        return self.takings.cash >= self.terms.goal

    @property
    def is_tense(self) -> bool:
        """Whether someone is waiting on their last heart."""
        return any(party.is_waiting and party.patience <= LOW_HEARTS for party in self.parties)

    def can_seat(self, party: Party, table: Table) -> bool:
        return not self.is_over and party.stage is Stage.QUEUING and table.takes(party)

    # Commands

    def advance(self, seconds: float) -> None:
        """Lets time pass, a fraction of a second at once."""
        if self.is_over:
            return
        self.time += seconds
        self.clock = min(self.clock + seconds, FIRST_AT) if self.is_in_lesson else self.clock + seconds
        self._admit()
        for party in list(self.parties):
            self._pass_time(party, seconds)
        cooked = self.kitchen.cook(seconds)
        if cooked is not None:
            self.report("cooked", {"party": cooked.number, "table": cooked.table})
        service.work(self, seconds)
        if self.is_in_lesson and self.takings.served > 0 and self._is_tidy():
            self.is_in_lesson = False
        if self._is_closing_time():
            self.close()

    def seat(self, party: Party, table: Table, first_chair: int) -> bool:
        if not self.can_seat(party, table):
            return False
        placings = table.placings(party, first_chair)
        table.reserve(party, placings)
        party.move_on(Stage.WALKING)
        walk = Walk(self.terms.floor.podium, self.terms.timings.guest_speed)
        walk.ahead = self.ways.between(walk.place, table.stands)
        party.walk = walk
        comfort = self.comfort_at(table, party)
        party.cheer(HEARTS_FOR_A_LIKED_SEAT if comfort is Comfort.PLEASED else service.HEARTS_FOR_SERVICE)
        details = service.reward(self, "seat", self.terms.pay.seating, party)
        details.update({"chair": placings[0].chair, "comfort": comfort.name.lower()})
        self.report("seated", details)
        for placing in placings:
            if placing.run > 0:
                bonus = self.terms.pay.match * placing.run
                self.takings.matches += bonus
                self.report(
                    "matched",
                    {"table": table.number, "chair": placing.chair, "run": placing.run, "cash": bonus},
                )
        return True

    def send_to(self, spot: Spot) -> Task | None:
        """Adds a task, unless the list is full or already ends there. It is judged when its turn comes."""
        tasks = self.waitress.tasks
        is_repeat = bool(tasks) and tasks[-1].spot is spot and spot is not self.drinks
        if self.is_over or is_repeat or len(tasks) >= MOST_TASKS or not spot.stands:
            return None
        self._tasks_given += 1
        tasks.append(Task(self._tasks_given, spot))
        self._report_task("queued", tasks[-1])
        return tasks[-1]

    def cancel(self, task: Task) -> None:
        if not self.is_over and any(other is task for other in self.waitress.tasks):
            self.waitress.drop_task(task)
            self._report_task("cancelled", task)

    def close(self) -> None:
        """Ends the shift as it stands."""
        if self.is_over:
            return
        self.is_over = True
        takings = self.takings
        self.report(
            "ended",
            {
                "outcome": "won" if self.is_won else "lost",
                "score": takings.cash,
                "stars": self.terms.stars_for(takings.cash),
                "served": takings.served,
                "walk_outs": takings.walk_outs,
            },
        )

    # What follows from them

    def _admit(self) -> None:
        # The rest wait outside, and lose no hearts there.
        if len(self.queue()) >= self.terms.floor.queue_places:
            return
        party = self._arrivals.admit(self.clock)
        if party is not None:
            self.parties.append(party)
            self.report(
                "arrived",
                {
                    "party": party.number,
                    "kind": party.kind.id,
                    "colours": " ".join(each.value for each in party.colours),
                },
            )

    def _pass_time(self, party: Party, seconds: float) -> None:
        if party.is_waiting:
            self._try_patience(party, seconds)
        elif party.walk is not None:
            party.walk.go_on(seconds)
            if not party.walk.ahead:
                party.walk = None
                party.move_on(Stage.READING, party.kind.reading_seconds)
        else:
            party.seconds_left -= seconds
            if party.seconds_left <= 0.0 and party.stage is Stage.READING:
                party.move_on(Stage.ORDERING)
                self.report("called", {"party": party.number, "table": party.table})
            elif party.seconds_left <= 0.0:
                self._pay(party)

    def _try_patience(self, party: Party, seconds: float) -> None:
        if self.is_in_lesson:
            return
        before = party.patience
        haste = 1.0 + self.clock / ENDLESS_DOUBLING if self.terms.is_endless else 1.0
        party.patience -= haste * seconds / seconds_a_heart(party, self.tables, self.terms)
        if party.patience <= 0.0:
            self._walk_out(party)
        elif party.patience <= LOW_HEARTS < before:
            self.report("sighed", {"party": party.number})

    def _pay(self, party: Party) -> None:
        table = self.tables[party.table]
        table.bill = self.terms.pay.bill * party.size
        table.tip = party.kind.tip * party.size * party.hearts
        table.loads = party.kind.loads
        self.takings.served += 1
        self._see_out(party)
        self.report("paid", {"party": party.number, "table": party.table, "hearts": party.hearts})

    def _walk_out(self, party: Party) -> None:
        party.patience = 0.0
        self.kitchen.forget(party)
        self.waitress.loads = [
            Load(Ware.DISHES) if load.party is party else load for load in self.waitress.loads
        ]
        penalty = self.takings.add_walk_out(self.terms.pay.walk_out * party.size)
        self._see_out(party)
        self.report("left", {"party": party.number, "penalty": penalty})

    def _see_out(self, party: Party) -> None:
        party.move_on(Stage.GONE)
        self.parties.remove(party)
        if party.table >= 0:
            self.tables[party.table].party = None

    def _is_tidy(self) -> bool:
        return (
            not self.parties
            and not self.waitress.holds(Ware.DISHES)
            and all(table.is_free for table in self.tables)
        )

    def _is_closing_time(self) -> bool:
        if self.terms.is_endless:
            return self.takings.walk_outs >= ENDLESS_WALK_OUTS
        return self.clock >= self.terms.length or (self._arrivals.are_over and self._is_tidy())

    def _report_task(self, name: str, task: Task) -> None:
        details = service.place_of(task.spot)
        details["task"] = task.number
        self.report(name, details)
