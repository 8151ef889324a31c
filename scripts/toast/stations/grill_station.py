"""The griddle, which has a hob for each place that has been bought."""

from godot import Node3D, Vector2, export, exposed, onready

from scripts.common.mistakes import Mistake
from scripts.toast.rules.day import Day
from scripts.toast.stations.hob import Hob
from scripts.toast.stations.worktop import Placing, Worktop, show_centred

MOST_HOBS = 4


@exposed(tool=True)
class GrillStation(Worktop):
    hob_width = export(float, default=2.0, range=(1.0, 3.0, 0.05))
    """Metres of the view for each hob, once there are too many for the frame."""

    row = onready(Node3D, "%Row")

    def __init__(self) -> None:
        super().__init__()
        self.hobs: list[Hob] = []
        """Those in use."""

    def find_mistakes(self) -> list[Mistake]:
        return super().find_mistakes() + self._too_few("%Row", "Node3D", MOST_HOBS)

    def frame_now(self) -> Vector2:
        return Vector2(max(self.frame.x, self.hob_width * len(self.hobs)), self.frame.y)

    def begin(self, day: Day) -> None:
        show_centred(self.row, len(day.stove.grill))
        self.hobs = [hob for hob in self.row.get_children() if isinstance(hob, Hob) and hob.visible]

    def follow(self, day: Day) -> None:
        for place, hob in enumerate(self.hobs):
            hob.cook(None if day.is_over else day.stove.grill[place], day.stove.zone)

    def placings(self, day: Day) -> list[Placing]:
        grill = day.stove.grill
        return [
            Placing(each, self.hobs[place].place, True)
            for place, each in enumerate(grill)
            if each is not None
        ]
