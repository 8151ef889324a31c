"""A table with one customer's seat."""

from godot import AnimationPlayer, Label3D, Marker3D, Node3D, exposed, onready

from scripts.cafe.rules.shift import Job, Refusal, Shift
from scripts.cafe.station import Station


@exposed
class Table(Station):
    chair = onready(Marker3D, "%Seat")
    approach = onready(Marker3D, "%Approach")
    dirt = onready(Node3D, "%Dirt")
    number = onready(Label3D, "%Number")
    animations = onready(AnimationPlayer, "%Animations")

    def __init__(self) -> None:
        super().__init__()
        self.seat = 0

    def assign_seat(self, seat: int) -> None:
        self.seat = seat
        self.number.text = str(seat + 1)

    def show_sale(self) -> None:
        """Coins and hearts fly, and the mess turns up as the cup is drained."""
        self.animations.play("sale")

    def show_wiping(self) -> None:
        self.animations.play("wipe")

    def job(self, shift: Shift) -> Job | Refusal:
        return shift.job_at_table(self.seat)

    def work(self, shift: Shift) -> Job | Refusal:
        return shift.work_at_table(self.seat)
