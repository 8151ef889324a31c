"""Acts out with the food what the rules report."""

from collections.abc import Callable

from godot import Node, Vector3, export, exposed

from scripts.common.event import Event
from scripts.common.settings import motion
from scripts.toast.food.cooks_hand import CooksHand
from scripts.toast.food.fries_view import FriesView
from scripts.toast.food.spread import Spread
from scripts.toast.rules.day import Day
from scripts.toast.rules.dishes import Plate
from scripts.toast.stations.build_station import BuildStation
from scripts.toast.stations.finish_station import FinishStation
from scripts.toast.stations.fry_station import FryStation
from scripts.toast.stations.grill_station import GrillStation
from scripts.toast.stations.worktop import Placing


@exposed
class Staging(Node):
    spread = export(Spread)
    """Holds the food that is on show."""
    hand = export(CooksHand)
    """Carries what the player has picked up."""
    build = export(BuildStation)
    """Where a sandwich is stacked."""
    grill = export(GrillStation)
    """Where it is toasted."""
    fry = export(FryStation)
    """Where the sides are fried."""
    finish = export(FinishStation)
    """Where it is cut and plated."""

    _day: Day

    def __init__(self) -> None:
        super().__init__()
        self.customer_at: Callable[[int], Vector3] | None = None
        """Where the plate for an order goes."""
        self._plate: Plate | None = None
        """The last that the rules had, which is gone from them by the time it is served."""

    def begin(self, day: Day) -> None:
        self._day = day

    def follow(self) -> None:
        """Called on each physics tick."""
        self._arrange()
        self.hand.rest()
        rack = self._day.finishing.rack
        uncut = rack[0] if rack and rack[0].slicing is None else None
        view = None if uncut is None else self.spread.views[uncut]
        self.finish.show_guide(view, self.spread.top_of(uncut, self.finish.board))

    def hear(self, event: Event) -> None:
        stack, rack = self._day.board.sandwich, self._day.finishing.rack
        match event.name:
            case "stacked" if stack.pieces:
                self._arrange()
                self.spread.drop_top_piece(stack, self.build.board, self.hand.give_piece())
            case "taken_off":
                self._take_off(str(event.details["food"]))
            case "fry_started" | "garnished":
                self._arrange()
                self.hand.give_piece()
            case "seasoned" if not motion.is_reduced():
                self._season(event.number("place"), str(event.details["food"]))
            case "sliced" if rack:
                board = self.finish.board
                self.finish.knife.slice(board, self.spread.top_of(rack[0], board), rack[0].slice_angle)
            case "plated":
                self._arrange()
            case "served" if self.customer_at is not None:
                self._send_plate(self.customer_at(event.number("order")))
            case "invented":
                self._send_plate(self.finish.plate.global_position + Vector3.UP * 2.0)
            case "binned":
                self._throw_away(str(event.details["what"]))

    def _placings(self) -> list[Placing]:
        day = self._day
        cooking = self.grill.placings(day) + self.fry.placings(day)
        return self.build.placings(day) + cooking + self.finish.placings(day)

    def _arrange(self) -> None:
        self._plate = self._day.finishing.plate or self._plate
        self.spread.arrange(self._placings(), self.hand.piece_position())

    def _clear_away(self) -> None:
        for view in self.spread.take_unplaced(self._placings()):
            view.queue_free()

    def _take_off(self, food: str) -> None:
        """It stays in the hand for the rest of the tick, because it may only be moving on the stack."""
        self._clear_away()
        top = self.spread.top_of(self._day.board.sandwich, self.build.board)
        self.hand.take_for_bin(food, top, self.build.bin)

    def _throw_away(self, what: str) -> None:
        waste_bin = {"stack": self.build.bin, "basket": self.fry.bin}.get(what, self.finish.bin)
        waste_bin.swallow()
        if what == "plate":
            self._send_plate(waste_bin.mouth.global_position)
        for view in self.spread.take_unplaced(self._placings()):
            view.leave_for(waste_bin.mouth.global_position)

    def _send_plate(self, to: Vector3) -> None:
        """A copy leaves with the food on it, so that the next sandwich need not wait."""
        self._clear_away()
        if self._plate is not None:
            self.spread.new_dish(self._plate, self.finish.dish.global_transform).leave_for(to)
        if self.spread.in_hand is self.finish.dish:
            self.hand.let_go()
        self.finish.fetch_clean_plate()

    def _season(self, place: int, food: str) -> None:
        vat = self.fry.vats[place]
        shaker = self.spread.new_piece(food, self.hand.give_piece() or vat.grains.global_position)
        vat.sprinkle(shaker, self.spread.larder.cookbook.ingredient(food).specks)
        for view in self.spread.views.values():
            if isinstance(view, FriesView) and view.holder is vat.place:
                view.seconds_in_basket = vat.seasoning_seconds
