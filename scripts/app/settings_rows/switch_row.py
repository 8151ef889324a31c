"""A preference that is on or off."""

from typing import Any

from godot import CheckButton, exposed, onready

from scripts.app.settings_rows.setting_row import SettingRow


@exposed
class SwitchRow(SettingRow):
    switch = onready(CheckButton, "%Switch")

    def _ready(self) -> None:
        super()._ready()
        self.wear_focus_of(self.switch)
        # The switch carries the name, so that a press on the words turns it too.
        self.switch.text = self.name_key

    def show_value(self, value: Any) -> None:
        self.switch.set_pressed_no_signal(value)

    def _on_switch_toggled(self, is_on: bool) -> None:
        self.choose(is_on)
