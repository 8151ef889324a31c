"""Where customers come in and queue, by the bell and the till."""

from godot import Node3D, exposed, onready

from scripts.common.bounce import bounce
from scripts.common.event import Event
from scripts.common.mistakes import Mistake, missing_parts
from scripts.toast.rules.counter import LONGEST_QUEUE
from scripts.toast.stations.worktop import Worktop

PARTS = {"%Bell": "Node3D", "%Till": "Node3D", "%Door": "Marker3D", "%Lane": "Marker3D"}


@exposed(tool=True)
class OrderStation(Worktop):
    bell = onready(Node3D, "%Bell")
    till = onready(Node3D, "%Till")

    def find_mistakes(self) -> list[Mistake]:
        found = super().find_mistakes() + missing_parts(self, PARTS)
        return found + self._too_few("%Queue", "Marker3D", LONGEST_QUEUE)

    def hear(self, event: Event) -> None:
        if event.name == "called":
            bounce(self.bell, 1.4)
        elif event.name == "ordered":
            bounce(self.till, 1.12)
