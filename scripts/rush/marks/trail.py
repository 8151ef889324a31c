"""The dotted way from the waitress through her tasks."""

from godot import Basis, Color, MultiMeshInstance3D, Transform3D, export, exposed

from scripts.rush.fixture import place_of
from scripts.rush.rules.shift import Shift
from scripts.rush.rules.ways import Point


@exposed
class Trail(MultiMeshInstance3D):
    """The dots are laid from the far end, so they lie still, and she eats them by lowering the count."""

    spacing = export(float, default=0.42, range=(0.2, 1.0, 0.01))
    """Metres from one dot to the next."""
    colour = export(Color, default=Color(0.86, 0.3, 0.2))
    """Of the dots."""

    def __init__(self) -> None:
        super().__init__()
        self.dots: list[Point] = []
        self._laid_for: list[int] = []
        self._first_leg = 0.0
        self._later_legs = 0.0

    def follow(self, shift: Shift) -> None:
        tasks, walk = shift.waitress.tasks, shift.waitress.walk
        numbers = [task.number for task in tasks]
        if numbers != self._laid_for:
            self._laid_for = numbers
            self._lay(shift)
        if tasks and tasks[0].is_begun:
            self._first_leg = _length([walk.place, *walk.ahead])
        left = int((self._first_leg + self._later_legs) / self.spacing + 0.5)
        self.multimesh.visible_instance_count = min(left, len(self.dots))

    def clear(self) -> None:
        self.dots = []
        self._laid_for = []
        self.multimesh.visible_instance_count = 0

    def _lay(self, shift: Shift) -> None:
        tasks, walk = shift.waitress.tasks, shift.waitress.walk
        way = [walk.place]
        for task in tasks:
            way.extend(walk.ahead if task.is_begun else shift.ways.between(way[-1], task.spot.stands))
            if task is tasks[0]:
                self._first_leg = _length(way)
        self._later_legs = _length(way) - self._first_leg
        self.dots = _dots_along(list(reversed(way)), self.spacing)
        if len(self.dots) > self.multimesh.instance_count:
            self.multimesh.instance_count = len(self.dots)
        for index, dot in enumerate(self.dots):
            self.multimesh.set_instance_transform(index, Transform3D(Basis.IDENTITY, place_of(dot)))
            self.multimesh.set_instance_color(index, self.colour)


def _length(way: list[Point]) -> float:
    return sum([way[index - 1].distance_to(way[index]) for index in range(1, len(way))], 0.0)


def _dots_along(way: list[Point], spacing: float) -> list[Point]:
    dots: list[Point] = []
    along = 0.0
    for index in range(1, len(way)):
        length = way[index - 1].distance_to(way[index])
        while along < length:
            dots.append(way[index - 1].towards(way[index], along / length))
            along += spacing
        along -= length
    return dots
