"""One day in the toast shop: moves and time go in, and events come out."""

from scripts.common.dice import Dice
from scripts.common.event import Event
from scripts.common.journal import Journal
from scripts.toast.rules.board import Board
from scripts.toast.rules.counter import Counter
from scripts.toast.rules.dishes import Plate
from scripts.toast.rules.finishing import MOST_CARTONS, RACK_LENGTH, Finishing
from scripts.toast.rules.menu import Shelf
from scripts.toast.rules.moves import Act, Move, Refusal, Station
from scripts.toast.rules.orders import draw_orders
from scripts.toast.rules.stove import Stove
from scripts.toast.rules.terms import STAR_MEAN, Occasion, Terms

CLOSING_SECONDS = 4.0
"""For the last customer's reaction."""
SHELF_FOR = {Act.FRY: Shelf.CUT, Act.SEASON: Shelf.SEASONING, Act.GARNISH: Shelf.GARNISH}


class Day:
    def __init__(self, terms: Terms, seed: int) -> None:
        self.terms = terms
        self.journal = Journal()
        orders = [] if self.is_free else draw_orders(terms, Dice(seed))
        self.customers = len(orders)
        self.counter = Counter(terms, orders, self.journal)
        self.board = Board(terms, self.journal)
        self.stove = Stove(terms, self.journal)
        self.finishing = Finishing(self.journal)
        self.invention: Plate | None = None
        """The last plate that was shown off in the free kitchen."""
        self.is_over = False
        self._until_closing = CLOSING_SECONDS

    @property
    def is_free(self) -> bool:
        return self.terms.occasion is Occasion.FREE

    @property
    def mean(self) -> int:
        """Of the plates served so far."""
        scores = [verdict.marks.score for verdict in self.counter.verdicts]
        return sum(scores) // max(len(scores), 1)

    @property
    def tips(self) -> int:
        return sum(verdict.tip for verdict in self.counter.verdicts)

    @property
    def is_won(self) -> bool:
        return self.counter.has_served_all and self.mean >= STAR_MEAN

    def advance(self, seconds: float) -> None:
        if self.is_over:
            return
        self.journal.time += seconds
        self.counter.advance(seconds)
        self.stove.advance(seconds, not self.counter.is_teaching)
        if self.counter.has_served_all and not self.is_free:
            self._until_closing -= seconds
            if self._until_closing <= 0.0:
                self.close()

    def close(self) -> None:
        if not self.is_over:
            self.is_over = True
            outcome, served = "won" if self.is_won else "lost", len(self.counter.verdicts)
            self.journal.note(
                "ended", {"outcome": outcome, "score": self.mean, "tips": self.tips, "served": served}
            )

    def take_events(self) -> list[Event]:
        return self.journal.take_events()

    def refusal_of(self, move: Move) -> Refusal | None:
        if self.is_over:
            return Refusal.DAY_OVER
        if move.act in SHELF_FOR and self.terms.shelf_of(move.food) is not SHELF_FOR[move.act]:
            return Refusal.NOT_HERE
        match move.station:
            case Station.ORDER:
                return self.counter.refusal_to_take()
            case Station.BUILD:
                return self._refusal_to_build(move)
            case Station.GRILL:
                return self._refusal_to_grill(move)
            case Station.FRY:
                return self._refusal_to_fry(move)
        lacks_ticket = move.act is Act.SERVE and not self.is_free and self.counter.ticket(move.order) is None
        return self.finishing.refusal_of(move) or (Refusal.NO_SUCH_TICKET if lacks_ticket else None)

    def play(self, move: Move) -> Refusal | None:
        """A refused move changes nothing."""
        refusal = self.refusal_of(move)
        if refusal is not None:
            return refusal
        match move.station:
            case Station.ORDER:
                self.counter.take_order()
            case Station.BUILD:
                self._build(move)
            case Station.GRILL:
                self._grill(move)
            case Station.FRY:
                self._fry(move)
            case Station.FINISH if move.act is Act.SERVE:
                self._serve(move.order)
            case _:
                self.finishing.play(move)
        return None

    def _refusal_to_build(self, move: Move) -> Refusal | None:
        if move.act is Act.STACK:
            return self.board.refusal_to_stack(move.food)
        if not self.board.sandwich.pieces:
            return Refusal.BREAD_FIRST if move.act is Act.GRILL else Refusal.NOTHING_THERE
        if move.act is Act.GRILL and not self.board.sandwich.is_closed:
            return Refusal.STACK_OPEN
        return Refusal.GRILL_FULL if move.act is Act.GRILL and None not in self.stove.grill else None

    def _refusal_to_grill(self, move: Move) -> Refusal | None:
        sandwich = self.stove.toast_at(move.place)
        if sandwich is None:
            return Refusal.NOTHING_THERE
        if move.act is Act.FLIP:
            return Refusal.FLIPPED_ALREADY if sandwich.is_flipped else None
        if not sandwich.is_flipped:
            return Refusal.FLIP_FIRST
        return Refusal.RACK_FULL if len(self.finishing.rack) >= RACK_LENGTH else None

    def _refusal_to_fry(self, move: Move) -> Refusal | None:
        fries = self.stove.fries_at(move.place)
        if fries is None:
            is_basket = 0 <= move.place < len(self.stove.baskets)
            return None if move.act is Act.FRY and is_basket else Refusal.NOTHING_THERE
        match move.act:
            case Act.FRY:
                return Refusal.BASKET_BUSY
            case Act.LIFT_BASKET if fries.is_lifted:
                return Refusal.SEASON_NEXT
            case Act.SEASON if not fries.is_lifted:
                return Refusal.LIFT_FIRST
            case Act.SEASON if len(self.finishing.cartons) >= MOST_CARTONS:
                return Refusal.CARTONS_FULL
        return None

    def _build(self, move: Move) -> None:
        match move.act:
            case Act.STACK:
                self.board.stack(move)
            case Act.TAKE_OFF:
                self.board.take_off()
            case Act.GRILL:
                self.stove.put_on(self.board.clear())
            case _:
                self.board.clear()
                self.journal.note("binned", {"what": "stack"})

    def _grill(self, move: Move) -> None:
        sandwich = self.stove.toast_at(move.place)
        assert sandwich is not None
        if move.act is Act.FLIP:
            self.stove.flip(move.place, sandwich)
        else:
            self.stove.lift_toast(move.place, sandwich)
            self.finishing.rack.append(sandwich)

    def _fry(self, move: Move) -> None:
        fries = self.stove.fries_at(move.place)
        if fries is None:
            self.stove.lower_basket(move.place, move.food)
        elif move.act is Act.LIFT_BASKET:
            self.stove.lift_basket(move.place, fries)
        elif move.act is Act.SEASON:
            fries.seasoning = move.food
            self.stove.baskets[move.place] = None
            self.finishing.cartons.append(fries)
            self.journal.note("seasoned", {"place": move.place, "food": move.food})
        else:
            self.stove.baskets[move.place] = None
            self.journal.note("binned", {"what": "basket"})

    def _serve(self, number: int) -> None:
        plate, order = self.finishing.plate, self.counter.ticket(number)
        assert plate is not None
        self.finishing.plate = None
        if order is None:
            self.invention = plate
            self.journal.note("invented", {"stack": " ".join(plate.sandwich.foods)})
        else:
            self.counter.serve(order, plate, self.stove.zone)
