"""Anything on a diner's floor that the rules must know of, or that comes with a level or an upgrade."""

from godot import AABB, Marker3D, Node3D, Vector2, Vector3, export, exposed

from scripts.common.mistakes import Mistake
from scripts.common.prop import Prop
from scripts.rush.rules.ways import Box, Point


@exposed(tool=True)
class Fixture(Prop):
    """One that is hidden in the editor, such as a later stove, still shows whenever it is present."""

    footprint = export(Vector2, default=Vector2(0.0, 0.0))
    """Width and depth in metres that walkers keep out of, elbow room included. Zero for none."""
    size = export(Vector3, default=Vector3(0.0, 0.0, 0.0))
    """Width, height and depth in metres that the camera keeps in view. Zero for none."""
    from_level = export(int, default=1, range=(1, 99, 1))
    """The first level that has it."""
    upgrade = export(str, default="")
    """The id of the upgrade that brings it, if any."""
    rank = export(int, default=1, range=(0, 9, 1))
    """The rank of that upgrade which brings it: 0 for what is there before any is bought."""
    last_rank = export(int, default=9, range=(0, 9, 1))
    """Any higher rank takes it away again."""
    is_window = export(bool, default=False)
    """Tables near it are window seats."""
    is_noisy = export(bool, default=False)
    """Tables near it disturb guests who like quiet."""

    def is_present(self, level: int, ranks: dict[str, int]) -> bool:
        is_bought = not self.upgrade or self.rank <= ranks.get(self.upgrade, 0) <= self.last_rank
        return level >= self.from_level and is_bought

    def missing_stands(self) -> list[Mistake]:
        has_stands = bool(markers_under(self, "Stands"))
        return [] if has_stands else [Mistake(self, "It needs at least one Marker3D under Stands.")]

    def landmarks(self) -> list[Vector3]:
        """What the camera keeps in view of it."""
        if self.size == Vector3.ZERO:
            return []
        bounds = AABB(self.size * Vector3(-0.5, 0.0, -0.5), self.size)
        return [self.to_global(bounds.get_endpoint(corner)) for corner in range(8)]

    def box(self) -> Box:
        """A turned fixture takes the upright box round it."""
        basis = self.global_basis
        half = ((basis.x * self.footprint.x).abs() + (basis.z * self.footprint.y).abs()) / 2.0
        centre = self.global_position
        return Box(centre.x - half.x, centre.z - half.z, centre.x + half.x, centre.z + half.z)

    def stands(self) -> list[Point]:
        """Where the waitress can work at it: the markers under Stands."""
        return [point_of(marker.global_position) for marker in markers_under(self, "Stands")]


def markers_under(node: Node3D, path: str) -> list[Marker3D]:
    holder = node.get_node_or_null(path)
    return [] if holder is None else [child for child in holder.get_children() if isinstance(child, Marker3D)]


def point_of(place: Vector3) -> Point:
    return Point(place.x, place.z)


def place_of(point: Point) -> Vector3:
    return Vector3(point.x, 0.0, point.z)
