"""The finish station: the rack, the cutting board, the cartons of fries and the plate."""

from scripts.common.journal import Journal
from scripts.toast.rules.dishes import Fries, Plate, Sandwich
from scripts.toast.rules.menu import Slicing
from scripts.toast.rules.moves import Act, Move, Refusal

RACK_LENGTH = 5
MOST_CARTONS = 3


class Finishing:
    def __init__(self, journal: Journal) -> None:
        self.rack: list[Sandwich] = []
        """The one at place 0 is on the cutting board."""
        self.cartons: list[Fries] = []
        self.plate: Plate | None = None
        self._journal = journal

    def refusal_of(self, move: Move) -> Refusal | None:
        match move.act:
            case Act.PICK:
                return None if 0 < move.place < len(self.rack) else Refusal.NOTHING_THERE
            case Act.SLICE | Act.PLATE | Act.BIN_TOAST:
                return self._refusal_on_board(move.act) if self.rack else Refusal.NOTHING_THERE
            case Act.ADD_SIDE | Act.BIN_CARTON if not 0 <= move.place < len(self.cartons):
                return Refusal.NOTHING_THERE
            case Act.BIN_CARTON:
                return None
        return Refusal.PLATE_FIRST if self.plate is None else None

    def play(self, move: Move) -> None:
        match move.act:
            case Act.PICK:
                self.rack[0], self.rack[move.place] = self.rack[move.place], self.rack[0]
                self._journal.note("picked", {"place": move.place})
            case Act.SLICE:
                self._slice(self.rack[0], move)
            case Act.PLATE:
                self.plate = Plate(self.rack.pop(0))
                self._journal.note("plated", {})
            case Act.GARNISH | Act.ADD_SIDE if self.plate is not None:
                self._dress(self.plate, move)
            case Act.BIN_TOAST:
                self.rack.pop(0)
                self._journal.note("binned", {"what": "toast"})
            case Act.BIN_CARTON:
                self.cartons.pop(move.place)
                self._journal.note("binned", {"what": "carton"})
            case Act.BIN_PLATE:
                self.plate = None
                self._journal.note("binned", {"what": "plate"})

    def _refusal_on_board(self, act: Act) -> Refusal | None:
        is_sliced = self.rack[0].slicing is not None
        if act is Act.SLICE and is_sliced:
            return Refusal.SLICED_ALREADY
        if act is Act.PLATE and not is_sliced:
            return Refusal.SLICE_FIRST
        return Refusal.PLATE_BUSY if act is Act.PLATE and self.plate is not None else None

    def _slice(self, sandwich: Sandwich, move: Move) -> None:
        eighths = round(move.angle / 45.0) % 4
        slicing = Slicing.HALVES if eighths % 2 == 0 else Slicing.TRIANGLES
        sandwich.slicing = slicing
        sandwich.slice_angle = 45.0 * eighths
        sandwich.slice_miss = abs(move.x)
        self._journal.note("sliced", {"slicing": slicing.value})

    def _dress(self, plate: Plate, move: Move) -> None:
        if move.act is Act.GARNISH:
            plate.garnish = move.food
            self._journal.note("garnished", {"food": move.food})
            return
        fries = self.cartons.pop(move.place)
        if plate.side is not None:
            self.cartons.insert(move.place, plate.side)
        plate.side = fries
        self._journal.note("side_added", {"cut": fries.cut, "seasoning": fries.seasoning})
