"""A run of foods, drawn as large as its box allows, each with its tick."""

import math

from godot import Color, Control, Rect2, Texture2D, Vector2, export, exposed

from scripts.common.icons import icon
from scripts.toast.overlay.checklist import Tick

BADGE_SHARE = 0.5
CLOSEST_PITCH = 0.72
"""As a share of a picture's side. A pile that would be tighter steps from side to side."""
STEP = 0.8


@exposed
class Pictures(Control):
    is_pile = export(bool, default=False)
    """From the bottom up, like the sandwich. Otherwise they are read like words."""
    largest = export(float, default=56.0, range=(16.0, 128.0, 1.0))
    """The side of a picture that has room to spare."""
    right_mark = export(Texture2D)
    """On a food that is as the ticket asks."""
    wrong_mark = export(Texture2D)
    """On one that something else stands in for."""
    spotlight = export(Texture2D)
    """Behind the one to add next."""
    done_tint = export(Color, default=Color(1.0, 1.0, 1.0, 0.6))
    """Fades what is right, so that the eye goes to what is left."""

    def __init__(self) -> None:
        super().__init__()
        self.foods: list[str] = []
        self.ticks: list[Tick] = []
        self._textures: list[Texture2D] = []

    def _draw(self) -> None:
        if not self.foods:
            return
        boxes = self._pile() if self.is_pile else self._rows()
        if Tick.NEXT in self.ticks:
            lit = boxes[self.ticks.index(Tick.NEXT)]
            self.draw_texture_rect(self.spotlight, lit.grow(lit.size.x * 0.12), False)
        for index, box in enumerate(boxes):
            is_right = index < len(self.ticks) and self.ticks[index] is Tick.RIGHT
            self.draw_texture_rect(
                self._textures[index], box, False, self.done_tint if is_right else Color.WHITE
            )
        for index, tick in enumerate(self.ticks):
            if tick in (Tick.RIGHT, Tick.WRONG):
                size = boxes[index].size * BADGE_SHARE
                mark = self.right_mark if tick is Tick.RIGHT else self.wrong_mark
                self.draw_texture_rect(mark, Rect2(boxes[index].end - size, size), False)

    def show_foods(self, foods: list[str], ticks: list[Tick] | None = None) -> None:
        if foods != self.foods:
            self._textures = [icon(f"food_{food}") for food in foods]
        self.foods, self.ticks = foods, ticks or []
        self.queue_redraw()

    def _rows(self) -> list[Rect2]:
        count = len(self.foods)
        sides = [
            min(self.size.x / math.ceil(count / rows), self.size.y / rows) for rows in range(1, count + 1)
        ]
        sides = [min(each, self.largest) for each in sides]
        side, rows = max(sides), sides.index(max(sides)) + 1
        columns = math.ceil(count / rows)
        start = (self.size - Vector2(columns, rows) * side) / 2.0
        return [
            Rect2(start + Vector2(index % columns, index // columns) * side, Vector2.ONE * side)
            for index in range(count)
        ]

    def _pile(self) -> list[Rect2]:
        gaps = max(len(self.foods) - 1, 1)
        straight = min(self.largest, self.size.x, self.size.y / (1.0 + gaps * CLOSEST_PITCH))
        stepped = min(
            self.largest, self.size.x / (1.0 + STEP), self.size.y / (1.0 + gaps * CLOSEST_PITCH / 2.0)
        )
        side = max(straight, stepped)
        step = side * STEP if stepped > straight else 0.0
        pitch = min(side, (self.size.y - side) / gaps)
        start = Vector2((self.size.x - side - step) / 2.0, (self.size.y - side + pitch * gaps) / 2.0)
        return [
            Rect2(start + Vector2(step * (index % 2), -pitch * index), Vector2.ONE * side)
            for index in range(len(self.foods))
        ]
