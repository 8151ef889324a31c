"""The board on which a sandwich is stacked."""

from godot import Marker3D, exposed, onready

from scripts.common.mistakes import Mistake, missing_parts
from scripts.toast.rules.day import Day
from scripts.toast.stations.waste_bin import WasteBin
from scripts.toast.stations.worktop import Placing, Worktop


@exposed(tool=True)
class BuildStation(Worktop):
    board = onready(Marker3D, "%Board")
    bin = onready(WasteBin, "%Bin")

    def find_mistakes(self) -> list[Mistake]:
        return super().find_mistakes() + missing_parts(self, {"%Board": "Marker3D", "%Bin": "Node3D"})

    def placings(self, day: Day) -> list[Placing]:
        return [Placing(day.board.sandwich, self.board)] if day.board.sandwich.pieces else []
