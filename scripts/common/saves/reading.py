"""What came of reading a file."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any


class Verdict(Enum):
    GOOD = auto()
    MISSING = auto()
    UNREADABLE = auto()
    """It is there but cannot be opened, so it may well be good."""
    NEWER = auto()
    OVERSIZED = auto()
    GARBLED = auto()
    """Cut short, not UTF-8, not JSON, or nested too deeply."""
    FOREIGN = auto()
    """JSON, but not the kind of file that was asked for."""
    MISSHAPEN = auto()


DAMAGE = [Verdict.OVERSIZED, Verdict.GARBLED, Verdict.FOREIGN, Verdict.MISSHAPEN]


@dataclass(frozen=True)
class Reading:
    verdict: Verdict
    data: dict[str, Any] = field(default_factory=dict)
    """Empty unless the verdict is good."""

    @property
    def is_good(self) -> bool:
        return self.verdict is Verdict.GOOD

    @property
    def is_damaged(self) -> bool:
        return self.verdict in DAMAGE
