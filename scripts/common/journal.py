"""A round's clock, and the events that have not yet been passed on."""

from scripts.common.event import Event


class Journal:
    def __init__(self) -> None:
        self.time = 0.0
        self._events: list[Event] = []

    def note(self, name: str, details: dict[str, int | float | str]) -> None:
        self._events.append(Event(self.time, name, details))

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events
