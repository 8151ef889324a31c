"""Turns gestures, keys and buttons into moves."""

from godot import Node, Rect2, Signal, Vector2, export, exposed, onready, signal

from scripts.common.card import top_card
from scripts.common.event import Event
from scripts.common.input.haptics import Haptics
from scripts.common.services import Services
from scripts.merge.countertop import Countertop
from scripts.merge.hud import Hud
from scripts.merge.input.carrier import NO_CELL, Carrier
from scripts.merge.input.gestures import Gestures
from scripts.merge.input.keys import Keys
from scripts.merge.input.marks import Marks
from scripts.merge.input.nudge import Nudge
from scripts.merge.renovating import Renovating
from scripts.merge.rules.moves import Act, Move, Refusal
from scripts.merge.setting import Setting
from scripts.merge.stage import Stage

ON_THE_BOARD = [Act.DISPENSE, Act.DROP, Act.SELL, Act.STORE]
"""The moves that have a cell."""


@exposed
class Controls(Node):
    moved: Signal[()] = signal()
    lifted: Signal[()] = signal()
    refused: Signal[Refusal] = signal()

    stage = export(Stage)
    """Pans the room, and says where the camera is."""
    countertop = export(Countertop)
    """Says where the cells are, and shows what is carried."""
    hud = export(Hud)
    """Shows the selection. Its inventory button takes drops."""
    renovating = export(Renovating)
    """Opens at a tap on the room."""
    merge_buzz = export(int, default=50, range=(5, 200, 5))
    """How many milliseconds a merge vibrates for."""

    carrier = onready(Carrier, "%Carrier")
    gestures = onready(Gestures, "%Gestures")
    keys = onready(Keys, "%Keys")
    marks = onready(Marks, "%Marks")
    nudge = onready(Nudge, "%Nudge")

    _haptics: Haptics

    def __init__(self) -> None:
        super().__init__()
        self._is_playing = False

    @property
    def is_at_board(self) -> bool:
        """Whether the board is in play, in view and under no card."""
        is_away = self.stage.is_in_restaurant or self.stage.is_moving
        return self._is_playing and not is_away and top_card() is None

    def _physics_process(self, delta: float) -> None:
        self._switch(self.is_at_board)

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_PAUSED and self.is_node_ready():
            self._put_down()

    def move_in(self, services: Services) -> None:
        """Called once."""
        self._haptics = services.inputs.haptics
        self.carrier.countertop = self.countertop
        self.marks.hud = self.hud
        self.gestures.move_in(services.inputs.pointer, self.hud, self.stage)
        self.keys.move_in(services.inputs.devices, self.hud, self.stage)
        # Keys cannot finish what a finger began, nor the other way round.
        services.inputs.devices.changed.connect(self._put_down)
        self.hud.gesture_for = self.gesture_for

    def take_over(self, setting: Setting) -> None:
        self._is_playing = True
        self.carrier.game, self.carrier.selected = setting.game, NO_CELL
        self.keys.start_over()

    def let_go(self) -> None:
        """The round is over."""
        self._is_playing = False
        self._switch(False)

    def fit(self, room: Rect2, board: Rect2, close_up: Rect2) -> None:
        """The parts of the canvas, as the stage is told them."""
        self.gestures.room = self.marks.room = room

    def hear(self, event: Event) -> None:
        """Of the rules."""
        if event.name == "merged":
            self._haptics.buzz(self.merge_buzz)
        elif event.name in ("handed_in", "fixed"):
            self._haptics.confirm()
        if event.name in ("merged", "moved", "swapped", "unsold"):
            self.carrier.select(event.number("cell"))
        elif event.name in ("sold", "stored", "given") and event.number("cell") == self.carrier.selected:
            self.carrier.select(NO_CELL)

    def attempt(self, move: Move) -> None:
        if not self._is_playing:
            return
        # A second finger on a button may be about to take away what the first one holds.
        if move.act not in (Act.DROP, Act.STORE) or move.cell != self.carrier.held:
            self._put_down()
        self.nudge.start_over()
        refusal = self.carrier.game.play(move)
        if refusal is None:
            self.moved.emit()
        elif move.act is Act.DROP:
            self._refuse(move.target, refusal)
        else:
            self._refuse(move.cell if move.act in ON_THE_BOARD else NO_CELL, refusal)

    def gesture_for(self, move: Move) -> list[Vector2]:
        """The next gesture towards that move: a tap's point, a drag's two ends, or nothing just now."""
        if not self.is_at_board:
            return _tap_on(self.renovating.point_of_button(move))
        start = self.countertop.point_of(move.cell)
        if move.act is Act.DROP:
            return [start, self.countertop.point_of(move.target)]
        if move.act is Act.DISPENSE or (move.act in ON_THE_BOARD and move.cell != self.carrier.selected):
            return [start]
        return _tap_on(self.hud.point_of_button(move)) or _tap_on(self.renovating.point_of_button(move))

    def _switch(self, is_on: bool) -> None:
        self.gestures.is_on = self.keys.is_on = self.nudge.is_on = is_on
        if not is_on:
            self._put_down()

    def _put_down(self) -> None:
        self.gestures.cancel()
        self.carrier.put_down()

    def _refuse(self, cell: int, refusal: Refusal) -> None:
        if cell != NO_CELL:
            self.countertop.shake(cell)
        self._haptics.refuse()
        self.refused.emit(refusal)

    def _on_lifted(self) -> None:
        self.lifted.emit()

    def _on_selection_changed(self, cell: int) -> None:
        self.countertop.select(cell)
        self.hud.select(cell)
        self.keys.follow(cell)

    def _on_room_wished(self) -> None:
        self.renovating.open()


def _tap_on(point: Vector2 | None) -> list[Vector2]:
    return [] if point is None else [point]
