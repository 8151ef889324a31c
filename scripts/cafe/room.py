"""The room as an artist left it: finds its furniture and markers, and the ways between them."""

from godot import Marker3D, NavigationRegion3D, NavigationServer3D, Node3D, Vector3, exposed, onready

from scripts.cafe.bar import Bar
from scripts.cafe.menu_board import MenuBoard
from scripts.cafe.station import Station
from scripts.cafe.table import Table
from scripts.common.route import length_of


@exposed
class Room(NavigationRegion3D):
    """Tables take their numbers from their order in the scene tree."""

    bar = onready(Bar, "%Bar")
    menu_board = onready(MenuBoard, "%MenuBoard")
    cat_start = onready(Marker3D, "%CatStart")
    doors = onready(Node3D, "%Doors")

    def __init__(self) -> None:
        super().__init__()
        self.tables: list[Table] = []
        self.stations: list[Station] = []

    def _ready(self) -> None:
        for body in self.find_children("*", "StaticBody3D", True, False):
            if isinstance(body, Station):
                self.stations.append(body)
            if isinstance(body, Table):
                body.assign_seat(len(self.tables))
                self.tables.append(body)
        # Baked from the colliders at every load, so that moving furniture cannot leave it stale.
        self.bake_navigation_mesh(False)

    def door_for(self, customer: int) -> Vector3:
        """Customers take turns among the markers under Doors."""
        doors = [door.global_position for door in self.doors.get_children() if isinstance(door, Marker3D)]
        return doors[customer % len(doors)]

    def path(self, start: Vector3, end: Vector3) -> list[Vector3]:
        """The way round the furniture, to the free spot nearest to `end`."""
        return NavigationServer3D.map_get_path(self.get_navigation_map(), start, end, True)

    def path_to(self, start: Vector3, station: Station) -> list[Vector3]:
        """The shortest way to any of the station's standing spots."""
        shortest: list[Vector3] = []
        for spot in station.standing_spots():
            path = self.path(start, spot)
            if not shortest or length_of(path) < length_of(shortest):
                shortest = path
        return shortest
