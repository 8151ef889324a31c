"""A sandwich, from its first slice to its two halves."""

import math

from godot import Basis, Node3D, Transform3D, Vector2, Vector3, export, exposed, move_toward, onready

from scripts.common.settings import motion
from scripts.toast.food.food_mesh import FoodMesh
from scripts.toast.food.food_view import FoodView
from scripts.toast.food.larder import Larder
from scripts.toast.food.stacking import height_of, portions_of
from scripts.toast.rules.dishes import Piece, Sandwich


@exposed
class SandwichView(FoodView):
    flip_seconds = export(float, default=0.42, range=(0.1, 1.0, 0.01))
    """In the air."""
    flip_height = export(float, default=1.1, range=(0.0, 2.0, 0.05))
    """Metres that it is tossed."""
    slice_seconds = export(float, default=0.4, range=(0.1, 1.0, 0.01))
    """The first half waits for the knife, and in the second the halves part."""
    gap = export(float, default=0.17, range=(0.0, 0.5, 0.01))
    """Metres that each half moves from the cut."""
    fan = export(float, default=0.3, range=(0.0, 0.8, 0.01))
    """Radians that each half turns, to show its filling to the camera."""

    pivot = onready(Node3D, "%Pivot")
    whole = onready(FoodMesh, "%Whole")
    other_half = onready(FoodMesh, "%OtherHalf")

    sandwich: Sandwich
    _larder: Larder

    def __init__(self) -> None:
        super().__init__()
        self.is_on_grill = False
        """Only there does it lie on its top slice."""
        self.held_piece: Piece | None = None
        """One that a hand has lifted off, though the rules still have it here."""
        self._falling: list[Piece] = []
        self._shown: list[Piece] = []
        self._height = 0.0
        self._flipped = 0.0
        self._sliced = 0.0

    def show_sandwich(self, sandwich: Sandwich, larder: Larder) -> None:
        self.sandwich, self._larder = sandwich, larder
        self._sliced = float(sandwich.slicing is not None)
        self.refresh(0.0)

    def await_piece(self, piece: Piece, view: FoodView) -> None:
        """The piece is left out until its own view has landed."""
        self._falling.append(piece)
        view.landed.connect(view.queue_free)
        view.landed.connect(self._on_piece_landed)

    def refresh(self, delta: float) -> None:
        pieces = [
            each for each in self.sandwich.pieces if each is not self.held_piece and each not in self._falling
        ]
        is_sliced = self.sandwich.slicing is not None
        if pieces != self._shown or is_sliced != self.other_half.visible:
            self._stack(pieces, is_sliced)
        seconds = 1.0 if motion.is_reduced() else delta
        self._flip(seconds)
        for half in [self.whole, self.other_half]:
            half.tune("doneness", Vector2(self.sandwich.sides[0], self.sandwich.sides[1]))
            half.tune("height", self._height)
            half.tune("upright", math.cos(math.pi * self._flipped))
        self._sliced = move_toward(self._sliced, float(is_sliced), seconds / self.slice_seconds)
        angle = math.radians(self.sandwich.slice_angle)
        across = Vector3(-math.sin(angle), 0.0, math.cos(angle)) * float(is_sliced)
        self._part(self.whole, across)
        self._part(self.other_half, -across)

    def _stack(self, pieces: list[Piece], is_sliced: bool) -> None:
        self._shown = pieces
        self._height = height_of(pieces, self._larder)
        portions = portions_of(pieces, self._larder)
        self.whole.merge(portions)
        self.other_half.visible = is_sliced
        if is_sliced:
            self.other_half.merge(portions)

    def _flip(self, seconds: float) -> None:
        goal = float(self.is_on_grill and self.sandwich.is_flipped)
        was_turning = self._flipped != goal
        share = self._flipped = move_toward(self._flipped, goal, seconds / self.flip_seconds)
        toss = self.flip_height * 4.0 * share * (1.0 - share)
        middle = Vector3.UP * (self._height / 2.0 + toss + 0.02 * share)
        self.pivot.transform = Transform3D(Basis(Vector3.BACK, math.pi * share), middle)
        if was_turning and share == goal:
            self.squish()

    def _part(self, half: FoodMesh, outwards: Vector3) -> None:
        parted = 1.0 - (1.0 - max(2.0 * self._sliced - 1.0, 0.0)) ** 3
        half.tune("cut_away", Vector2(-outwards.x, -outwards.z))
        half.transform = Transform3D(
            Basis(Vector3.UP, self.fan * outwards.x * parted),
            outwards * self.gap * parted + Vector3.DOWN * self._height / 2.0,
        )

    def _on_piece_landed(self) -> None:
        self._falling.pop(0)
        self.refresh(0.0)
        self.squish()
