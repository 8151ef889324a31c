"""All that the root scene knows about a shop."""

from godot import Node3D, Signal, exposed, signal

from scripts.common.event import Event
from scripts.common.services import Services


@exposed
class Shop(Node3D):
    """A shop's root node extends this and fills in the methods."""

    happened: Signal[Event] = signal()
    finished: Signal[str] = signal()
    """The round was played to its end. Carries the end card as plain text."""
    restart_requested: Signal[()] = signal()
    pause_requested: Signal[()] = signal()
    exit_requested: Signal[()] = signal()

    def move_in(self, services: Services) -> None:
        """Called once, before any round."""

    def start_round(self, seed: int) -> None:
        """Resets everything and begins."""

    def abandon_round(self) -> None:
        """Ends a round that is under way, without an end card."""

    def start_bot(self) -> None:
        """Lets the bot play."""
