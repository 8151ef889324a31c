"""Writes a file in one go, and says why if it could not."""

from enum import StrEnum

from godot import ERR_FILE_NOT_FOUND, FileAccess, PackedByteArray


class Setback(StrEnum):
    NO_FOLDER = "no_folder"
    NOT_ALLOWED = "not_allowed"
    NO_ROOM = "no_room"


def write(path: str, contents: PackedByteArray) -> Setback | None:
    """Reads the file back, because the engine does not report a full disk when it flushes."""
    file = FileAccess.open(path, FileAccess.WRITE)
    if file is None:
        return Setback.NO_FOLDER if FileAccess.get_open_error() == ERR_FILE_NOT_FOUND else Setback.NOT_ALLOWED
    file.store_buffer(contents)
    file.close()
    return None if holds(path, contents) else Setback.NO_ROOM


def holds(path: str, contents: PackedByteArray) -> bool:
    file = FileAccess.open(path, FileAccess.READ)
    return file is not None and file.get_buffer(min(file.get_length(), len(contents) + 1)) == contents
