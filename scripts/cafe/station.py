"""Furniture that the cat works at."""

from godot import Marker3D, Node3D, StaticBody3D, Vector2, Vector3, export, exposed, onready

from scripts.cafe.rules.shift import Job, Refusal, Shift


@exposed
class Station(StaticBody3D):
    """The bar and the tables extend this."""

    footprint = export(Vector2, default=Vector2(1.0, 1.0))
    """Width and depth in metres, around the origin. The cat's reach is measured to its edge."""

    highlight = onready(Node3D, "%Highlight")
    stands = onready(Node3D, "%Stands")

    def job(self, shift: Shift) -> Job | Refusal:
        """What working here would do."""
        return Refusal.CLOSED

    def work(self, shift: Shift) -> Job | Refusal:
        """Does it."""
        return Refusal.CLOSED

    def nearest_edge(self, point: Vector3) -> Vector3:
        corner = Vector3(self.footprint.x, 0.0, self.footprint.y) / 2.0
        return self.to_global(self.to_local(point).clamp(-corner, corner))

    def standing_spots(self) -> list[Vector3]:
        """Where a click sends the cat."""
        return [spot.global_position for spot in self.stands.get_children() if isinstance(spot, Marker3D)]
