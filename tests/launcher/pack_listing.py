"""Reads the table of contents of a Godot pack (format 3, as written since Godot 4.5)."""

import struct


def files_in(pack):
    with pack.open("rb") as file:
        magic, version, table_offset = struct.unpack("<4sI24xQ", file.read(40))
        assert (magic, version) == (b"GDPC", 3)
        file.seek(table_offset)
        names = []
        for _ in range(_read_count(file)):
            names.append(file.read(_read_count(file)).rstrip(b"\0").decode().removeprefix("res://"))
            file.read(struct.calcsize("<QQ16sI"))  # Its offset, size, checksum and flags.
        return names


def _read_count(file):
    return int.from_bytes(file.read(4), "little")
