"""The rack, the cutting board, the cartons and the plate, with the customers waiting behind them."""

from godot import Marker3D, Node3D, Vector3, exposed, onready

from scripts.common.mistakes import Mistake, missing_parts
from scripts.toast.food.dish import Dish
from scripts.toast.food.food_view import GONE, FoodView
from scripts.toast.rules.counter import RAIL_LENGTH
from scripts.toast.rules.day import Day
from scripts.toast.rules.dishes import Piece
from scripts.toast.rules.finishing import MOST_CARTONS, RACK_LENGTH
from scripts.toast.stations.knife import Knife
from scripts.toast.stations.waste_bin import WasteBin
from scripts.toast.stations.worktop import Placing, Worktop, places_under

PARTS = {
    "%Board": "Marker3D",
    "%Plate": "Marker3D",
    "%Dish": "Node3D",
    "%Guide": "Node3D",
    "%Knife": "Node3D",
    "%Bin": "Node3D",
    "%Exit": "Marker3D",
}
ROWS = {"%Rack": RACK_LENGTH - 1, "%Cartons": MOST_CARTONS, "%Waiting": RAIL_LENGTH}
GUIDE_LIFT = 0.03


@exposed(tool=True)
class FinishStation(Worktop):
    board = onready(Marker3D, "%Board")
    plate = onready(Marker3D, "%Plate")
    dish = onready(Dish, "%Dish")
    guide = onready(Node3D, "%Guide")
    knife = onready(Knife, "%Knife")
    bin = onready(WasteBin, "%Bin")

    def __init__(self) -> None:
        super().__init__()
        self._garnish = Piece("")
        """The rules know a garnish only by its name."""

    def find_mistakes(self) -> list[Mistake]:
        found = super().find_mistakes() + missing_parts(self, PARTS)
        for path, least in ROWS.items():
            found += self._too_few(path, "Marker3D", least)
        return found

    def rack_place(self, place: int) -> Node3D:
        return self.board if place == 0 else places_under(self.get_node("%Rack"))[place - 1]

    def carton_place(self, place: int) -> Node3D:
        return places_under(self.get_node("%Cartons"))[place]

    def placings(self, day: Day) -> list[Placing]:
        finishing = day.finishing
        found = [Placing(each, self.rack_place(place)) for place, each in enumerate(finishing.rack)]
        found += [Placing(each, self.carton_place(place)) for place, each in enumerate(finishing.cartons)]
        plate = finishing.plate
        if plate is not None:
            found.append(Placing(plate.sandwich, self.dish.main))
            if plate.side is not None:
                found.append(Placing(plate.side, self.dish.side))
            if plate.garnish != self._garnish.food:
                self._garnish = Piece(plate.garnish)
            if plate.garnish:
                found.append(Placing(self._garnish, self.dish.garnish))
        return found

    def show_guide(self, on: FoodView | None, top: Vector3) -> None:
        """It waits until the sandwich lies still on the cutting board."""
        self.guide.visible = on is not None and on.global_position.is_equal_approx(self.board.global_position)
        self.guide.global_position = top + Vector3.UP * GUIDE_LIFT

    def begin(self, day: Day) -> None:
        self.dish.ride_at(self.plate.global_position)

    def fetch_clean_plate(self) -> None:
        self.dish.appear_at(self.plate.global_transform.scaled_local(Vector3.ONE * GONE))
        self.dish.fly_to(self.plate.global_transform)
