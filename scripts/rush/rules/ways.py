"""The shortest way across the floor, round the furniture."""

import math
from dataclasses import dataclass

CLEARANCE = 0.02
"""Keeps a way that grazes a box from counting as crossing it."""


@dataclass(frozen=True)
class Point:
    x: float
    z: float

    def distance_to(self, other: "Point") -> float:
        across, along = other.x - self.x, other.z - self.z
        return math.sqrt(across * across + along * along)

    def towards(self, other: "Point", share: float) -> "Point":
        return Point(self.x + (other.x - self.x) * share, self.z + (other.z - self.z) * share)


@dataclass(frozen=True)
class Box:
    left: float
    back: float
    right: float
    front: float

    def holds(self, point: Point) -> bool:
        return self.left < point.x < self.right and self.back < point.z < self.front

    def corners(self) -> list[Point]:
        return [
            Point(x, z)
            for x in [self.left - CLEARANCE, self.right + CLEARANCE]
            for z in [self.back - CLEARANCE, self.front + CLEARANCE]
        ]

    def blocks(self, start: Point, end: Point) -> bool:
        if max(start.x, end.x) <= self.left or min(start.x, end.x) >= self.right:
            return False
        if max(start.z, end.z) <= self.back or min(start.z, end.z) >= self.front:
            return False
        # What is left to rule out is that the whole box lies to one side of the line.
        across, along = end.x - start.x, end.z - start.z
        offset = across * (self.back + self.front - 2.0 * start.z) - along * (
            self.left + self.right - 2.0 * start.x
        )
        return abs(offset) < abs(across) * (self.front - self.back) + abs(along) * (self.right - self.left)


class Ways:
    def __init__(self, floor: Box, furniture: list[Box]) -> None:
        self.floor = floor
        self.furniture = furniture
        self._corners = [
            corner
            for box in furniture
            for corner in box.corners()
            if floor.holds(corner) and not any(other.holds(corner) for other in furniture)
        ]
        self._known: dict[tuple[Point, Point], list[Point]] = {}

    def between(self, start: Point, stands: list[Point]) -> list[Point]:
        """The corners of the way to the nearest of a spot's stands, ending there. Empty for no way."""
        trip = (start, stands[0])
        if trip not in self._known:
            self._known[trip] = self._search(start, stands)
        return list(self._known[trip])

    def _search(self, start: Point, ends: list[Point]) -> list[Point]:
        points = [start, *ends, *self._corners]
        to_go = [min(point.distance_to(end) for end in ends) for point in points]
        walked = [math.inf] * len(points)
        walked[0] = 0.0
        came_from = [0] * len(points)
        frontier = [0]
        while frontier:
            here = min(frontier, key=lambda index: walked[index] + to_go[index])
            frontier.remove(here)
            if 0 < here <= len(ends):
                return _traced(points, came_from, here)
            for there in range(1, len(points)):
                length = walked[here] + points[here].distance_to(points[there])
                if length < walked[there] and self._is_clear(points[here], points[there]):
                    walked[there], came_from[there] = length, here
                    if there not in frontier:
                        frontier.append(there)
        return []

    def _is_clear(self, start: Point, end: Point) -> bool:
        return not any(box.blocks(start, end) for box in self.furniture)


class Walk:
    """Someone's place on the floor, and the way ahead of them."""

    def __init__(self, place: Point, speed: float) -> None:
        self.place = place
        self.speed = speed
        self.ahead: list[Point] = []

    def go_on(self, seconds: float) -> float:
        """Walks for that long, and returns the seconds that were left over at the end of the way."""
        while self.ahead:
            needed = self.place.distance_to(self.ahead[0]) / self.speed
            if needed > seconds:
                self.place = self.place.towards(self.ahead[0], seconds / needed)
                return 0.0
            seconds -= needed
            self.place = self.ahead.pop(0)
        return seconds


def _traced(points: list[Point], came_from: list[int], end: int) -> list[Point]:
    way: list[Point] = []
    while end != 0:
        way.insert(0, points[end])
        end = came_from[end]
    return way
