"""A floor plan as an artist left it. It tells the rules where everything is."""

from typing import cast

from godot import Marker3D, Rect2, Vector3, export, exposed, load, onready, push_error

from scripts.common.mistakes import Mistake, missing_markers, missing_parts, report
from scripts.common.prop import Prop
from scripts.rush.campaign import Campaign
from scripts.rush.fixture import Fixture, markers_under, point_of
from scripts.rush.level import Weather
from scripts.rush.rules.spots import Spot, Table
from scripts.rush.rules.terms import FloorPlan, TablePlan
from scripts.rush.rules.ways import Box, Point, Ways
from scripts.rush.scenery import floor_checks
from scripts.rush.scenery.daylight import Daylight
from scripts.rush.scenery.hatch import Hatch
from scripts.rush.scenery.outdoors import Outdoors
from scripts.rush.scenery.weather_prop import WeatherProp
from scripts.rush.scenery.wheel import Wheel
from scripts.rush.table import DinerTable

NEARBY = 2.4
"""Metres from a table's centre within which a window or a noise counts."""
QUEUE_HEADROOM = 2.0
QUEUE_WIDTH = 0.7
"""Metres from a queuing party's middle to its edge."""
CAMPAIGN = "res://assets/rush/campaign.tres"
"""Named, not exported: its levels hold the floors, so a floor cannot hold it."""
STATIONS = ["%Podium", "%Wheel", "%Hatch", "%Bin", "%Drinks"]
PARTS = {
    "%Door": "Marker3D",
    "%CookSpot": "Marker3D",
    "%WaitressStart": "Marker3D",
    "%Queue": "Node3D",
    "%Daylight": "Node3D",
    "%Outdoors": "Node3D",
}


@exposed(tool=True)
class DinerFloor(Prop):
    """Tables take their numbers from their order in the scene tree."""

    walkable = export(Rect2, default=Rect2(-5.0, -3.3, 10.0, 8.1))
    """The part of the floor, in X and Z, that a walker's feet may be on."""

    door = onready(Marker3D, "%Door")
    cook_spot = onready(Marker3D, "%CookSpot")
    wheel = onready(Wheel, "%Wheel")
    hatch = onready(Hatch, "%Hatch")

    def find_mistakes(self) -> list[Mistake]:
        found = missing_parts(self, PARTS) + missing_markers(self, "%Queue")
        for path in STATIONS:
            station = self.get_node_or_null(path)
            found += station.missing_stands() if isinstance(station, Fixture) else self._lacks_station(path)
        if not found and self.is_inside_tree():
            start, door = self.get_node("%WaitressStart"), self.get_node("%Door")
            found += floor_checks.unreachable(
                self._ways(), cast(Marker3D, start), cast(Marker3D, door), self._fixtures()
            )
        campaign = cast(Campaign, load(CAMPAIGN))
        found += floor_checks.unknown_upgrades(campaign, self._fixtures())
        return found + floor_checks.unseatable_parties(campaign, self, self.tables())

    def furnish(self, level: int, ranks: dict[str, int], weather: Weather = Weather.FAIR) -> None:
        """Takes out what that level, those upgrades and that weather lack, before it enters the tree."""
        if mistakes := report(self):
            push_error(mistakes)
        for fixture in reversed(self._fixtures()):
            is_in_season = not isinstance(fixture, WeatherProp) or fixture.weather is weather
            if is_in_season and fixture.is_present(level, ranks):
                fixture.show()
            else:
                fixture.free()

    def light_for(self, weather: Weather) -> None:
        mood = cast(Daylight, self.get_node("%Daylight")).turn_to(weather)
        cast(Outdoors, self.get_node("%Outdoors")).tint(mood.outdoors)

    def landmarks(self) -> list[Vector3]:
        """What the camera keeps in view."""
        marks = [mark for fixture in self._fixtures() for mark in fixture.landmarks()]
        for place in self.queue_places():
            marks += [place.global_position + Vector3.UP * QUEUE_HEADROOM]
            for side in [Vector3.LEFT, Vector3.RIGHT, Vector3.FORWARD, Vector3.BACK]:
                marks.append(place.global_position + side * QUEUE_WIDTH)
        return marks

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
        return FloorPlan(
            ways=self._ways(),
            tables=[self._plan_of(table) for table in self.tables()],
            start=self._stands("%WaitressStart")[0],
            podium=self._stands("%Podium")[0],
            wheel=self._stands("%Wheel"),
            hatch=self._stands("%Hatch"),
            bin=self._stands("%Bin"),
            drinks=self._stands("%Drinks"),
            queue_places=len(self.queue_places()),
        )

    def _lacks_station(self, path: str) -> list[Mistake]:
        name = path.removeprefix("%")
        text = f'It needs a fixture named {name}, from scenes/rush/furniture, marked "Access as Unique Name".'
        return [Mistake(self, text)]

    def _ways(self) -> Ways:
        area = self.walkable
        furniture = [fixture.box() for fixture in self._fixtures() if fixture.footprint.x > 0.0]
        return Ways(Box(area.position.x, area.position.y, area.end.x, area.end.y), furniture)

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
