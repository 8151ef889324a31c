"""Keys that are missing, unused or there twice."""

from collections.abc import Iterator
from pathlib import Path

from addons.locale.reader import Row, Table
from tools.locale.finding import Finding, about
from tools.locale.usage import Usage, area

KOREAN = "ko"


def duplicates(tables: list[Table]) -> Iterator[Finding]:
    """A key may be in two files, as long as they give it in different languages."""
    seen: dict[str, list[tuple[Table, Row]]] = {}
    for table in tables:
        for row in table.rows:
            earlier = seen.setdefault(row.key, [])
            for other, first in earlier:
                if other is table or _filled(first) & _filled(row):
                    where = "" if other is table else f" of {other.file.name}"
                    yield about(table, row, "duplicate key", f"it is also in row {first.number}{where}")
                    break
            earlier.append((table, row))


def unused(tables: list[Table], usage: Usage) -> Iterator[Finding]:
    for table in tables:
        for row in table.rows:
            if not usage.uses(row.key):
                yield about(table, row, "unused key", "no scene or script asks for it; check its spelling")


def without_rows(tables: list[Table], usage: Usage, folder: Path) -> Iterator[Finding]:
    homes = {area(row.key): table.file for table in tables if KOREAN in table.languages for row in table.rows}
    present = {row.key for table in tables for row in table.rows}
    for key, source in usage.asked_for(set(homes)).items():
        if key not in present:
            detail = f"{source.as_posix()} asks for it, but no table has its row"
            yield Finding(homes.get(area(key), folder), 0, key, "missing key", detail)


def dropped(original: Table, copy: Table, usage: Usage) -> Iterator[Finding]:
    """The rows that a translator's copy has lost."""
    present = {row.key for row in copy.rows}
    for row in original.rows:
        if row.key not in present and usage.uses(row.key):
            detail = f"it is in row {row.number} of the project's {original.file.name}, but not in this table"
            yield Finding(copy.file, 0, row.key, "missing key", detail)


def without_texts(tables: list[Table], usage: Usage, languages: list[str]) -> Iterator[Finding]:
    filled = {(row.key, language) for table in tables for row in table.rows for language in _filled(row)}
    rows = {row.key: (table, row) for table in reversed(tables) for row in table.rows}
    for language in languages:
        # A gap belongs where its cell is. With no such cell, it belongs where the key is.
        cells = {
            row.key: (table, row) for table in tables if language in table.languages for row in table.rows
        }
        effect = "the key itself is shown" if language == KOREAN else "the Korean is shown"
        for key, (table, row) in (rows | cells).items():
            if (key, language) not in filled and usage.uses(key):
                yield about(table, row, "missing text", f"there is none in {language}, so {effect}", language)


def unread_columns(tables: list[Table]) -> Iterator[Finding]:
    for table in tables:
        for heading in table.unknown_headings:
            detail = f"{heading!r} is not read; head it with a language code such as ja, or start it with _"
            yield Finding(table.file, table.header_row, "", "unknown column", detail)


def _filled(row: Row) -> set[str]:
    return {language for language, text in row.texts.items() if text}
