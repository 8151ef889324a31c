"""What a shop's rules report: one line of the `--events` file."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Event:
    time: float
    """Seconds since the round began."""
    name: str
    details: dict[str, int | float | str]

    def number(self, key: str) -> int:
        """A detail that is a whole number, such as a customer or a seat."""
        return int(self.details[key])

    def as_record(self) -> dict[str, int | float | str]:
        record: dict[str, int | float | str] = {"t": round(self.time * 1000) / 1000, "event": self.name}
        record.update(self.details)
        return record
