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


def unused_name(folder: Folder, stem: str) -> str:
    """The first of `<stem>-1.json`, `<stem>-2.json` and so on that is free."""
    number = 1
    while folder.has(f"{stem}-{number}.json"):
        number += 1
    return f"{stem}-{number}.json"
