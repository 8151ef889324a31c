"""The geometry of a view. What the camera sees is measured in metres, rightwards and downwards."""

from dataclasses import dataclass

from godot import AABB, Basis, Rect2, Vector2, Vector3, lerpf, smoothstep

ROOM_SHARE = 0.4
"""Of an upright canvas."""
HIDDEN_FOOT = 0.4
"""How far the room may reach behind the tasks, as a share of their height. More would hide its guests."""
MARGIN = 12.0
CLEARANCE = 1.06
"""The countertop leaves by a little more than its size, since its edge overhangs."""


@dataclass(frozen=True)
class Spaces:
    """Parts of the canvas."""

    room: Rect2
    board: Rect2
    close_up: Rect2


@dataclass(frozen=True)
class Shot:
    corner: Vector2 = Vector2.ZERO
    """What is seen at the canvas's origin."""
    metres_a_unit: float = 0.02
    counter_gone: float = 0.0
    """1 once the countertop has slid out of view."""


def usual_spaces(canvas: Vector2) -> Spaces:
    """For a stage without a HUD."""
    whole = Rect2(Vector2.ZERO, canvas)
    if canvas.x < canvas.y:
        room = Rect2(0, 0, canvas.x, canvas.y * ROOM_SHARE)
        board = Rect2(0, room.end.y, canvas.x, canvas.y - room.end.y)
    else:
        room = Rect2(0, 0, canvas.x / 2, canvas.y)
        board = Rect2(room.end.x, 0, canvas.x / 2, canvas.y)
    return Spaces(room, board.grow(-MARGIN), whole)


def between(start: Shot, end: Shot, share: float) -> Shot:
    eased = smoothstep(0.0, 1.0, share)
    return Shot(
        start.corner.lerp(end.corner, eased),
        lerpf(start.metres_a_unit, end.metres_a_unit, eased),
        lerpf(start.counter_gone, end.counter_gone, eased),
    )


def seen(place: Vector3, view: Basis) -> Vector2:
    return Vector2(place.dot(view.x), -place.dot(view.y))


def outline_of(box: AABB, view: Basis) -> Rect2:
    outline = Rect2(seen(box.position, view), Vector2.ZERO)
    for corner in range(8):
        outline = outline.expand(seen(box.get_endpoint(corner), view))
    return outline


def scale_to_fit(outline: Rect2, space: Rect2, most_cropping: float) -> float:
    """Metres for each unit of the canvas. Only the sides are ever cropped."""
    return max(outline.size.x / space.size.x / most_cropping, outline.size.y / space.size.y)


def space_over_board(outline: Rect2, spaces: Spaces) -> Rect2:
    """Rather than shrink on a short upright screen, the room reaches down behind the tasks."""
    room = spaces.room
    tallest = room.size.y + max(spaces.board.position.y - room.end.y, 0.0) * HIDDEN_FOOT
    height = min(max(room.size.x * outline.size.y / outline.size.x, room.size.y), tallest)
    return Rect2(room.position, Vector2(room.size.x, height))


def kitchen_of(spaces: Spaces, canvas: Vector2) -> Rect2:
    """All of the canvas that lies on the board's side of the room."""
    room, board = spaces.room, spaces.board
    if board.get_center().x > room.end.x:
        left = (room.end.x + board.position.x) / 2
        return Rect2(left, 0, canvas.x - left, canvas.y)
    if board.get_center().x < room.position.x:
        return Rect2(0, 0, max(room.position.x, board.end.x), canvas.y)
    return Rect2(0, board.position.y, canvas.x, canvas.y - board.position.y)


def way_out(kitchen: Rect2, canvas: Vector2) -> Vector2:
    """The step that takes it off the canvas, away from the room."""
    return (kitchen.get_center() - canvas / 2).normalized() * kitchen.size * CLEARANCE
