"""Between JSON objects, bytes and single files. No other decoder ever sees a save."""

from typing import Any

from godot import ERR_FILE_NOT_FOUND, JSON, OK, FileAccess, PackedByteArray, StreamPeerBuffer

from scripts.common.saves import whole_file
from scripts.common.saves.reading import Reading, Verdict
from scripts.common.saves.screening import MOST_BYTES, is_safe_to_parse, is_text


def encode(document: dict[str, Any]) -> PackedByteArray:
    stream = StreamPeerBuffer()
    stream.put_utf8_string(JSON.stringify(document, "\t", False, True) + "\n")
    # The stream puts a 32-bit length before the text.
    return stream.data_array.slice(4)


def decode(contents: PackedByteArray) -> Reading:
    if len(contents) > MOST_BYTES:
        return Reading(Verdict.OVERSIZED)
    if not is_text(list(contents)):
        return Reading(Verdict.GARBLED)
    text = contents.get_string_from_utf8()
    parser = JSON()
    if not is_safe_to_parse(text) or parser.parse(text) != OK:
        return Reading(Verdict.GARBLED)
    document = parser.data
    return Reading(Verdict.GOOD, document) if isinstance(document, dict) else Reading(Verdict.FOREIGN)


def read(path: str) -> Reading:
    file = FileAccess.open(path, FileAccess.READ)
    if file is None:
        is_missing = FileAccess.get_open_error() == ERR_FILE_NOT_FOUND or not FileAccess.file_exists(path)
        return Reading(Verdict.MISSING if is_missing else Verdict.UNREADABLE)
    return decode(_head(file))


def write(path: str, contents: PackedByteArray) -> bool:
    return len(contents) <= MOST_BYTES and whole_file.write(path, contents) is None


def _head(file: FileAccess) -> PackedByteArray:
    """Just enough to tell that a file is too large."""
    return file.get_buffer(min(file.get_length(), MOST_BYTES + 1))
