"""One thing that a translator should mend."""

from dataclasses import dataclass
from pathlib import Path

from addons.locale.reader import Row, Table


@dataclass(frozen=True, order=True)
class Finding:
    file: Path
    row: int
    """The spreadsheet's row. 0 for a row that is not there."""
    key: str
    kind: str
    detail: str
    language: str = ""

    def __str__(self) -> str:
        parts = [str(_short(self.file)), self.row and f"row {self.row}", self.key, self.kind, self.detail]
        return ": ".join(part for part in parts if part)


def about(table: Table, row: Row, kind: str, detail: str, language: str = "") -> Finding:
    return Finding(table.file, row.number, row.key, kind, detail, language)


def _short(file: Path) -> Path:
    return file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file
