"""A numbered tick for each of the waitress's tasks."""

from dataclasses import dataclass

from godot import Color, Control, Texture2D, Vector2, export, exposed

from scripts.common.settings import motion
from scripts.rush.input.aim import Aim, in_units
from scripts.rush.marks.sketch import stamp, write
from scripts.rush.rules.waitress import Task

POP = 0.45
POP_SECONDS = 0.18
FACE = Vector2(-0.03, 0.06)
"""Where the number goes, from the picture's centre, as a share of its side."""
NUMBER_SIZE = 0.55


@dataclass
class Tick:
    point: Vector2
    age: float
    is_hovered: bool


@exposed
class Ticks(Control):
    picture = export(Texture2D)
    """What the number is written on."""
    cross = export(Texture2D)
    """Takes the number's place under the mouse."""
    side = export(float, default=32.0, range=(20.0, 64.0, 1.0))
    """Of the picture, in dp."""
    hovered_tint = export(Color, default=Color(1.0, 0.75, 0.7))
    """Of the tick that a click would cancel."""

    def __init__(self) -> None:
        super().__init__()
        self.shown: dict[int, Tick] = {}
        """By the task's number, in her order."""

    def _draw(self) -> None:
        side = in_units(self.side)
        ticks = list(self.shown.values())
        for tick in ticks:
            swell = 0.0 if motion.is_reduced() else POP * max(0.0, 1.0 - tick.age / POP_SECONDS)
            tint = self.hovered_tint if tick.is_hovered else Color.WHITE
            stamp(self, self.picture, tick.point, side * (1.0 + swell), tint)
            if tick.is_hovered:
                stamp(self, self.cross, tick.point + FACE * side, side * NUMBER_SIZE)
        for index, tick in enumerate(ticks):
            if not tick.is_hovered:
                write(self, str(index + 1), tick.point + FACE * side, round(side * NUMBER_SIZE))

    def follow(self, tasks: list[Task], hovered: Task | None, aim: Aim, seconds: float) -> None:
        before = self.shown
        self.shown = {}
        for task in tasks:
            age = before[task.number].age + seconds if task.number in before else 0.0
            self.shown[task.number] = Tick(aim.point_of_tick(task), age, task is hovered)
        if before or tasks:
            self.queue_redraw()

    def clear(self) -> None:
        self.shown = {}
        self.queue_redraw()
