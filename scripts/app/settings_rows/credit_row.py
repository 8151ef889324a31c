"""Somebody's work that the game is made with."""

from godot import Signal, export, exposed, signal

from scripts.app.settings_rows.row import Row


@exposed
class CreditRow(Row):
    opened: Signal[str, str] = signal()
    """Carries the key of its name, and its licence."""

    licence = export(str, default="")
    """The path of its licence's text, or a name that licences.py asks the engine for."""

    def _on_read_pressed(self) -> None:
        self.opened.emit(self.name_key, self.licence)
