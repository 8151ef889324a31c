"""The green zone of a cooking meter."""

from dataclasses import dataclass
from enum import StrEnum

GREEN_FROM = 0.45
GREEN_TO = 0.76
BURNT_FROM = 0.92


class Colour(StrEnum):
    RAW = "raw"
    GOLDEN = "golden"
    DARK = "dark"
    BURNT = "burnt"


@dataclass(frozen=True)
class Zone:
    low: float = GREEN_FROM
    high: float = GREEN_TO

    @staticmethod
    def widened(by: float) -> "Zone":
        return Zone(GREEN_FROM - by, min(GREEN_TO + by, BURNT_FROM))

    @property
    def middle(self) -> float:
        return (self.low + self.high) / 2.0

    def colour_of(self, doneness: float) -> Colour:
        if doneness < self.low:
            return Colour.RAW
        if doneness <= self.high:
            return Colour.GOLDEN
        return Colour.DARK if doneness < BURNT_FROM else Colour.BURNT

    def mark(self, doneness: float) -> float:
        """1 inside, falling evenly to 0 at raw and at black."""
        return min(1.0, doneness / self.low, (1.0 - doneness) / (1.0 - self.high))
