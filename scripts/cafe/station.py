"""Furniture that the cat works at."""

from godot import Marker3D, Node3D, Vector2, Vector3, export, exposed, onready

from scripts.cafe.rules.shift import Job, Refusal, Shift
from scripts.common.mistakes import Mistake, missing_markers, missing_parts
from scripts.common.prop import Prop
from scripts.common.route import on_floor

AT_HAND = 1.0
"""Metres from its edge at which a walk to it has arrived."""


@exposed(tool=True)
class Station(Prop):
    """The bar and the tables extend this. It goes on a static body, which takes the clicks."""

    footprint = export(Vector2, default=Vector2(1.0, 1.0))
    """Width and depth in metres, around the origin. The cat's reach is measured to its edge."""

    highlight = onready(Node3D, "%Highlight")

    def find_mistakes(self) -> list[Mistake]:
        parts = {"%Highlight": "Node3D", "%Stands": "Node3D"}
        return missing_parts(self, parts) + missing_markers(self, "%Stands")

    def job(self, shift: Shift) -> Job | Refusal:
        """What working here would do."""
        return Refusal.CLOSED

    def work(self, shift: Shift) -> Job | Refusal:
        """Does it."""
        return Refusal.CLOSED

    def nearest_edge(self, point: Vector3) -> Vector3:
        corner = Vector3(self.footprint.x, 0.0, self.footprint.y) / 2.0
        return self.to_global(self.to_local(point).clamp(-corner, corner))

    def is_at_hand(self, point: Vector3) -> bool:
        return on_floor(self.nearest_edge(point) - point).length() <= AT_HAND

    def standing_spots(self) -> list[Vector3]:
        """Where a click sends the cat."""
        stands = self.get_node("%Stands").get_children()
        return [spot.global_position for spot in stands if isinstance(spot, Marker3D)]
