"""Turns taps, drags, keys and the gamepad into commands."""

from godot import Node3D, Signal, exposed, signal

from scripts.common.services import Services
from scripts.rush.setting import Setting


@exposed
class Controls(Node3D):
    lifted: Signal[()] = signal()
    refused: Signal[str] = signal()
    """Carries the reason, in the player's language."""

    def move_in(self, services: Services) -> None:
        """Called once."""

    def take_over(self, setting: Setting) -> None:
        """A shift begins."""

    def let_go(self) -> None:
        """The shift is over."""
