"""Which device the player used last."""

from enum import Enum, auto

from godot import (
    KEY_BACK,
    KEY_VOLUMEDOWN,
    KEY_VOLUMEMUTE,
    KEY_VOLUMEUP,
    OS,
    InputEvent,
    InputEventJoypadButton,
    InputEventJoypadMotion,
    InputEventKey,
    InputEventMouseButton,
    InputEventScreenTouch,
    Node,
    Signal,
    exposed,
    signal,
)

FIRM_PUSH = 0.5
"""A worn stick drifts, so less than this is not the player's doing."""
PHONE_BUTTONS = [KEY_BACK, KEY_VOLUMEDOWN, KEY_VOLUMEMUTE, KEY_VOLUMEUP]
"""They arrive as keys, but there is no keyboard."""


class Device(Enum):
    KEYBOARD = auto()
    MOUSE = auto()
    GAMEPAD = auto()
    TOUCH = auto()


@exposed
class Devices(Node):
    changed: Signal[()] = signal()

    def __init__(self) -> None:
        super().__init__()
        is_handheld = any(OS.has_feature(tag) for tag in ("mobile", "web_android", "web_ios"))
        self.last_used = Device.TOUCH if is_handheld else Device.MOUSE
        self.gamepad = 0
        """The engine's number for the gamepad last used."""

    @property
    def is_pointing(self) -> bool:
        return self.last_used in (Device.MOUSE, Device.TOUCH)

    def _ready(self) -> None:
        # Ahead of every node, so that an event counts whoever consumes it.
        self.get_window().window_input.connect(self._notice)

    def _notice(self, event: InputEvent) -> None:
        device = _device_of(event)
        if device is None:
            return
        gamepad = event.device if device is Device.GAMEPAD else self.gamepad
        if device is not self.last_used or gamepad != self.gamepad:
            self.last_used = device
            self.gamepad = gamepad
            self.changed.emit()


def _device_of(event: InputEvent) -> Device | None:
    """None for an event that shows no intent, such as a release or a nudged mouse."""
    if isinstance(event, InputEventJoypadMotion):
        return Device.GAMEPAD if abs(event.axis_value) >= FIRM_PUSH else None
    if not event.is_pressed() or event.is_echo():
        return None
    if isinstance(event, InputEventJoypadButton):
        return Device.GAMEPAD
    if isinstance(event, InputEventKey):
        return None if event.keycode in PHONE_BUTTONS else Device.KEYBOARD
    # An emulated click comes before its touch, and may already press a button.
    if isinstance(event, InputEventScreenTouch) or event.device == InputEvent.DEVICE_ID_EMULATION:
        return Device.TOUCH
    return Device.MOUSE if isinstance(event, InputEventMouseButton) else None
