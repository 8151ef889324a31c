"""The page on which the player rebinds keys."""

from godot import (
    KEY_ESCAPE,
    CanvasItem,
    InputEvent,
    InputEventJoypadButton,
    InputEventKey,
    Key,
    Node,
    VBoxContainer,
    exposed,
)

from scripts.common.input.devices import PHONE_BUTTONS
from scripts.common.input.key_map import can_bind
from scripts.common.input.key_row import KeyRow
from scripts.common.services import Services
from scripts.common.text import say


@exposed
class KeyPanel(VBoxContainer):
    _services: Services

    def __init__(self) -> None:
        super().__init__()
        self._rows: list[KeyRow] = []
        self._listening: KeyRow | None = None

    def _ready(self) -> None:
        self._rows = [row for row in self.get_children() if isinstance(row, KeyRow)]
        for row in self._rows:
            self._watch(row)
        self._show_keys()

    def _notification(self, what: int) -> None:
        if what in (Node.NOTIFICATION_TRANSLATION_CHANGED, CanvasItem.NOTIFICATION_VISIBILITY_CHANGED):
            self._show_keys()

    def _input(self, event: InputEvent) -> None:
        row = self._listening
        if row is None or not event.is_pressed():
            return
        # Consumed here, ahead of the controls, so that Esc closes no card and an arrow moves no focus.
        if isinstance(event, InputEventKey) and event.keycode not in PHONE_BUTTONS:
            self.get_viewport().set_input_as_handled()
            if not event.echo:
                self._hear(row, event.physical_keycode)
        elif isinstance(event, InputEventJoypadButton):
            self.get_viewport().set_input_as_handled()
            self._show_keys()

    def move_in(self, services: Services) -> None:
        """Called once, before it is first shown."""
        self._services = services
        services.settings.changed.connect(self._show_keys)
        self._show_keys()

    def _watch(self, row: KeyRow) -> None:
        row.button.pressed.connect(lambda: self._toggle_listening(row))
        row.button.focus_exited.connect(self._show_keys)

    def _toggle_listening(self, row: KeyRow) -> None:
        was_listening = self._listening is row
        self._show_keys()
        if not was_listening:
            self._listening = row
            row.ask_for_key()

    def _hear(self, row: KeyRow, key: Key) -> None:
        if key == KEY_ESCAPE:
            self._show_keys()
        elif can_bind(key):
            self._bind(row, key)
        else:
            row.remark(say("KEYS_NOT_THAT_ONE"))

    def _bind(self, row: KeyRow, key: Key) -> None:
        key_map = self._services.inputs.bindings.key_map()
        rival = key_map.action_on(key)
        key_map.bind(row.action, key)
        self._services.settings.change("keys", key_map.changes())
        self._show_keys()
        for other in self._rows:
            if other.action == rival and other is not row:
                row.remark(say("KEYS_SWAPPED", {"action": other.action_name, "key": other.button.text}))

    def _show_keys(self) -> None:
        """Also stops listening."""
        self._listening = None
        for row in self._rows:
            row.show_key()

    def _on_reset_pressed(self) -> None:
        defaults: dict[str, int] = {}
        self._services.settings.change("keys", defaults)
