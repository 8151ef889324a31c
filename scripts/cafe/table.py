"""A table with one customer's seat."""

from typing import cast

from godot import AnimationPlayer, Label3D, Marker3D, Node3D, Vector3, exposed, onready

from scripts.cafe.rules.shift import Job, Refusal, Shift
from scripts.cafe.station import Station
from scripts.common.mistakes import Mistake, missing_parts

PARTS = {
    "%Seat": "Marker3D",
    "%Approach": "Marker3D",
    "%Dirt": "Node3D",
    "%Number": "Label3D",
    "%Animations": "AnimationPlayer",
}


@exposed(tool=True)
class Table(Station):
    chair = onready(Marker3D, "%Seat")
    approach = onready(Marker3D, "%Approach")
    dirt = onready(Node3D, "%Dirt")
    animations = onready(AnimationPlayer, "%Animations")

    def __init__(self) -> None:
        super().__init__()
        self.seat = 0

    def find_mistakes(self) -> list[Mistake]:
        return super().find_mistakes() + missing_parts(self, PARTS)

    def approach_spot(self) -> Vector3:
        """Looked up afresh, because the editor also asks, and there the marker may have been replaced."""
        return cast(Marker3D, self.get_node("%Approach")).global_position

    def assign_seat(self, seat: int) -> None:
        self.seat = seat
        cast(Label3D, self.get_node("%Number")).text = str(seat + 1)

    def show_sale(self) -> None:
        """Coins and hearts fly, and the mess turns up as the cup is drained."""
        self.animations.play("sale")

    def show_wiping(self) -> None:
        self.animations.play("wipe")

    def job(self, shift: Shift) -> Job | Refusal:
        return shift.job_at_table(self.seat)

    def work(self, shift: Shift) -> Job | Refusal:
        return shift.work_at_table(self.seat)
