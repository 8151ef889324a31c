"""Knows its room only by name, so loading it must not run room.py."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from town.room import Mood, Room

print("seat runs")
HEIGHTS = [40, 45]


class Seat:
    def visit(self, room: Room, mood: Mood) -> Room:
        print(room.size, mood.label(), mood)
        return room
