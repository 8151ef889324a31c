"""The waitress, the cook and the guests."""

from godot import Node3D, Signal, Vector3, exposed, signal

from scripts.common.event import Event
from scripts.rush.rules.party import Party
from scripts.rush.setting import Setting


@exposed
class Troupe(Node3D):
    stepped: Signal[()] = signal()
    """The waitress put a foot down."""

    _setting: Setting

    def begin(self, setting: Setting) -> None:
        self._setting = setting

    def hear(self, event: Event) -> None:
        """Stages one event of the rules."""

    def place_of(self, party: Party) -> Vector3:
        """The middle of the party as it is drawn now, on the floor."""
        floor = self._setting.floor
        if party.table >= 0:
            return floor.tables()[party.table].global_position
        return floor.queue_places()[max(0, self._setting.shift.queue().index(party))].global_position

    def carry(self, party: Party, place: Vector3) -> None:
        """Lifts a queuing party, and dangles it over that place until it is put down or seated."""

    def put_down(self, party: Party) -> None:
        """It goes back to its place in the queue."""
