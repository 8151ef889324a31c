"""The things that are made. Each is the same object from the moment it is begun until it is served."""

from scripts.toast.rules.menu import Slicing


class Piece:
    def __init__(self, food: str, x: float = 0.0, z: float = 0.0) -> None:
        self.food = food
        self.x = x
        """From the middle of the bottom slice, whose edge is at 1."""
        self.z = z


class Sandwich:
    def __init__(self) -> None:
        self.pieces: list[Piece] = []
        """From the bottom slice up."""
        self.is_closed = False
        self.sides = [0.0, 0.0]
        """The doneness of the bottom slice, then of the top one: 0 is raw, and 1 is black."""
        self.is_flipped = False
        self.slicing: Slicing | None = None
        self.slice_angle = 0.0
        """Degrees from +X towards +Z: 0 or 90 for halves, 45 or 135 for triangles."""
        self.slice_miss = 0.0
        """How far from the middle the knife passed, where the edge is at 1."""

    @property
    def foods(self) -> list[str]:
        return [piece.food for piece in self.pieces]

    @property
    def doneness(self) -> float:
        """Of the side that is down."""
        return self.sides[int(self.is_flipped)]


class Fries:
    def __init__(self, cut: str) -> None:
        self.cut = cut
        self.doneness = 0.0
        self.is_lifted = False
        self.seasoning = ""


class Plate:
    def __init__(self, sandwich: Sandwich) -> None:
        self.sandwich = sandwich
        self.garnish = ""
        self.side: Fries | None = None
