"""Which events sparkle, and which raise dust."""

from godot import Node3D, exposed, onready

from scripts.common.event import Event
from scripts.merge.board.bursts import Bursts
from scripts.merge.board.grid import place_of

GROWTH = 0.1
"""Of a merge's sparkles, for each level."""


@exposed
class Effects(Node3D):
    sparkles = onready(Bursts, "%Sparkles")
    puffs = onready(Bursts, "%Puffs")

    @property
    def is_still(self) -> bool:
        return self.sparkles.is_still and self.puffs.is_still

    def hear(self, event: Event) -> None:
        """Of one that names a cell."""
        place = place_of(event.number("cell"))
        match event.name:
            case "merged":
                self.sparkles.set_off(place, 0.8 + GROWTH * event.number("level"))
                if event.number("freed"):
                    self.puffs.set_off(place)
            case "uncovered":
                self.puffs.set_off(place)
            case "dispensed" if event.number("rare"):
                self.sparkles.set_off(place, 1.2)
            case "levelled_up" | "delivered":
                self.sparkles.set_off(place, 1.7)
            case "given" | "sold":
                self.sparkles.set_off(place, 0.7)
