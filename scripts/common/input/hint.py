"""A line that tells the controls."""

from godot import Label, Node, export, exposed

from scripts.common.input.devices import Device, Devices
from scripts.common.input.glyphs import glyph_of, keys_of
from scripts.common.text import plain, say

ENDINGS = {Device.KEYBOARD: "KEYS", Device.MOUSE: "KEYS", Device.GAMEPAD: "PAD", Device.TOUCH: "TOUCH"}
MOVING = ["move_forward", "move_left", "move_back", "move_right"]
TURNING = ["camera_up", "camera_left", "camera_down", "camera_right"]
SINGLE_ACTIONS = ["interact", "second_action", "jump", "zoom_in", "zoom_out", "previous_tab", "next_tab"]


@exposed
class Hint(Label):
    """Follows the device last used, the language and the player's own keys. It needs no set-up."""

    topic = export(str, default="MOVE")
    """Such as MOVE. A topic is rows in locale/: HINT_<topic>_KEYS, _PAD, _TOUCH and perhaps _MOUSE."""
    is_list = export(bool, default=False)
    """Gives each control a line of its own."""

    def __init__(self) -> None:
        super().__init__()
        self._devices: Devices | None = None

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self._devices is not None:
            self.describe(self._devices)

    def describe(self, devices: Devices) -> None:
        self._devices = devices
        values = {action: glyph_of(action, devices) for action in SINGLE_ACTIONS}
        values["move"] = _cluster(MOVING, devices)
        values["camera"] = _cluster(TURNING, devices)
        if all(len(keys_of(action)) > 1 for action in MOVING):
            values["move"] = plain("HINT_AND_ARROWS", {"keys": values["move"]})
        text = say(self._key_for(devices.last_used), values)
        self.text = text.replace(" · ", "\n") if self.is_list else text

    def show_topic(self, topic: str) -> None:
        if topic != self.topic:
            self.topic = topic
            if self._devices is not None:
                self.describe(self._devices)

    def _key_for(self, device: Device) -> str:
        for_mouse = f"HINT_{self.topic}_MOUSE"
        has_own_row = device is Device.MOUSE and plain(for_mouse) != for_mouse
        return for_mouse if has_own_row else f"HINT_{self.topic}_{ENDINGS[device]}"


def _cluster(actions: list[str], devices: Devices) -> str:
    """WASD, or with slashes when a key has a longer name."""
    glyphs = [glyph_of(action, devices) for action in actions]
    return ("" if all(len(glyph) == 1 for glyph in glyphs) else "/").join(glyphs)
