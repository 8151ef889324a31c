"""A square table with its chairs."""

from godot import Marker3D, exposed

from scripts.rush.fixture import Fixture, markers_under


@exposed(tool=True)
class DinerTable(Fixture):
    def chairs(self) -> list[Marker3D]:
        """In order round the table. Each stands on the floor, and its +Z faces the table."""
        return markers_under(self, "Chairs")
