"""A table's rows, and the texts that one or more tables give the game."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from addons.locale.reader.columns import Columns, is_header, read_header
from addons.locale.reader.damage import refuse_damage
from addons.locale.reader.encoding import UNREADABLE, read_text
from addons.locale.reader.grid import NumberedRow, rows_from_header
from addons.locale.reader.refusal import SAVE_AS_UTF8, Refused, place, quoted

KEY = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_.-]*")
UNSPLIT_ROW = re.compile(r"[A-Za-z0-9]+_\w+ *[,;\t|]")

Texts = dict[str, dict[str, str]]
"""By language, then by key. An empty cell is left out, so that it falls back to Korean."""


@dataclass(frozen=True)
class Row:
    number: int
    key: str
    texts: dict[str, str]
    """The cell of each language in the table, empty or not."""


@dataclass(frozen=True)
class Table:
    file: Path
    header_row: int
    languages: list[str]
    unknown_headings: list[str]
    rows: list[Row]


def tables_in(folder: Path) -> list[Path]:
    """Leaves out the lock and shadow files that office programs and macOS put beside a table."""
    files = folder.iterdir() if folder.is_dir() else ()
    return sorted(
        file
        for file in files
        if file.suffix.lower() == ".csv" and not file.name.startswith((".", "~$")) and file.is_file()
    )


def read_folder(folder: Path) -> Texts:
    return merged(read_table(file) for file in tables_in(folder))


def read_table(file: Path) -> Table:
    try:
        return _read(file)
    except Refused as refusal:
        refusal.file = file
        raise


def merged(tables: Iterable[Table]) -> Texts:
    """Refuses a key that has two different texts in one language."""
    texts: Texts = {}
    first_seen: dict[tuple[str, str], tuple[Path, int]] = {}
    for table in tables:
        for language in table.languages:
            known = texts.setdefault(language, {})
            for row in table.rows:
                if not (text := row.texts[language]):
                    continue
                first = first_seen.setdefault((language, row.key), (table.file, row.number))
                if known.setdefault(row.key, text) != text:
                    cause = f"duplicate key {row.key}, with another {language} text in {place(*first)}"
                    raise Refused(row.number, cause, "delete one of the two", table.file)
    return {language: texts[language] for language in sorted(texts, key=lambda name: (name != "ko", name))}


def _read(file: Path) -> Table:
    decoded = read_text(file)
    (header_row, header), *body = (row for row in rows_from_header(decoded.text) if any(row[1]))
    body = [(number, cells) for number, cells in body if cells != header]
    numbering = _numbering_columns(body)
    columns = read_header(header_row, header, numbering)
    rows = []
    for number, cells in body:
        _refuse_strays(number, cells, header, numbering)
        if row := _row(number, cells, columns):
            rows.append(row)
    refuse_damage([(row.number, row.texts) for row in rows], decoded.encoding)
    if not decoded.is_whole:
        first = next((number for number, cells in body if UNREADABLE in "".join(cells)), header_row)
        raise Refused(first, "some bytes are not text in any encoding that is read", SAVE_AS_UTF8)
    return Table(file, header_row, list(columns.languages), columns.unknown, rows)


def _numbering_columns(body: list[NumberedRow]) -> set[int]:
    filled = {(index, cell.isdecimal()) for _, cells in body for index, cell in enumerate(cells) if cell}
    return {index for index, is_number in filled if is_number and (index, False) not in filled}


def _refuse_strays(number: int, cells: list[str], header: list[str], numbering: set[int]) -> None:
    for index, cell in enumerate(cells):
        if cell and (index >= len(header) or not (header[index] or index in numbering)):
            cure = (
                'name the column (_note for remarks), or put a text that holds the separator between " marks'
            )
            raise Refused(number, f"{quoted(cell)} is in column {index + 1}, which has no heading", cure)


def _row(number: int, cells: list[str], columns: Columns) -> Row | None:
    """None for a row that only organises the sheet: a section's title, or a remark."""
    by_index = dict(enumerate(cells))
    key = unicodedata.normalize("NFKC", by_index.get(columns.key, ""))
    texts = {language: by_index.get(index, "") for language, index in columns.languages.items()}
    if is_header(cells):
        raise Refused(number, "a second table starts here, with other columns", "give it a file of its own")
    if KEY.fullmatch(key):
        return Row(number, key, texts)
    if UNSPLIT_ROW.match(cells[0]) and not any(cells[1:]):
        raise Refused(number, "the whole row is in one cell", "separate its cells as the header's are")
    if key.startswith("#") or not any(texts.values()):
        return None
    if not key:
        raise Refused(number, "there is text but no key", "put the key back, or delete the row")
    cure = 'use only A-Z, 0-9 and _. If it belongs to the row above, put that cell between " marks'
    raise Refused(number, f"{quoted(key)} is not a key", cure)
