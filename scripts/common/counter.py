"""A figure that counts up to its value."""

from enum import Enum, auto

from godot import Control, Label, Signal, export, exposed, lerpf, signal

from scripts.common.flourish import pop
from scripts.common.settings import motion
from scripts.common.text import say
from scripts.common.wording import won

SECONDS_BETWEEN_TICKS = 0.07


class Unit(Enum):
    PLAIN = auto()
    WON = auto()
    PERCENT = auto()


@exposed
class Counter(Label):
    ticked: Signal[()] = signal()
    """Several times a second while it counts."""

    unit = export(Unit, default=Unit.PLAIN)
    """How the figure is written."""
    seconds = export(float, default=0.5, range=(0.05, 3.0, 0.05))
    """How long the counting takes."""
    delay = export(float, default=0.0, range=(0.0, 5.0, 0.05))
    """Seconds before it begins."""
    badge = export(Control)
    """Bounces when the figure is reached."""

    def __init__(self) -> None:
        super().__init__()
        self.value = 0
        self.suffix = ""
        self.shown = 0
        self._origin = 0
        self._elapsed = 0.0
        self._next_tick = 0.0

    def _ready(self) -> None:
        self.set_process(False)

    def _process(self, delta: float) -> None:
        self._elapsed += delta
        if self._elapsed < 0.0:
            return
        share = 1.0 if motion.is_reduced() else min(1.0, self._elapsed / self.seconds)
        self._show(round(lerpf(self._origin, self.value, 1.0 - (1.0 - share) ** 2)))
        if share == 1.0:
            self.set_process(False)
            pop(self.badge)
        elif self._elapsed >= self._next_tick:
            self._next_tick = self._elapsed + SECONDS_BETWEEN_TICKS
            self.ticked.emit()

    def count_to(self, value: int) -> None:
        if value != self.value:
            self.value = value
            self._origin = self.shown
            self._elapsed = -self.delay
            self._next_tick = 0.0
            self.set_process(True)

    def jump_to(self, value: int) -> None:
        self.value = value
        self.set_process(False)
        self._show(value)

    def final_text(self) -> str:
        return self._written(self.value)

    def _show(self, value: int) -> None:
        self.shown = value
        self.text = self._written(value)

    def _written(self, value: int) -> str:
        match self.unit:
            case Unit.WON:
                return won(value)
            case Unit.PERCENT:
                return say("HUD_PERCENT", {"amount": str(value)})
            case _:
                return f"{value:,}{self.suffix}"
