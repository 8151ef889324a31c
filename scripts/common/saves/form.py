"""The description of one save file: its name, its shape, and the way up from each earlier shape."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from scripts.common.saves import envelope
from scripts.common.saves.reading import Reading, Verdict
from scripts.common.saves.shapes import Fields


@dataclass(frozen=True)
class Migration:
    shape: Fields
    """The shape that a released version wrote. It is never edited again."""
    upgrade: Callable[[dict[str, Any]], dict[str, Any]]
    """Turns data of that shape into the next version's."""


@dataclass(frozen=True)
class Form:
    name: str
    """The file is `<name>.json`."""
    label_key: str
    """What a notice calls it."""
    shape: Fields
    migrations: list[Migration] = field(default_factory=list)
    """One for each earlier version, oldest first."""
    is_progress: bool = True
    """Progress is exported, and a bot leaves it alone. Settings belong to the device."""
    summary_key: str = ""
    """The text that sums up a shop's progress. It may name the whole numbers at the top of the data."""

    @property
    def version(self) -> int:
        return len(self.migrations) + 1

    def seal(self, data: dict[str, Any]) -> dict[str, Any]:
        return envelope.seal(self.name, self.version, data)

    def unseal(self, document: Any) -> Reading:
        """Checks a parsed file of any version, and gives its data in today's shape."""
        verdict = envelope.inspect(document, self.name, self.version)
        if verdict is not Verdict.GOOD:
            return Reading(verdict)
        sealed: dict[str, Any] = document
        data: dict[str, Any] = sealed["data"]
        for migration in self.migrations[int(sealed["version"]) - 1 :]:
            if migration.shape.fault(data):
                return Reading(Verdict.MISSHAPEN)
            data = migration.upgrade(migration.shape.typed(data))
        if self.shape.fault(data):
            return Reading(Verdict.MISSHAPEN)
        return Reading(Verdict.GOOD, self.shape.typed(data))
