"""The player's devices."""

from godot import Node, Signal, exposed, onready, signal

from scripts.common.input import hint
from scripts.common.input.devices import Devices
from scripts.common.input.glyphs import glyph_of
from scripts.common.input.hint import Hint
from scripts.common.input.pointer import Pointer
from scripts.common.settings.settings import Settings


@exposed
class Inputs(Node):
    glyphs_changed: Signal[()] = signal()
    """The player took up another device, or rebound a key."""

    devices = onready(Devices, "%Devices")
    pointer = onready(Pointer, "%Pointer")

    def _ready(self) -> None:
        self.get_tree().node_added.connect(self._update_if_hint)

    def follow(self, settings: Settings) -> None:
        """Called once, at start-up."""
        self._announce_glyphs()

    def glyph(self, action: str) -> str:
        """The action's key or button on the device last used: E, or A. Empty for a touch screen."""
        return glyph_of(action, self.devices)

    def let_go(self) -> None:
        """Ends every press that is under way, as when the game pauses."""
        self.pointer.cancel()

    def _announce_glyphs(self) -> None:
        for node in self.get_tree().get_nodes_in_group(hint.GROUP):
            self._update_if_hint(node)
        self.glyphs_changed.emit()

    def _update_if_hint(self, node: Node) -> None:
        if isinstance(node, Hint):
            node.describe(self.devices)
