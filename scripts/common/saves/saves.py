"""The one owner of saving."""

from godot import Node, Signal, exposed, signal


@exposed
class Saves(Node):
    noticed: Signal[str] = signal()
    """Something that the player must be told, in their language."""
    imported: Signal[()] = signal()
    """Progress was replaced, so whoever holds some must load it again."""

    def open(self, folder: str, keeps_progress: bool) -> None:
        """Called once, at start-up. A bot's round keeps no progress."""
