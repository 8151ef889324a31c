"""The kinds of file that the game hands to a player, and what became of one."""

from dataclasses import dataclass

from godot import OS

from scripts.common.saves.whole_file import Setback


@dataclass(frozen=True)
class FileKind:
    extension: str
    media_type: str
    heading: str
    """The key of the dialog's title."""
    home: OS.SystemDir
    """Where the dialog starts."""


PROGRESS = FileKind("json", "application/json", "PROGRESS_EXPORT", OS.SYSTEM_DIR_DOCUMENTS)
PICTURE = FileKind("png", "image/png", "PICTURE_SAVE", OS.SYSTEM_DIR_PICTURES)


@dataclass(frozen=True)
class Receipt:
    path: str = ""
    """A name alone for a download, and a `content://` address on Android."""
    setback: Setback | None = None

    @property
    def name(self) -> str:
        return self._steps()[-1]

    @property
    def folder(self) -> str:
        """Its own name, without those above it. Empty where only the system knows it."""
        steps = self._steps()
        return "" if len(steps) < 2 or "://" in self.path else steps[-2] or "/"

    def _steps(self) -> list[str]:
        return self.path.replace("\\", "/").split("/")
