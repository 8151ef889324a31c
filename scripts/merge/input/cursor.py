"""Where a keyboard or a gamepad points: at a cell, or at one of the HUD's buttons."""

from godot import BaseButton, Rect2, Vector2

from scripts.merge.countertop import Countertop
from scripts.merge.hud import Hud
from scripts.merge.rules.board import CELLS, COLUMNS, ROWS

ASIDE_WEIGHT = 2.0
"""Lying to one side of a step counts this much more against a place than lying far ahead."""


class Cursor:
    def __init__(self, countertop: Countertop, hud: Hud) -> None:
        self.cell = 0
        """It is kept while the cursor is on a button."""
        self.button: BaseButton | None = None
        self._countertop = countertop
        self._hud = hud

    def box(self) -> Rect2:
        """On the canvas."""
        if self.button is not None:
            return self.button.get_global_rect()
        countertop = self._countertop
        size = (countertop.point_of(COLUMNS + 1) - countertop.point_of(0)).abs()
        return Rect2(countertop.point_of(self.cell) - size / 2.0, size)

    def buttons(self) -> list[BaseButton]:
        """Those that can be pressed now, in the scene's order."""
        nodes = self._hud.find_children("*", "BaseButton", True, False)
        return [node for node in nodes if isinstance(node, BaseButton) and _can_be_pressed(node)]

    def go_to(self, cell: int) -> None:
        self.cell, self.button = cell, None

    def keep(self) -> None:
        """From a button that has gone, it falls back on its cell."""
        if self.button is not None and not _can_be_pressed(self.button):
            self.button = None

    def step(self, way: Vector2, buttons: list[BaseButton]) -> None:
        """To the next cell, or past the board's edge to the nearest of those buttons."""
        column, row = self.cell % COLUMNS + int(way.x), self.cell // COLUMNS + int(way.y)
        if self.button is None and 0 <= column < COLUMNS and 0 <= row < ROWS:
            self.cell = row * COLUMNS + column
            return
        cells = [] if self.button is None else list(range(CELLS))
        places = [_middle_of(button) for button in buttons]
        places += [self._countertop.point_of(cell) for cell in cells]
        index = _nearest_ahead(self.box(), way, places)
        if index is not None and index < len(buttons):
            self.button = buttons[index]
        elif index is not None:
            self.go_to(index - len(buttons))

    def turn(self, step: int, buttons: list[BaseButton]) -> None:
        """Round those buttons and back to the board, crossing no cell, so that the selection stays."""
        ring: list[BaseButton | None] = [None]
        ring.extend(buttons)
        self.button = ring[(ring.index(self.button) + step) % len(ring)]


def _can_be_pressed(button: BaseButton) -> bool:
    return button.is_visible_in_tree() and not button.disabled


def _middle_of(button: BaseButton) -> Vector2:
    return button.get_global_rect().get_center()


def _nearest_ahead(box: Rect2, way: Vector2, places: list[Vector2]) -> int | None:
    offsets = [place - box.get_center() for place in places]
    ahead = [index for index, offset in enumerate(offsets) if offset.dot(way) > abs(box.size.dot(way)) / 2.0]
    costs = [offset.dot(way) + ASIDE_WEIGHT * abs(offset.cross(way)) for offset in offsets]
    return min(ahead, key=lambda index: costs[index]) if ahead else None
