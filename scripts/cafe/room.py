"""The room as an artist left it: finds its furniture and markers, and the ways between them."""

from typing import cast

from godot import (
    OS,
    Engine,
    Marker3D,
    NavigationRegion3D,
    NavigationServer3D,
    Vector3,
    exposed,
    onready,
    push_error,
)

from scripts.cafe.bar import Bar
from scripts.cafe.gangways import blocked_ways
from scripts.cafe.menu_board import MenuBoard
from scripts.cafe.station import Station
from scripts.cafe.table import Table
from scripts.common.mistakes import Mistake, missing_markers, missing_parts
from scripts.common.route import length_of

PARTS = {"%Bar": "StaticBody3D", "%MenuBoard": "Node3D", "%CatStart": "Marker3D", "%Doors": "Node3D"}


@exposed(tool=True)
class Room(NavigationRegion3D):
    """Tables take their numbers from their order in the scene tree."""

    bar = onready(Bar, "%Bar")
    menu_board = onready(MenuBoard, "%MenuBoard")
    cat_start = onready(Marker3D, "%CatStart")

    def __init__(self) -> None:
        super().__init__()
        self.tables: list[Table] = []
        self.stations: list[Station] = []
        self.warnings: list[str] = []

    def _ready(self) -> None:
        if Engine.is_editor_hint():
            return
        self.stations = self._find_stations()
        self.tables = self._number_tables()
        # Baked from the colliders at every load, so that moving furniture cannot leave it stale.
        self.bake_navigation_mesh(False)
        if OS.is_debug_build():
            for mistake in self._blocked_ways():
                push_error(f"{self.scene_file_path}, {mistake.seen_from(self)}")

    def _get_configuration_warnings(self) -> list[str]:
        return self.warnings

    def find_mistakes(self) -> list[Mistake]:
        found = missing_parts(self, PARTS) + missing_markers(self, "%Doors")
        if not any(isinstance(station, Table) for station in self._find_stations()):
            found.append(Mistake(self, "It needs at least one table, from scenes/props/table.tscn."))
        if self.navigation_mesh is None:
            found.append(Mistake(self, "It needs its Navigation Mesh back, for the settings that it holds."))
        if (
            found
            or not self.is_inside_tree()
            or any(station.find_mistakes() for station in self._find_stations())
        ):
            return found
        return self._blocked_ways()

    def preview(self) -> None:
        """Called in the editor, after each edit."""
        if not any(station.find_mistakes() for station in self._find_stations()):
            self._number_tables()

    def door_for(self, customer: int) -> Vector3:
        """Customers take turns among the markers under Doors."""
        doors = self._doors()
        return doors[customer % len(doors)].global_position

    def path(self, start: Vector3, end: Vector3) -> list[Vector3]:
        """The way round the furniture, to the free spot nearest to `end`."""
        return NavigationServer3D.map_get_path(self.get_navigation_map(), start, end, True)

    def path_to(self, start: Vector3, station: Station) -> list[Vector3]:
        """The shortest way to any of the station's standing spots. One that is cut short is a last resort."""
        paths = [self.path(start, spot) for spot in station.standing_spots()]
        arriving = [path for path in paths if path and station.is_at_hand(path[-1])]
        return min(arriving or paths, key=length_of)

    def _find_stations(self) -> list[Station]:
        bodies = self.find_children("*", "StaticBody3D", True, False)
        return [body for body in bodies if isinstance(body, Station)]

    def _number_tables(self) -> list[Table]:
        tables = [station for station in self._find_stations() if isinstance(station, Table)]
        for seat, table in enumerate(tables):
            table.assign_seat(seat)
        return tables

    def _doors(self) -> list[Marker3D]:
        return [door for door in self.get_node("%Doors").get_children() if isinstance(door, Marker3D)]

    def _blocked_ways(self) -> list[Mistake]:
        return blocked_ways(
            self, cast(Marker3D, self.get_node("%CatStart")), self._doors(), self._find_stations()
        )
