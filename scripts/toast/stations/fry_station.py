"""The fryer, which has a vat for each basket that has been bought."""

from godot import Node3D, exposed, onready

from scripts.common.mistakes import Mistake, missing_parts
from scripts.toast.rules.day import Day
from scripts.toast.stations.vat import Vat
from scripts.toast.stations.waste_bin import WasteBin
from scripts.toast.stations.worktop import Placing, Worktop, show_centred

MOST_VATS = 2


@exposed(tool=True)
class FryStation(Worktop):
    row = onready(Node3D, "%Row")
    bin = onready(WasteBin, "%Bin")

    def __init__(self) -> None:
        super().__init__()
        self.vats: list[Vat] = []
        """Those in use."""

    def find_mistakes(self) -> list[Mistake]:
        found = super().find_mistakes() + missing_parts(self, {"%Bin": "Node3D"})
        return found + self._too_few("%Row", "Node3D", MOST_VATS)

    def begin(self, day: Day) -> None:
        show_centred(self.row, len(day.stove.baskets))
        self.vats = [vat for vat in self.row.get_children() if isinstance(vat, Vat) and vat.visible]

    def follow(self, day: Day) -> None:
        for place, vat in enumerate(self.vats):
            vat.cook(None if day.is_over else day.stove.baskets[place], day.stove.zone)

    def placings(self, day: Day) -> list[Placing]:
        baskets = day.stove.baskets
        return [
            Placing(each, self.vats[place].place) for place, each in enumerate(baskets) if each is not None
        ]
