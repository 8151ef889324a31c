"""The one owner of saving. docs/saves.md describes the files."""

from typing import Any

from godot import OS, Node, Signal, exposed, signal

from scripts.common.saves.archive import Archive
from scripts.common.saves.disk_folder import DiskFolder
from scripts.common.saves.form import Form
from scripts.common.saves.mishap import Trouble
from scripts.common.text import say


@exposed
class Saves(Node):
    noticed: Signal[str] = signal()
    """Something that the player must be told. It waits for the next frame, when the language is known."""
    imported: Signal[()] = signal()
    """Progress was replaced, so whoever holds some must load it again."""

    def __init__(self) -> None:
        super().__init__()
        self.archive = Archive(DiskFolder("user://"), False)
        self._is_storage_blocked = False
        self._has_told_of_disk = False

    def _process(self, delta: float) -> None:
        if self._is_storage_blocked and not self._has_told_of_disk:
            self._has_told_of_disk = True
            self.noticed.emit(say("SAVE_STORAGE_BLOCKED"))
        for mishap in self.archive.take_mishaps():
            from scripts.common.saves.phrases import describe

            if mishap.trouble is Trouble.NOT_SAVED:
                if self._has_told_of_disk:
                    continue
                self._has_told_of_disk = True
            self.noticed.emit(describe(mishap))

    def _notification(self, what: int) -> None:
        # A last try for anything that a full disk refused.
        if what in (Node.NOTIFICATION_EXIT_TREE, Node.NOTIFICATION_APPLICATION_PAUSED):
            self.archive.flush()

    def open(self, folder: str, keeps_progress: bool) -> None:
        """Called once, at start-up. A bot's round keeps no progress."""
        self.archive = Archive(DiskFolder(folder), keeps_progress)
        self._is_storage_blocked = OS.has_feature("web") and not OS.is_userfs_persistent()

    def register(self, form: Form) -> None:
        """Checks a shop's file, and includes it in export and import whether or not the shop is loaded."""
        self.archive.register(form)

    def load(self, form: Form) -> dict[str, Any] | None:
        """A copy of the latest data, in the form's shape. None if nothing was ever stored."""
        return self.archive.load(form)

    def store(self, form: Form, data: dict[str, Any]) -> None:
        """Writes at once, unless nothing changed. If the disk refuses, `load` still gives this data."""
        self.archive.store(form, data)

    def replace_progress(self, progress: dict[str, Any]) -> bool:
        """Takes what `Archive.unpack` gave."""
        is_replaced = self.archive.replace_progress(progress)
        if is_replaced:
            self.imported.emit()
        return is_replaced
