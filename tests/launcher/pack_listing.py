"""Reads the table of contents of a Godot pack (format 3, as written since Godot 4.5)."""

import io
import struct


def files_in(pack):
    return list(sizes_in(pack.read_bytes()))


def sizes_in(pack_bytes):
    """The length of each file, by its name."""
    file = io.BytesIO(pack_bytes)
    magic, version, table_offset = struct.unpack("<4sI24xQ", file.read(40))
    assert (magic, version) == (b"GDPC", 3)
    file.seek(table_offset)
    sizes = {}
    for _ in range(_read_count(file)):
        name = file.read(_read_count(file)).rstrip(b"\0").decode().removeprefix("res://")
        _offset, sizes[name], _checksum, _flags = struct.unpack("<QQ16sI", file.read(36))
    return sizes


def _read_count(file):
    return int.from_bytes(file.read(4), "little")
