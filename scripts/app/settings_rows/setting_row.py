"""A row that shows one preference and changes it."""

from typing import Any

from godot import export, exposed

from scripts.app.settings_rows.row import Row
from scripts.common.settings.settings import Settings


@exposed
class SettingRow(Row):
    setting = export(str, default="")
    """A field of Preferences."""

    _settings: Settings

    def follow(self, settings: Settings) -> None:
        self._settings = settings
        settings.changed.connect(self._refresh)
        self._refresh()

    def show_value(self, value: Any) -> None:
        """Each kind of row sets its control here, without that counting as a choice."""

    def choose(self, value: Any) -> None:
        self._settings.change(self.setting, value)

    def _refresh(self) -> None:
        self.show_value(self._settings.value_of(self.setting))
