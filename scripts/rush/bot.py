"""Plays the diner by real taps and drags."""

from godot import Node, Vector2, export, exposed

from scripts.common.input import hands
from scripts.rush.controls import Controls
from scripts.rush.input.aim import HEAD, MIDDLE, SEAT, TOP
from scripts.rush.rules.party import Party, Stage
from scripts.rush.rules.reflexes import Reflexes
from scripts.rush.rules.spots import Spot, Table
from scripts.rush.rules.tactics import STEADY, Move
from scripts.rush.setting import Setting

DRAG_SECONDS = 0.5
"""The last part of a drag's reaction time, in which the button is down."""


@exposed
class Bot(Node):
    controls = export(Controls)
    """Only looked at, to learn where things are. All the bot does goes through input events."""

    def __init__(self) -> None:
        super().__init__()
        self._setting: Setting | None = None
        self._reflexes = Reflexes(STEADY)
        self._grip: Vector2 | None = None

    def _physics_process(self, delta: float) -> None:
        if self._setting is None or self._setting.shift.is_over:
            return
        due = self._reflexes.next_move(self._setting.shift, delta)
        coming = self._reflexes.coming
        if due is not None:
            self._finish(due)
        elif coming is not None and self._reflexes.seconds_to_go <= DRAG_SECONDS:
            self._drag(coming, 1.0 - self._reflexes.seconds_to_go / DRAG_SECONDS)

    def play(self, setting: Setting) -> None:
        """Until that shift is over."""
        self._setting = setting
        self._reflexes = Reflexes(STEADY)
        self._grip = None

    def _drag(self, move: Move, share: float) -> None:
        if self._grip is not None:
            hands.move(self.get_viewport(), self._grip.lerp(self._end_of(move), share))
        elif move.party is not None and move.party.stage is Stage.QUEUING:
            self._grip = self._point_to_press(move.party)
            if self._grip is not None:
                hands.press(self.get_viewport(), self._grip)

    def _finish(self, move: Move) -> None:
        if self._grip is not None:
            self._drag(move, 1.0)
            hands.release(self.get_viewport(), self._end_of(move))
            self._grip = None
        elif move.party is None and (point := self._point_to_press(move.spot)) is not None:
            hands.move(self.get_viewport(), point)
            hands.click(self.get_viewport(), point)

    def _end_of(self, move: Move) -> Vector2:
        assert isinstance(move.spot, Table)
        return self.controls.aim.point_of_chair(move.spot, move.chair)

    def _point_to_press(self, target: Spot | Party) -> Vector2 | None:
        """A part of it that no panel, tick or neighbour is in front of."""
        aim = self.controls.aim
        for height in [MIDDLE, HEAD, SEAT, TOP]:
            point = aim.point_of(target, height)
            is_clear = aim.target_at(point) is target and aim.tick_at(point) is None
            if is_clear and hands.can_reach(self.get_viewport(), point):
                return point
        return None
