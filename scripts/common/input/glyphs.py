"""What is printed on the key or the button of an action."""

from godot import (
    JOY_BUTTON_A,
    JOY_BUTTON_B,
    JOY_BUTTON_LEFT_SHOULDER,
    JOY_BUTTON_RIGHT_SHOULDER,
    JOY_BUTTON_START,
    JOY_BUTTON_X,
    JOY_BUTTON_Y,
    KEY_ASCIITILDE,
    KEY_DOWN,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_SPACE,
    KEY_UP,
    OS,
    DisplayServer,
    Input,
    InputEventJoypadButton,
    InputEventKey,
    InputMap,
    Key,
)

from scripts.common.input.devices import Device, Devices
from scripts.common.input.gamepad_faces import printed_on

ARROWS = {KEY_UP: "↑", KEY_LEFT: "←", KEY_DOWN: "↓", KEY_RIGHT: "→"}
SERVERS_THAT_KNOW_THE_LAYOUT = ["Windows", "macOS", "X11", "Wayland"]

BUTTONS = [
    JOY_BUTTON_A,
    JOY_BUTTON_B,
    JOY_BUTTON_X,
    JOY_BUTTON_Y,
    JOY_BUTTON_LEFT_SHOULDER,
    JOY_BUTTON_RIGHT_SHOULDER,
    JOY_BUTTON_START,
]
"""In the order of `printed_on`. The engine names a button by its place: A is the lowest of the four."""


def glyph_of(action: str, devices: Devices) -> str:
    """On the device last used. Empty for a touch screen."""
    if devices.last_used is Device.TOUCH:
        return ""
    if devices.last_used is Device.GAMEPAD:
        return _button_name(action, Input.get_joy_name(devices.gamepad))
    keys = keys_of(action)
    return key_name(keys[0]) if keys else ""


def keys_of(action: str) -> list[Key]:
    """Physical keys, the main one first."""
    events = InputMap.action_get_events(action)
    return [event.physical_keycode for event in events if isinstance(event, InputEventKey)]


def key_name(physical_key: Key) -> str:
    """The key in W's place is Z on a French keyboard."""
    key = physical_key
    if DisplayServer.get_name() in SERVERS_THAT_KNOW_THE_LAYOUT:
        key = DisplayServer.keyboard_get_keycode_from_physical(physical_key)
    if KEY_SPACE < key <= KEY_ASCIITILDE:
        return chr(key)
    # The fonts lack the letters of other alphabets, so those keys keep their American names.
    return ARROWS.get(physical_key, OS.get_keycode_string(physical_key))


def _button_name(action: str, gamepad_name: str) -> str:
    for event in InputMap.action_get_events(action):
        if isinstance(event, InputEventJoypadButton) and event.button_index in BUTTONS:
            return printed_on(gamepad_name)[BUTTONS.index(event.button_index)]
    return ""
