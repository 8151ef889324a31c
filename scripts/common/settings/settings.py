"""Holds the preferences, saves them, and announces each change."""

from godot import Node, Signal, TranslationServer, exposed, signal

from scripts.common.saves.saves import Saves
from scripts.common.settings.preferences import Preferences


@exposed
class Settings(Node):
    changed: Signal[()] = signal()

    def __init__(self) -> None:
        super().__init__()
        self.preferences = Preferences()

    def open(self, saves: Saves, language: str | None, is_unattended: bool) -> None:
        """`language` is the command line's, for this run only. An unattended run keeps its quality."""
        TranslationServer.set_locale(language or self.preferences.language)
