"""The pause. While it is open, the shop's clocks and sounds stand still."""

from godot import Button, Signal, exposed, onready, signal

from scripts.common.card import Card
from scripts.common.services import Services


@exposed
class PauseCard(Card):
    settings_pressed: Signal[()] = signal()
    restart_requested: Signal[()] = signal()
    exit_requested: Signal[()] = signal()

    restart = onready(Button, "%StartAgain")

    _services: Services

    def move_in(self, services: Services) -> None:
        self._services = services

    def offer_restart(self, is_offered: bool) -> None:
        self.restart.visible = is_offered

    def present(self) -> None:
        self._services.inputs.let_go()
        self.get_tree().paused = True
        super().present()

    def dismiss(self) -> None:
        self.get_tree().paused = False
        super().dismiss()

    def _on_settings_pressed(self) -> None:
        self.settings_pressed.emit()

    def _on_restart_pressed(self) -> None:
        self._services.question.ask("ASK_RESTART", "ASK_RESTART_DETAIL", "PAUSE_RESTART", self._restart)

    def _on_exit_pressed(self) -> None:
        self.exit_requested.emit()

    def _restart(self) -> None:
        self.restart_requested.emit()
