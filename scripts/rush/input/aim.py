"""Where things are on the screen, and which of them a press means."""

from godot import Camera3D, Geometry2D, Plane, Rect2, Vector2, Vector3

from scripts.common import safe_area
from scripts.common.screen_shape import SMALLEST_SCALE
from scripts.rush.fixture import place_of
from scripts.rush.rules.party import Party
from scripts.rush.rules.spots import Spot, Table
from scripts.rush.rules.waitress import Task
from scripts.rush.setting import Setting
from scripts.rush.troupe import Troupe

REACH = 36.0
"""How many dp a press may miss by."""
LEAST_REACH = 1.0
"""The same in metres, for a window in which the room is large."""
TICK_REACH = 24.0
TICK_SPACING = 26.0
"""In dp, between the ticks of one spot."""
TICK_AHEAD = 1.5
"""Metres from a table's centre towards the viewer, which clears its chairs."""
TICK_NEARER = 0.25
"""How far a fixture's tick is drawn in from where she stands, to keep it off the nearest table."""
POLE_WIDTH = 1.2
"""How many metres of a fixture's width its middle stands for."""

# Heights in metres.
SEAT = 0.4
MIDDLE = 0.75
HEAD = 1.4
TOP = 2.0


class Aim:
    """Points are in units of the canvas. The nearest thing wins, so no press falls between two."""

    def __init__(self, setting: Setting, troupe: Troupe, camera: Camera3D) -> None:
        self._shift = setting.shift
        self._troupe = troupe
        self._camera = camera
        self._fixtures = {spot: setting.floor.fixture_of(spot) for spot in self._shift.spots()}
        self._places = {spot: fixture.global_position for spot, fixture in self._fixtures.items()}
        self._chairs = [
            [chair.global_position for chair in table.chairs()] for table in setting.floor.tables()
        ]

    def targets(self) -> list[Spot | Party]:
        return [*self._shift.queue(), *self._shift.spots()]

    def place_of(self, target: Spot | Party) -> Vector3:
        """On the floor."""
        return self._troupe.place_of(target) if isinstance(target, Party) else self._places[target]

    def box_of(self, target: Spot | Party) -> Rect2:
        is_table = isinstance(target, Table)
        aside = self._metre() * (1.25 if is_table else 0.85)
        top, foot = self.point_of(target, TOP), self.point_of(target, 0.0)
        return Rect2(top, foot - top).grow_individual(aside, aside * 0.25, aside, aside * 0.7)

    def point_of(self, target: Spot | Party, height: float = MIDDLE) -> Vector2:
        return self._above(self.place_of(target), height)

    def point_of_chair(self, table: Table, chair: int) -> Vector2:
        return self._above(self._chairs[table.number][chair], SEAT)

    def point_of_tick(self, task: Task) -> Vector2:
        """In front of the spot, where no guest sits. Those of one spot stand side by side."""
        spot = task.spot
        place = place_of(spot.stands[0]).lerp(self._places[spot], TICK_NEARER)
        if isinstance(spot, Table):
            towards_viewer = self._camera.global_basis.z.slide(Vector3.UP).normalized()
            place = self._places[spot] + towards_viewer * TICK_AHEAD
        earlier = [
            each for each in self._shift.waitress.tasks if each.spot is spot and each.number < task.number
        ]
        return self._above(place, 0.0) + Vector2.RIGHT * in_units(TICK_SPACING) * len(earlier)

    def floor_under(self, point: Vector2, height: float) -> Vector3:
        """The place below whatever is seen there at that height."""
        lens = self._camera.project_ray_origin(point)
        hit = Plane(Vector3.UP, height).intersects_ray(lens, self._camera.project_ray_normal(point))
        return Vector3(hit.x, 0.0, hit.z) if isinstance(hit, Vector3) else Vector3.ZERO

    def over_floor(self, way: Vector2) -> Vector2:
        """A direction on the screen, in the floor's X and Z."""
        step = self.floor_under(way.normalized() * REACH, 0.0) - self.floor_under(Vector2.ZERO, 0.0)
        return Vector2(step.x, step.z)

    def target_at(self, point: Vector2) -> Spot | Party | None:
        nearest = min(self.targets(), key=lambda target: self._miss(target, point))
        return nearest if self._miss(nearest, point) <= self._reach() else None

    def tick_at(self, point: Vector2) -> Task | None:
        tasks = self._shift.waitress.tasks
        if not tasks:
            return None
        nearest = min(tasks, key=lambda task: self.point_of_tick(task).distance_to(point))
        miss = self.point_of_tick(nearest).distance_to(point)
        rival = min(self._miss(target, point) for target in self.targets())
        return (
            nearest if miss <= max(min(rival, in_units(TICK_REACH)), in_units(TICK_SPACING) / 2.0) else None
        )

    def table_at(self, point: Vector2) -> Table | None:
        """For a drop, which the fixtures do not compete for."""
        nearest = min(self._shift.tables, key=lambda table: self._miss(table, point))
        return nearest if self._miss(nearest, point) <= self._reach() else None

    def chair_at(self, table: Table, point: Vector2) -> int:
        chairs = range(len(table.chairs))
        return min(chairs, key=lambda chair: self.point_of_chair(table, chair).distance_to(point))

    def _miss(self, target: Spot | Party, point: Vector2) -> float:
        """A table's guests, and the bubble over them, count as the table."""
        place = self.place_of(target)
        if isinstance(target, Party):
            return self._miss_pole(place, TOP, point)
        if not isinstance(target, Table):
            fixture = self._fixtures[target]
            aside = fixture.global_basis.x * max(0.0, fixture.size.x - POLE_WIDTH) / 2.0
            return min(self._miss_pole(pole, TOP, point) for pole in [place - aside, place, place + aside])
        is_empty = target.party is None
        misses = [
            self._miss_pole(chair, SEAT if is_empty else HEAD, point) for chair in self._chairs[target.number]
        ]
        return min(min(misses), self._miss_pole(place, MIDDLE if target.is_free else TOP, point))

    def _miss_pole(self, place: Vector3, height: float, point: Vector2) -> float:
        foot, top = self._above(place, SEAT), self._above(place, height)
        return Geometry2D.get_closest_point_to_segment(point, foot, top).distance_to(point)

    def _reach(self) -> float:
        return max(in_units(REACH), self._metre() * LEAST_REACH)

    def _metre(self) -> float:
        """Across the screen."""
        return self._above(self._camera.global_basis.x, 0.0).distance_to(self._above(Vector3.ZERO, 0.0))

    def _above(self, place: Vector3, height: float) -> Vector2:
        return self._camera.unproject_position(place + Vector3.UP * height)


def in_units(dp: float) -> float:
    """Never fewer units than on a small phone, so that things grow with a large window."""
    return dp * max(1.0 / SMALLEST_SCALE, safe_area.units_per_dp())
