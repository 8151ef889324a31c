"""The floor, its light and its camera, and what lies on the tables and the hatch."""

from godot import Camera3D, Node3D, exposed, onready

from scripts.common.event import Event
from scripts.rush.diner_floor import DinerFloor
from scripts.rush.setting import Setting


@exposed
class Room(Node3D):
    camera = onready(Camera3D, "%Camera")

    def __init__(self) -> None:
        super().__init__()
        self._floor: DinerFloor | None = None

    def lay(self, floor: DinerFloor) -> None:
        if self._floor is not None:
            self.remove_child(self._floor)
            self._floor.queue_free()
        self._floor = floor
        self.add_child(floor)

    def begin(self, setting: Setting) -> None:
        """Forgets the last shift."""

    def hear(self, event: Event) -> None:
        """Stages one event of the rules."""
