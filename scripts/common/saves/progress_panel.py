"""The settings page that exports and imports progress."""

from godot import VBoxContainer, exposed

from scripts.common.services import Services


@exposed
class ProgressPanel(VBoxContainer):
    def move_in(self, services: Services) -> None:
        """Called once, at start-up."""
