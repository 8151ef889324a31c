"""What can befall a save, for the player to be told."""

from dataclasses import dataclass
from enum import Enum, auto

from scripts.common.saves.form import Form


class Trouble(Enum):
    RESTORED = auto()
    """The file was damaged or gone, and the last good copy took its place."""
    STARTED_OVER = auto()
    """No copy was good."""
    SET_ASIDE = auto()
    """A copy was damaged, but nothing was lost."""
    NEWER = auto()
    UNREADABLE = auto()
    NOT_SAVED = auto()


@dataclass(frozen=True)
class Mishap:
    trouble: Trouble
    form: Form
