"""The board as it is seen: the cells, the dust and the items."""

from godot import Node3D, Rect2, Vector2, export, exposed, onready

from scripts.common.event import Event
from scripts.merge.board.backdrop import Backdrop
from scripts.merge.board.effects import Effects
from scripts.merge.board.feel import Feel
from scripts.merge.board.grid import Grid, cell_near, place_of
from scripts.merge.board.painter import Painter
from scripts.merge.board.token import Gesture
from scripts.merge.board.tokens import Tokens
from scripts.merge.portraits import Portraits
from scripts.merge.setting import Setting


@exposed
class Countertop(Node3D):
    """It faces the camera, and a cell is one unit square. It does no work while nothing moves."""

    portraits = export(Portraits)
    """Draws the outlines of twins, and the item in hand."""
    feel = export(Feel)
    """How items lift, follow, fly and pop."""
    heartbeats = export(int, default=4, range=(1, 20, 1))
    """How often a hint and the glints repeat. Then the board rests, and the game can doze."""

    backdrop = onready(Backdrop, "%Backdrop")
    painter = onready(Painter, "%Painter")
    effects = onready(Effects, "%Effects")

    tokens: Tokens
    _setting: Setting

    def __init__(self) -> None:
        super().__init__()
        self.grid = Grid(Rect2(0, 0, 1, 1))
        self.selected = -1
        self.hinted: list[int] = []
        self._has_begun = False
        self._has_news = False
        self._was_woken = False
        self._beats_left = 0

    def _ready(self) -> None:
        self.painter.portraits = self.portraits
        self.set_process(False)

    def _process(self, delta: float) -> None:
        # Not in `hear`: the rules are already at the end of a move when its first event comes.
        if self._has_news:
            self._has_news = False
            self.tokens.catch_up()
            self.painter.marks.study(self._setting.game)
        # It stays awake through the frame that shows a change, so that `is_still` is never early.
        self.set_process(self.tokens.advance(delta) or self._was_woken)
        self._was_woken = False
        self.painter.paint(self.tokens, self.grid, self.selected)

    @property
    def is_still(self) -> bool:
        """This frame's picture of the board is the same as the last one's."""
        return not self.visible or (not self.is_processing() and self.effects.is_still)

    def lay_out(self, board: Rect2, kitchen: Rect2, away_from_room: Vector2) -> None:
        """The stage says which parts of the canvas it fills."""
        self.grid = Grid(board)
        corner = Rect2(self.grid.place_at(kitchen.position), Vector2.ZERO)
        area = corner.expand(self.grid.place_at(kitchen.end))
        self.backdrop.cover(area, Vector2(-away_from_room.x, away_from_room.y))

    def begin(self, setting: Setting) -> None:
        """Play begins, from a save or afresh."""
        self._setting, self._has_begun = setting, True
        self.tokens = Tokens(setting, self.feel, self.portraits)
        self.selected, self.hinted, self._beats_left = -1, [], self.heartbeats
        self.painter.marks.study(setting.game)
        self.painter.paint(self.tokens, self.grid, self.selected)
        self._wake()

    def hear(self, event: Event) -> None:
        """Of the rules."""
        if "cell" in event.details:
            self.tokens.hear(event)
            self.effects.hear(event)
        self._has_news, self._beats_left = True, self.heartbeats
        self._wake()

    def cell_at(self, point: Vector2) -> int:
        """The cell nearest to that point of the canvas, or -1 if it is well off the board."""
        return cell_near(self.grid.place_at(point)) if self.visible else -1

    def point_of(self, cell: int) -> Vector2:
        """On the canvas."""
        return self.grid.point_at(place_of(cell))

    def carry(self, cell: int, point: Vector2) -> None:
        """What is in that cell lifts and follows the point, and its twins glow, until `put_down`."""
        self.tokens.carry(cell, self.grid.place_at(point))
        self._wake()

    def put_down(self) -> None:
        """It settles wherever the rules now have it."""
        if self._has_begun:
            self.tokens.put_down()
            self._wake()

    def select(self, cell: int) -> None:
        """Marks that cell, or none for -1."""
        self.selected = cell
        self._wake()

    def hint(self, cells: list[int]) -> None:
        """Those items nudge towards each other, until the next call."""
        self.hinted, self._beats_left = list(cells), self.heartbeats
        self._nudge()

    def shake(self, cell: int) -> None:
        """A move with it was refused."""
        self.tokens.play(cell, Gesture.SHAKE)
        self._wake()

    def _wake(self) -> None:
        self._was_woken = True
        self.set_process(self._has_begun)

    def _nudge(self) -> None:
        for index, cell in enumerate(self.hinted):
            towards_other = place_of(cell).direction_to(place_of(self.hinted[index - 1]))
            self.tokens.play(cell, Gesture.NUDGE, towards_other)
            self._wake()

    def _on_heartbeat(self) -> None:
        if self._beats_left == 0:
            return
        self._beats_left -= 1
        for cell, token in self.tokens.in_cells.items():
            if token.name in self.painter.marks.rare and self.tokens.dust[cell] == 0.0:
                self.tokens.play(cell, Gesture.GLINT)
                self._wake()
        self._nudge()
