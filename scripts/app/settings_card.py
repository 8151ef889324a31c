"""The settings screen."""

from godot import exposed

from scripts.common.card import Card
from scripts.common.services import Services


@exposed
class SettingsCard(Card):
    def move_in(self, services: Services) -> None:
        """Called once, at start-up."""
