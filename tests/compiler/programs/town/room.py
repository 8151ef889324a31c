from __future__ import annotations

from enum import Enum

from town.seat import HEIGHTS, Seat

print("room runs")
SEATS = len(HEIGHTS)


class Mood(Enum):
    CALM = 1

    def label(self) -> str:
        return self.name.lower()


class Stool(Seat):
    def visit(self, room: Room, mood: Mood) -> Room:
        return super().visit(room, mood)


class Room:
    size = SEATS
