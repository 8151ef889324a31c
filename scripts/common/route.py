"""A path over the navigation mesh, and how far along it a walker is."""

from godot import Vector3

ELBOW_ROOM = 0.85
"""Metres that a walker keeps from someone while passing."""


class Route:
    def __init__(self, corners: list[Vector3]) -> None:
        self._corners = [on_floor(corner) for corner in corners]

    @property
    def is_finished(self) -> bool:
        return not self._corners

    def length_from(self, position: Vector3) -> float:
        return length_of([on_floor(position), *self._corners])

    def step(self, position: Vector3, distance: float) -> Vector3:
        """The point on the floor that lies `distance` further along. Corners that are passed are dropped."""
        point = on_floor(position)
        left = distance
        while self._corners:
            gap = point.distance_to(self._corners[0])
            if gap > left:
                return point.move_toward(self._corners[0], left)
            point = self._corners.pop(0)
            left -= gap
        return point


def on_floor(point: Vector3) -> Vector3:
    return Vector3(point.x, 0.0, point.z)


def sidestep(position: Vector3, heading: Vector3, other: Vector3) -> Vector3:
    """How far off its line a walker must be to pass someone."""
    from_other = on_floor(position - other)
    if from_other.length() > ELBOW_ROOM * 1.5:
        return Vector3.ZERO
    sideways = heading.cross(Vector3.UP)
    clearance = from_other.dot(sideways)
    return sideways * max(0.0, ELBOW_ROOM - abs(clearance)) * (1.0 if clearance >= 0.0 else -1.0)


def length_of(corners: list[Vector3]) -> float:
    length = 0.0
    for index in range(1, len(corners)):
        length += corners[index - 1].distance_to(corners[index])
    return length
