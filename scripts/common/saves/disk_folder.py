"""The `Folder` that holds a player's saves."""

from typing import Any

from godot import OK, DirAccess, FileAccess, PackedByteArray

from scripts.common.saves import json_file, whole_file
from scripts.common.saves.reading import Reading


class DiskFolder:
    def __init__(self, path: str) -> None:
        slashed = path.replace("\\", "/")
        self._prefix = slashed if slashed.endswith("/") else f"{slashed}/"
        self._written: dict[str, PackedByteArray] = {}

    def has(self, name: str) -> bool:
        return FileAccess.file_exists(self._prefix + name)

    def read(self, name: str) -> Reading:
        return json_file.read(self._prefix + name)

    def is_as_written(self, name: str) -> bool:
        return name in self._written and whole_file.holds(self._prefix + name, self._written[name])

    def write(self, name: str, document: dict[str, Any]) -> bool:
        self._make_folder()
        contents = json_file.encode(document)
        if not json_file.write(self._prefix + name, contents):
            self.remove(name)
            return False
        self._written[name] = contents
        return True

    def move(self, name: str, new_name: str) -> bool:
        if DirAccess.rename_absolute(self._prefix + name, self._prefix + new_name) != OK:
            return False
        if name in self._written:
            self._written[new_name] = self._written.pop(name)
        return True

    def remove(self, name: str) -> bool:
        return not self.has(name) or DirAccess.remove_absolute(self._prefix + name) == OK

    def _make_folder(self) -> None:
        """A level at a time, because `make_dir_recursive` logs an error when it fails."""
        if DirAccess.dir_exists_absolute(self._prefix):
            return
        for end, letter in enumerate(self._prefix):
            if letter == "/" and not DirAccess.dir_exists_absolute(self._prefix[: end + 1]):
                DirAccess.make_dir_absolute(self._prefix[: end + 1])
