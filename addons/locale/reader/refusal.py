"""What the reader raises instead of guessing."""

from pathlib import Path

SAVE_AS_UTF8 = 'save it as "CSV UTF-8"'


class Refused(Exception):
    """A table that is ambiguous or damaged. Rows count from 1, as a spreadsheet shows them."""

    def __init__(self, row: int | None, cause: str, cure: str, file: Path | None = None) -> None:
        super().__init__(cause)
        self.row = row
        self.cause = cause
        self.cure = cure
        self.file = file

    @property
    def advice(self) -> str:
        return f"{self.cause}. {self.cure[0].upper()}{self.cure[1:]}."

    def __str__(self) -> str:
        return f"{place(self.file, self.row)}: {self.advice}"


def place(file: Path | None, row: int | None) -> str:
    return f"{file}: row {row}" if row else str(file)


def quoted(text: str) -> str:
    """Enough of a cell to know it by, on one line."""
    return repr(text if len(text) <= 40 else text[:40] + "...")
