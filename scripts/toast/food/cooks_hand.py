"""Holds the one thing that the player is carrying."""

from godot import Node3D, Vector2, Vector3, export, exposed, onready

from scripts.toast.food.food_view import FoodView
from scripts.toast.food.piece_view import PieceView
from scripts.toast.food.sandwich_view import SandwichView
from scripts.toast.food.spread import Spread
from scripts.toast.food.stacking import BREAD_REACH
from scripts.toast.rules.dishes import Piece, Sandwich
from scripts.toast.stations.waste_bin import WasteBin


@exposed
class CooksHand(Node3D):
    spread = export(Spread)
    """Holds the food that is on show."""
    board_reach = export(Vector2, default=Vector2(1.5, 1.2))
    """Metres from the middle of the board, across and in depth, within which a piece casts a shadow."""

    shadow = onready(Node3D, "%DropShadow")

    def __init__(self) -> None:
        super().__init__()
        self._piece: Piece | None = None
        self._view: PieceView | None = None
        """It outlasts `let_go` by a tick, since the move may be made just before that or just after."""
        self._bin: WasteBin | None = None

    def begin(self) -> None:
        self.give_piece()
        self.let_go()

    def carry(self, view: FoodView | None, to: Vector3) -> None:
        self.spread.in_hand = view
        if view is not None:
            view.ride_at(to)

    def carry_piece(self, piece: Piece, stack: Sandwich, to: Vector3) -> None:
        if self._view is None or self._view.food != piece.food:
            self.give_piece()
            self._view = self.spread.new_piece(piece.food, to)
            self._view.squish()
        self._piece = piece
        self._view.ride_at(to)
        stack_view = self.spread.views.get(stack)
        if isinstance(stack_view, SandwichView):
            stack_view.held_piece = piece

    def cast_shadow_on(self, board: Vector3, top: Vector3, towards_camera: Vector3) -> None:
        """Behind the piece as the camera sees it, which is where it would land."""
        held = self.piece_position() or top
        landing = held - towards_camera * (held.y - top.y) / towards_camera.y
        across, deep = abs(landing.x - board.x), abs(landing.z - board.z)
        self.shadow.visible = across < self.board_reach.x and deep < self.board_reach.y
        is_over_stack = max(across, deep) < BREAD_REACH
        self.shadow.global_position = Vector3(landing.x, top.y if is_over_stack else board.y, landing.z)

    def take_for_bin(self, food: str, start: Vector3, waste_bin: WasteBin) -> None:
        """The piece goes there once it is let go, unless a move uses it first."""
        self._view = self.spread.new_piece(food, self.give_piece() or start)
        self._bin = waste_bin

    def piece_position(self) -> Vector3 | None:
        return None if self._view is None else self._view.global_position

    def give_piece(self) -> Vector3 | None:
        """Where the piece was, if there was one. The caller shows it from there on."""
        position = self.piece_position()
        if self._view is not None:
            self._view.queue_free()
            self._view = None
        self._bin = None
        self.shadow.visible = False
        return position

    def let_go(self) -> None:
        self._piece = None
        self.spread.in_hand = None
        self.shadow.visible = False
        for view in self.spread.views.values():
            if isinstance(view, SandwichView):
                view.held_piece = None

    def rest(self) -> None:
        """Called on each tick. A piece that was dropped, and that no move has used, vanishes."""
        if self._piece is None and self._view is not None:
            self._view.leave_for((self._view if self._bin is None else self._bin.mouth).global_position)
            if self._bin is not None:
                self._bin.swallow()
            self._bin = None
            self._view = None
