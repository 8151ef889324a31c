"""Where the cells are. A place is measured in cells from the board's middle, rightwards and upwards."""

import math

from godot import Rect2, Vector2

from scripts.merge.rules.board import COLUMNS, ROWS

RIM = 0.17
"""The wood round the cells, which must fit in the board's space too."""
LIP = 0.13
"""Kept clear above and below, for the beam and the counter's front edge."""
REACH = 0.3
"""How far beyond the outer cells a point still means one of them."""


class Grid:
    def __init__(self, space: Rect2) -> None:
        self.middle = space.get_center()
        """On the canvas."""
        self.side = min(space.size.x / (COLUMNS + 2 * RIM), space.size.y / (ROWS + 2 * (RIM + LIP)))
        """Of a cell, in units of the canvas."""

    def point_at(self, place: Vector2) -> Vector2:
        return self.middle + Vector2(place.x, -place.y) * self.side

    def place_at(self, point: Vector2) -> Vector2:
        return Vector2(point.x - self.middle.x, self.middle.y - point.y) / self.side


def place_of(cell: int) -> Vector2:
    return Vector2(cell % COLUMNS - (COLUMNS - 1) / 2, (ROWS - 1) / 2 - cell // COLUMNS)


def cell_near(place: Vector2) -> int:
    """-1 well off the board."""
    if abs(place.x) > COLUMNS / 2 + REACH or abs(place.y) > ROWS / 2 + REACH:
        return -1
    column = min(max(math.floor(place.x + COLUMNS / 2), 0), COLUMNS - 1)
    row = min(max(math.floor(ROWS / 2 - place.y), 0), ROWS - 1)
    return row * COLUMNS + column
