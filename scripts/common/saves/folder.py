"""All that saving asks of a disk."""

from typing import Any, Protocol

from scripts.common.saves.reading import Reading


class Folder(Protocol):
    """The game can be killed before, after or in the middle of any of these. False means failure."""

    def has(self, name: str) -> bool: ...

    def read(self, name: str) -> Reading:
        """The file as a JSON object."""

    def is_as_written(self, name: str) -> bool:
        """Whether the file holds just what this run wrote, which spares checking it again."""

    def write(self, name: str, document: dict[str, Any]) -> bool: ...

    def move(self, name: str, new_name: str) -> bool:
        """Replaces the target. Windows removes it first, so for a moment there is none."""

    def remove(self, name: str) -> bool: ...


def last_number(folder: Folder, stem: str, extension: str = "json") -> int:
    """Where the run of `<stem>-1.json`, `<stem>-2.json` and so on ends."""
    number = 0
    while folder.has(f"{stem}-{number + 1}.{extension}"):
        number += 1
    return number


def unused_name(folder: Folder, stem: str, extension: str = "json") -> str:
    return f"{stem}-{last_number(folder, stem, extension) + 1}.{extension}"
