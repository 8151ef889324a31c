"""Which toast is up, and which are waiting. Plain Python."""

from dataclasses import dataclass

LEISURELY_SECONDS = 2.6
BRISK_SECONDS = 0.9
"""A notice's time when another is waiting. A longer line shares it out, so that news never goes stale."""
SHORTEST_SECONDS = 0.5


@dataclass
class Notice:
    message: str
    icon: str
    is_warning: bool = False


class NoticeQueue:
    def __init__(self) -> None:
        self.shown: Notice | None = None
        self._waiting: list[Notice] = []
        self._age = 0.0

    def add(self, notice: Notice) -> None:
        """Takes its turn."""
        self._waiting.append(notice)
        self.advance(0.0)

    def cut_in(self, notice: Notice) -> None:
        """Is shown at once. What it displaces comes back, if nobody had the time to read it."""
        shown = self.shown
        if shown is not None and shown.message != notice.message and self._age < SHORTEST_SECONDS:
            self._waiting.insert(0, shown)
        self._waiting = [other for other in self._waiting if other.message != notice.message]
        self._show(notice)

    def advance(self, seconds: float) -> None:
        self._age += seconds
        if self.shown is None or self._age >= self._allowance(self.shown):
            self._show(self._waiting.pop(0) if self._waiting else None)

    def _allowance(self, shown: Notice) -> float:
        if not self._waiting:
            return LEISURELY_SECONDS
        return (
            BRISK_SECONDS if shown.is_warning else max(SHORTEST_SECONDS, BRISK_SECONDS / len(self._waiting))
        )

    def _show(self, notice: Notice | None) -> None:
        self.shown = notice
        self._age = 0.0
