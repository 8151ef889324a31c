"""The meters and the button of one hob or one basket."""

from godot import VBoxContainer, exposed, onready

from scripts.toast.overlay.meter import Meter
from scripts.toast.overlay.move_button import MoveButton
from scripts.toast.rules.dishes import Fries, Sandwich
from scripts.toast.rules.heat import Zone
from scripts.toast.rules.moves import Act, Move


@exposed
class Gauge(VBoxContainer):
    first = onready(Meter, "%First")
    second = onready(Meter, "%Second")
    button = onready(MoveButton, "%Button")

    def show_toast(self, sandwich: Sandwich, place: int, zone: Zone) -> None:
        self.second.show()
        self.first.show_doneness(sandwich.sides[0], zone, not sandwich.is_flipped)
        self.second.show_doneness(sandwich.sides[1], zone, sandwich.is_flipped)
        act = Act.LIFT_TOAST if sandwich.is_flipped else Act.FLIP
        self.button.offer(Move(act, place=place), sandwich.doneness >= zone.low)

    def show_fries(self, fries: Fries, place: int, zone: Zone) -> None:
        self.second.hide()
        self.first.show_doneness(fries.doneness, zone, not fries.is_lifted)
        move = None if fries.is_lifted else Move(Act.LIFT_BASKET, place=place)
        self.button.offer(move, fries.doneness >= zone.low)
