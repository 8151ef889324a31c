from enum import Enum

from cake import Cake
from godot import Color, Node, Signal, export, exposed, signal
from prices import with_tip
from sign import Sign


class Roast(Enum):
    LIGHT = "light"
    VERY_DARK = "very dark"


@exposed
class Till(Node):
    sold: Signal[int] = signal()
    speed = export(float, default=4.0, range=(0.0, 10.0, 0.5))
    """Customers a minute."""
    roast = export(Roast, default=Roast.LIGHT)
    special = export(Cake)
    cakes = export(list[Cake])
    sizes = export(list[int], default=[1, 2])
    colours = export(list[Color])
    sign = export(Sign)
    seats = export(list[Node])

    def _ready(self) -> None:
        print("till:", self.speed, self.roast.value, [cake.price for cake in self.cakes], self.sizes)
        print("nodes:", self.sign.words, [seat.name for seat in self.seats])
        self.sold.emit(with_tip(self.special.price))
