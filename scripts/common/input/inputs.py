"""The player's devices."""

from godot import Node, exposed, onready

from scripts.common.input.pointer import Pointer
from scripts.common.settings.settings import Settings


@exposed
class Inputs(Node):
    pointer = onready(Pointer, "%Pointer")

    def follow(self, settings: Settings) -> None:
        """Called once, at start-up."""

    def let_go(self) -> None:
        """Ends every press that is under way, as when the game pauses."""
        self.pointer.cancel()
