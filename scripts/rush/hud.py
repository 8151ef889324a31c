"""What is drawn over a shift."""

from godot import Control, Signal, exposed, signal

from scripts.common.event import Event
from scripts.common.services import Services
from scripts.rush.setting import Setting


@exposed
class Hud(Control):
    pause_pressed: Signal[()] = signal()

    def move_in(self, services: Services) -> None:
        """Called once."""

    def begin(self, setting: Setting) -> None:
        """Forgets the last shift."""

    def end(self) -> None:
        """Hides."""

    def warn(self, reason: str) -> None:
        """Why a press did nothing."""

    def hear(self, event: Event) -> None:
        """Stages one event of the rules."""
