"""Plays the toast shop by real swipes and drags."""

from godot import Node, Vector2, export, exposed, smoothstep

from scripts.common.input import hands
from scripts.toast.controls import Controls
from scripts.toast.rules.advice import next_move
from scripts.toast.rules.day import Day
from scripts.toast.rules.moves import Act, Move
from scripts.toast.setting import Setting

HELD_FIRST = [Act.BIN_STACK, Act.BIN_TOAST]
"""A whole sandwich comes up only after a long press."""


@exposed
class Bot(Node):
    controls = export(Controls)
    """Only looked at, to learn where things are. All the bot does goes through input events."""
    thinking_seconds = export(float, default=0.25, range=(0.05, 2.0, 0.05))
    """Between two gestures."""
    drag_seconds = export(float, default=0.4, range=(0.1, 2.0, 0.05))
    """From one end of a drag to the other."""
    resting_seconds = export(float, default=0.15, range=(0.05, 1.0, 0.05))
    """At the end of a gesture, before the button comes up."""

    def __init__(self) -> None:
        super().__init__()
        self._day: Day | None = None
        self._gesture: list[Vector2] = []
        self._seconds = 0.0

    def _physics_process(self, delta: float) -> None:
        if self._day is None or self._day.is_over:
            return
        self._seconds += delta
        if self._gesture:
            self._go_on()
        elif self._seconds >= self.thinking_seconds and self.controls.is_settled:
            self._seconds = 0.0
            move = next_move(self._day)
            if move is not None:
                self._begin(move)

    def play(self, setting: Setting) -> None:
        """Until that day is over."""
        self._day = setting.day
        self._gesture = []
        self._seconds = 0.0

    def _begin(self, move: Move) -> None:
        self._gesture = self.controls.gesture_for(move)
        if move.act in HELD_FIRST and move.station is self.controls.kitchen.station:
            self._seconds = -self.controls.gestures.hold_seconds
        hands.move(self.get_viewport(), self._gesture[0])
        hands.press(self.get_viewport(), self._gesture[0])

    def _go_on(self) -> None:
        start, end = self._gesture[0], self._gesture[-1]
        travel_seconds = 0.0 if start == end else self.drag_seconds
        if self._seconds >= travel_seconds + self.resting_seconds:
            hands.release(self.get_viewport(), end)
            self._gesture = []
            self._seconds = 0.0
        elif start != end:
            hands.move(self.get_viewport(), start.lerp(end, smoothstep(0.0, travel_seconds, self._seconds)))
