"""Where a place in the room is on the canvas, and how large a sign over it should be."""

from godot import Camera3D, Vector2, Vector3, clampf

FULL_SIZE_AT = 84.0
"""Units of the canvas to a metre at which a sign is as large as it is in its scene."""
PHONE_SIZE = 0.75
"""Signs pause at this size, which keeps a phone's hearts easy to count."""
CROWDED_BELOW = 40.0
"""Units to a metre below which they shrink again, as in a window held upright."""
LARGEST = 1.15


def point_over(camera: Camera3D, place: Vector3, height: float) -> Vector2:
    return camera.unproject_position(place + Vector3.UP * height)


def zoom_of(camera: Camera3D) -> float:
    """Signs shrink with the room, or they would hide the guests."""
    metre = camera.unproject_position(camera.global_basis.x) - camera.unproject_position(Vector3.ZERO)
    smallest = PHONE_SIZE * min(1.0, metre.length() / CROWDED_BELOW)
    return clampf(metre.length() / FULL_SIZE_AT, smallest, LARGEST)
