"""The player's devices."""

from typing import TYPE_CHECKING, cast

from godot import BaseButton, InstancePlaceholder, Node, Signal, exposed, onready, signal

from scripts.common.input.bindings import Bindings
from scripts.common.input.devices import Devices
from scripts.common.input.extra_fingers import ExtraFingers
from scripts.common.input.glyphs import glyph_of
from scripts.common.input.haptics import Haptics
from scripts.common.input.hint import Hint
from scripts.common.input.menu_stick import MenuStick
from scripts.common.settings.settings import Settings

if TYPE_CHECKING:
    from scripts.common.input.pointer import Pointer

HINTS = "hints"
"""The group that hint.tscn is in."""
INTERRUPTIONS = [
    Node.NOTIFICATION_APPLICATION_FOCUS_OUT,
    Node.NOTIFICATION_APPLICATION_PAUSED,
    Node.NOTIFICATION_WM_WINDOW_FOCUS_OUT,
]


@exposed
class Inputs(Node):
    glyphs_changed: Signal[()] = signal()
    """The player took up another device, or rebound a key."""

    devices = onready(Devices, "%Devices")
    extra_fingers = onready(ExtraFingers, "%ExtraFingers")
    menu_stick = onready(MenuStick, "%MenuStick")
    haptics = onready(Haptics, "%Haptics")

    def __init__(self) -> None:
        super().__init__()
        self.bindings = Bindings()
        self._pointer: Pointer | None = None

    @property
    def pointer(self) -> "Pointer":
        """Only shops have gestures, so it is loaded with the first of them."""
        if self._pointer is None:
            placeholder = cast(InstancePlaceholder, self.get_node("Pointer"))
            self._pointer = cast("Pointer", placeholder.create_instance(True))
        return self._pointer

    def _ready(self) -> None:
        self.get_window().size_changed.connect(self._cancel_touches)
        self.get_tree().node_added.connect(self._adopt)
        for button in self.get_tree().root.find_children("*", "BaseButton", True, False):
            self._adopt(button)

    def _notification(self, what: int) -> None:
        if what in INTERRUPTIONS and self.is_node_ready():
            self.let_go()

    def follow(self, settings: Settings) -> None:
        """Called once, at start-up."""
        settings.changed.connect(lambda: self._obey(settings))
        self._obey(settings)

    def glyph(self, action: str) -> str:
        """The action's key or button on the device last used: E, or A. Empty for a touch screen."""
        return glyph_of(action, self.devices)

    def let_go(self) -> None:
        """Ends every press that is under way, as when the game pauses."""
        self._cancel_touches()
        self.menu_stick.let_go()

    def _cancel_touches(self) -> None:
        if self._pointer is not None:
            self._pointer.cancel()
        self.extra_fingers.cancel()

    def _obey(self, settings: Settings) -> None:
        self.haptics.is_wanted = settings.preferences.haptics
        self.bindings.apply(settings.preferences.keys)
        self._announce_glyphs()

    def _announce_glyphs(self) -> None:
        for hint in self.get_tree().get_nodes_in_group(HINTS):
            self._adopt(hint)
        self.glyphs_changed.emit()

    def _adopt(self, node: Node) -> None:
        if isinstance(node, Hint):
            node.describe(self.devices)
        elif isinstance(node, BaseButton):
            self.extra_fingers.watch(node)
