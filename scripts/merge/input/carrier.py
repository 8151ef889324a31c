"""What is selected and what is in hand. Fingers and keys both work through it."""

from godot import Node, Signal, Vector2, exposed, signal

from scripts.merge.countertop import Countertop
from scripts.merge.rules.board import Dust
from scripts.merge.rules.game import Game
from scripts.merge.rules.moves import Act, Move, Refusal
from scripts.merge.rules.terms import Task

NO_CELL = -1


@exposed
class Carrier(Node):
    """The rules hear of a drag only as it ends, so one that is cut short can lose nothing."""

    wished: Signal[Move] = signal()
    lifted: Signal[()] = signal()
    balked: Signal[int, Refusal] = signal()
    """Dust holds what is in that cell."""
    selection_changed: Signal[int] = signal()

    game: Game
    countertop: Countertop

    def __init__(self) -> None:
        super().__init__()
        self.held = NO_CELL
        self.selected = NO_CELL

    @property
    def is_holding(self) -> bool:
        return self.held != NO_CELL

    def has_generator(self, cell: int) -> bool:
        return self.game.goods.is_generator(self.game.board.loose_item(cell))

    def select(self, cell: int) -> None:
        """A cell with nothing to be seen in it clears the selection."""
        board = self.game.board
        is_seen = cell != NO_CELL and board.items[cell] != "" and board.dust[cell] is not Dust.THICK
        self.selected = cell if is_seen else NO_CELL
        self.selection_changed.emit(self.selected)

    def tap(self, cell: int) -> None:
        if self._touch(cell) and self.has_generator(cell):
            self.wished.emit(Move(Act.DISPENSE, cell))

    def pick_up(self, cell: int, point: Vector2) -> None:
        if self._touch(cell):
            self.held = cell
            self.carry_to(point)
            self.lifted.emit()

    def carry_to(self, point: Vector2) -> None:
        self.countertop.carry(self.held, point)

    def drop_on(self, cell: int) -> None:
        if cell not in (NO_CELL, self.held):
            self.wished.emit(Move(Act.DROP, self.held, cell))
        self.put_down()

    def store(self) -> None:
        self.wished.emit(Move(Act.STORE, self.held))
        self.put_down()

    def give_to(self, task: Task) -> None:
        """It is handed in with all else that the task wants, if it is one of them."""
        if self.game.board.items[self.held] in task.wants:
            self.wished.emit(Move(Act.HAND_IN, name=task.id))
        self.put_down()

    def put_down(self) -> None:
        """Back where it came from, unless a move has taken it elsewhere."""
        if self.is_holding:
            self.held = NO_CELL
            self.countertop.put_down()

    def _touch(self, cell: int) -> bool:
        """Selects it, and says whether it can be lifted."""
        self.select(cell)
        refusal = self.game.board.refusal_to_lift(cell)
        if refusal is not None and refusal is not Refusal.NOTHING_THERE:
            self.balked.emit(cell, refusal)
        return refusal is None
