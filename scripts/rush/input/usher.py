"""The commands that every device shares, and the party that the player has in hand."""

from godot import Node, Signal, Vector3, exposed, signal

from scripts.common.event import Event
from scripts.common.input.haptics import Haptics
from scripts.common.text import say
from scripts.rush.rules.diner import Job
from scripts.rush.rules.party import Party, Stage
from scripts.rush.rules.shift import Shift
from scripts.rush.rules.spots import Spot, Table
from scripts.rush.rules.waitress import MOST_TASKS
from scripts.rush.troupe import Troupe

SKIPS = {
    "table paws_full": "RUSH_SKIP_PAWS_FULL",
    "table no_meal": "RUSH_SKIP_NO_MEAL",
    "table not_yet": "RUSH_SKIP_NOT_READY",
    "table nothing": "RUSH_SKIP_EMPTY_TABLE",
    "wheel nothing": "RUSH_SKIP_NO_TICKETS",
    "hatch paws_full": "RUSH_SKIP_PAWS_FULL",
    "hatch not_yet": "RUSH_SKIP_COOKING",
    "hatch nothing": "RUSH_SKIP_NO_COOKING",
    "bin nothing": "RUSH_SKIP_NO_DISHES",
    "drinks paws_full": "RUSH_SKIP_PAWS_FULL",
}
"""What the player is told, by a skipped task's spot and reason."""


@exposed
class Usher(Node):
    lifted: Signal[()] = signal()
    refused: Signal[str] = signal()

    shift: Shift
    _troupe: Troupe
    _haptics: Haptics

    def __init__(self) -> None:
        super().__init__()
        self.party: Party | None = None
        """The one in hand."""
        self.table: Table | None = None
        """Where it would be dropped."""
        self.chair = 0
        """Its leader's, at that table."""
        self._is_carried = False

    def move_in(self, troupe: Troupe, haptics: Haptics) -> None:
        self._troupe = troupe
        self._haptics = haptics

    def hear(self, event: Event) -> None:
        if self.party is not None and self.party.stage is not Stage.QUEUING:
            self._empty_hand()
        if event.name == "skipped":
            self._refuse(SKIPS[f"{event.details['spot']} {event.details['reason']}"])
        elif event.name in ("delivered", "cleared"):
            self._haptics.confirm()

    def tables_for(self, party: Party) -> list[Table]:
        return [table for table in self.shift.tables if table.takes(party)]

    def is_wanted(self, target: Spot | Party) -> bool:
        """Whether pressing it would get something done now that is not already on her list."""
        if self.party is not None:
            return isinstance(target, Table) and target.takes(self.party)
        if isinstance(target, Party):
            return any(table.takes(target) for table in self.shift.tables)
        is_listed = any(task.spot is target for task in self.shift.waitress.tasks)
        return not is_listed and isinstance(self.shift.job_at(target), Job)

    def choose(self, party: Party) -> bool:
        """Picks the party up if it has somewhere to go."""
        if not self.tables_for(party):
            self._refuse("RUSH_SEAT_NO_TABLE", {"guests": str(party.size)})
            return False
        self.pick_up(party)
        return True

    def pick_up(self, party: Party) -> None:
        if party is not self.party:
            self.put_back()
            self.party = party
            self.lifted.emit()

    def carry_to(self, place: Vector3) -> None:
        if self.party is not None:
            self._is_carried = True
            self._troupe.carry(self.party, place)

    def hold_over(self, table: Table | None, chair: int) -> None:
        self.table = table
        self.chair = 0 if table is None else chair % len(table.chairs)

    def drop(self) -> bool:
        """Seats the party, or says why not and keeps it in hand."""
        party, table = self.party, self.table
        if party is None:
            return False
        if table is None:
            self._refuse("RUSH_SEAT_MISSED")
        elif self.shift.seat(party, table, self.chair):
            self._haptics.confirm()
            self._empty_hand()
        elif party.size > len(table.chairs):
            self._refuse("RUSH_SEAT_TOO_SMALL", {"guests": str(party.size)})
        else:
            self._refuse("RUSH_SEAT_DIRTY" if table.party is None else "RUSH_SEAT_TAKEN")
        return party.stage is not Stage.QUEUING

    def put_back(self) -> None:
        if self.party is not None and self._is_carried:
            self._troupe.put_down(self.party)
        self._empty_hand()

    def send_to(self, spot: Spot) -> None:
        if self.shift.send_to(spot) is None and len(self.shift.waitress.tasks) >= MOST_TASKS:
            self._refuse("RUSH_TASKS_FULL")

    def undo(self) -> None:
        """Puts the party back, or else cancels the last task."""
        if self.party is not None:
            self.put_back()
        elif self.shift.waitress.tasks:
            self.shift.cancel(self.shift.waitress.tasks[-1])

    def _empty_hand(self) -> None:
        self.party = None
        self.table = None
        self._is_carried = False

    def _refuse(self, key: str, values: dict[str, str] | None = None) -> None:
        self._haptics.refuse()
        self.refused.emit(say(key, values))
