"""The wheel on which tickets wait to be sent to the kitchen."""

import math

from godot import Node3D, Tween, exposed, onready

from scripts.common.bounce import reveal_first
from scripts.common.mistakes import Mistake, missing_parts
from scripts.common.settings import motion
from scripts.rush.fixture import Fixture

HALF_TURN_SECONDS = 0.16
SETTLING_SECONDS = 0.9


@exposed(tool=True)
class Wheel(Fixture):
    drum = onready(Node3D, "Drum")
    tickets = onready(Node3D, "Drum/Tickets")

    def __init__(self) -> None:
        super().__init__()
        self._count = 0
        self._spin: Tween | None = None

    def find_mistakes(self) -> list[Mistake]:
        return missing_parts(self, {"Drum": "Node3D", "Drum/Tickets": "Node3D"})

    def show_tickets(self, count: int) -> None:
        self._count = count
        if not self._is_spinning():
            self._hang_tickets()

    def spin(self) -> None:
        """The tickets ride round to the cook's side, and the wheel comes back without them."""
        if motion.is_reduced() or self._is_spinning():
            return
        self._spin = self.create_tween()
        self._spin.tween_property(self.drum, "rotation:y", math.pi, HALF_TURN_SECONDS).from_(0.0)
        self._spin.tween_callback(self._hang_tickets)
        settling = self._spin.tween_property(self.drum, "rotation:y", 2.0 * math.tau, SETTLING_SECONDS)
        settling.set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_OUT)
        self._spin.tween_callback(self._hang_tickets)

    def _is_spinning(self) -> bool:
        return self._spin is not None and self._spin.is_running()

    def _hang_tickets(self) -> None:
        reveal_first(self.tickets, self._count)
