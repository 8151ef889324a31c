"""A floor plan as an artist left it. It tells the rules where everything is."""

from godot import Marker3D, Node3D, Rect2, export, exposed, onready

from scripts.rush.fixture import Fixture, markers_under, point_of
from scripts.rush.rules.spots import Spot, Table
from scripts.rush.rules.terms import FloorPlan, TablePlan
from scripts.rush.rules.ways import Box, Point, Ways
from scripts.rush.table import DinerTable

NEARBY = 2.4
"""Metres from a table's centre within which a window or a noise counts."""


@exposed(tool=True)
class DinerFloor(Node3D):
    """Tables take their numbers from their order in the scene tree."""

    walkable = export(Rect2, default=Rect2(-5.0, -3.3, 10.0, 8.1))
    """The part of the floor, in X and Z, that a walker's feet may be on."""

    door = onready(Marker3D, "%Door")
    cook_spot = onready(Marker3D, "%CookSpot")

    def furnish(self, level: int, ranks: dict[str, int]) -> None:
        """Takes out what that level and those upgrades lack. Called before it enters the tree."""
        for fixture in reversed(self._fixtures()):
            if not fixture.is_present(level, ranks):
                fixture.free()

    def tables(self) -> list[DinerTable]:
        return [fixture for fixture in self._fixtures() if isinstance(fixture, DinerTable)]

    def queue_places(self) -> list[Marker3D]:
        """One for each party, from the podium back to the door."""
        return markers_under(self, "%Queue")

    def fixture_of(self, spot: Spot) -> Fixture:
        if isinstance(spot, Table):
            return self.tables()[spot.number]
        fixture = self.get_node(f"%{spot.name.capitalize()}")
        assert isinstance(fixture, Fixture)
        return fixture

    def plan(self) -> FloorPlan:
        area = self.walkable
        furniture = [fixture.box() for fixture in self._fixtures() if fixture.footprint.x > 0.0]
        return FloorPlan(
            ways=Ways(Box(area.position.x, area.position.y, area.end.x, area.end.y), furniture),
            tables=[self._plan_of(table) for table in self.tables()],
            start=self._stands("%WaitressStart")[0],
            podium=self._stands("%Podium")[0],
            wheel=self._stands("%Wheel"),
            hatch=self._stands("%Hatch"),
            bin=self._stands("%Bin"),
            drinks=self._stands("%Drinks"),
            queue_places=len(self.queue_places()),
        )

    def _fixtures(self) -> list[Fixture]:
        return [node for node in self.find_children("*", "Node3D", True, False) if isinstance(node, Fixture)]

    def _stands(self, path: str) -> list[Point]:
        node = self.get_node_or_null(path)
        if isinstance(node, Fixture):
            return node.stands()
        return [point_of(node.global_position)] if isinstance(node, Marker3D) else []

    def _plan_of(self, table: DinerTable) -> TablePlan:
        centre = point_of(table.global_position)
        near = [
            each for each in self._fixtures() if point_of(each.global_position).distance_to(centre) <= NEARBY
        ]
        return TablePlan(
            centre,
            len(table.chairs()),
            table.stands(),
            is_by_window=any(fixture.is_window for fixture in near),
            is_by_noise=any(fixture.is_noisy for fixture in near),
        )
