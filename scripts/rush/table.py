"""A square table with its chairs."""

from godot import Marker3D, Node3D, Vector3, exposed, onready

from scripts.common.bounce import reveal, reveal_first
from scripts.common.mistakes import Mistake, missing_parts
from scripts.rush.fixture import Fixture, markers_under
from scripts.rush.rules.party import Stage
from scripts.rush.rules.spots import Table
from scripts.rush.scenery.chair import DinerChair

PARTS = {"Chairs": "Node3D", "Dishes": "Node3D", "Cash": "Node3D"}
MOST_CHAIRS = 4
HEADROOM = 3.0
"""Metres above the floor that a seated party's hearts and bubble reach."""


@exposed(tool=True)
class DinerTable(Fixture):
    dishes = onready(Node3D, "Dishes")
    cash = onready(Node3D, "Cash")

    def __init__(self) -> None:
        super().__init__()
        self._shown_stage = Stage.GONE

    def find_mistakes(self) -> list[Mistake]:
        found = missing_parts(self, PARTS) + self.missing_stands()
        if not 2 <= len(self.chairs()) <= MOST_CHAIRS:
            found.append(Mistake(self, "It needs two to four of chair.tscn under Chairs."))
        return found

    def chairs(self) -> list[Marker3D]:
        """In order round the table. Each stands on the floor, and its +Z faces the table."""
        return markers_under(self, "Chairs")

    def landmarks(self) -> list[Vector3]:
        hearts = [self.global_position + Vector3(side, HEADROOM, -side) for side in [-0.5, 0.5]]
        return hearts + [stand.global_position for stand in markers_under(self, "Stands")]

    def is_behind(self, table: Table) -> bool:
        """Whether its party has moved on since it was last shown, as it does unannounced on sitting down."""
        return table.party is not None and table.party.stage is not self._shown_stage

    def show_table(self, table: Table) -> None:
        party = table.party
        self._shown_stage = Stage.GONE if party is None else party.stage
        for index, chair in enumerate(self.chairs()):
            if isinstance(chair, DinerChair):
                chair.show_chair(table.chairs[index])
                chair.show_guest_of(party if party is not None and index in party.chairs else None)
        reveal_first(self.dishes, table.loads)
        reveal(self.cash, table.bill > 0)
