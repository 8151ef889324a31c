"""Keeps the engine's input map in step with the keys that the player chose."""

from typing import cast

from godot import InputEventKey, InputMap, Key

from scripts.common.input.glyphs import keys_of
from scripts.common.input.key_map import KeyMap

ALL_DEVICES = -1


class Bindings:
    """An action's first key in the project settings can be rebound. The menus' keys (ui_*) cannot."""

    def __init__(self) -> None:
        self._defaults: dict[str, int] = {}
        self._spares: dict[str, list[Key]] = {}
        self._applied: dict[str, int] = {}
        for action in InputMap.get_actions():
            keys = keys_of(action)
            if keys and not action.startswith("ui_"):
                self._defaults[action] = keys[0]
                self._spares[action] = keys[1:]

    def key_map(self) -> KeyMap:
        """A copy, to try a change on."""
        return KeyMap(self._defaults, self._applied)

    def apply(self, chosen: dict[str, int]) -> None:
        """A spare key, such as an arrow, works only while no action has it as its own."""
        key_map = KeyMap(self._defaults, chosen)
        self._applied = key_map.changes()
        for action, key in key_map.keys.items():
            spares = [spare for spare in self._spares[action] if key_map.action_on(spare) is None]
            _set_keys(action, [cast(Key, key), *spares])


def _set_keys(action: str, keys: list[Key]) -> None:
    if keys == keys_of(action):
        return
    for event in InputMap.action_get_events(action):
        if isinstance(event, InputEventKey):
            InputMap.action_erase_event(action, event)
    for key in keys:
        binding = InputEventKey()
        binding.device = ALL_DEVICES
        binding.physical_keycode = key
        InputMap.action_add_event(action, binding)
