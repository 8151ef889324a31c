"""The customers' side of the counter. Everyone walks from left to right, so nobody meets head on."""

from godot import Node3D, Vector3

from scripts.toast.stations.finish_station import FinishStation
from scripts.toast.stations.order_station import OrderStation
from scripts.toast.stations.worktop import places_under

SLANT = 0.35
"""Metres along the lane that a step onto it, or off it, takes."""
VEER = 1.5
"""The same from the head of the queue, which has nobody to its right."""
MERGING_ROOM = 4.0
"""Metres of the lane, either way, that must be empty before anyone steps onto it."""


class Walkway:
    def __init__(self, order: OrderStation, finish: FinishStation) -> None:
        self.door = _place_of(order, "%Door")
        self.queue = [place.global_position for place in places_under(order.get_node("%Queue"))]
        self.waiting = [place.global_position for place in places_under(finish.get_node("%Waiting"))]
        self._lane = _place_of(order, "%Lane")
        self._exit = _place_of(finish, "%Exit")

    def to_queue(self, start: Vector3, index: int) -> list[Vector3]:
        """By way of the places behind it."""
        return [place for place in reversed(self.queue[index + 1 :]) if place.x > start.x] + [
            self.queue[index]
        ]

    def to_wait(self, start: Vector3, place: Vector3) -> list[Vector3]:
        return [self._on_lane(start.x + VEER), self._on_lane(place.x - SLANT), place]

    def to_exit(self, start: Vector3) -> list[Vector3]:
        return [self._on_lane(start.x + SLANT), self._on_lane(self._exit.x)]

    def free_place(self, wanted: list[Vector3], stood_on: list[Vector3]) -> Vector3:
        """The nearest to the middle that nobody wants, and if possible one that nobody is yet to leave."""
        middle = (self.waiting[0] + self.waiting[-1]) / 2.0
        free = [place for place in self.waiting if place not in wanted]
        return min(free, key=lambda place: (place in stood_on, place.distance_to(middle)))

    def is_clear(self, start: Vector3, walkers: list[Vector3]) -> bool:
        return all(abs(walker.x - start.x) >= MERGING_ROOM for walker in walkers)

    def _on_lane(self, x: float) -> Vector3:
        return Vector3(x, self._lane.y, self._lane.z)


def _place_of(station: Node3D, path: str) -> Vector3:
    marker = station.get_node(path)
    assert isinstance(marker, Node3D)
    return marker.global_position
