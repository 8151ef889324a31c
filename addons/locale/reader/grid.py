"""From text to rows of cells, starting at the header."""

import re
from collections.abc import Iterator

from addons.locale.reader.columns import is_header
from addons.locale.reader.refusal import SAVE_AS_UTF8, Refused

SEPARATORS = ",;\t|"
SEPARATOR_LINE = re.compile(r'"?sep=([^\w\n" ])', re.IGNORECASE)
MOST_TITLE_LETTERS = 50_000
"""The header is looked for this far into the file."""
PADDING = " \t\n\0\x1a\u00a0\u200b\u3000"
SOFT_BREAK = re.compile("[\v\u2028\u2029]")

NumberedRow = tuple[int, list[str]]


def rows_from_header(text: str) -> Iterator[NumberedRow]:
    """The separator is the one that gives a header, so a comma or semicolon in a sentence cannot mislead."""
    declared = SEPARATOR_LINE.match(text)
    for separator in (declared[1] if declared else "") + SEPARATORS:
        for number, cells in _rows(text[:MOST_TITLE_LETTERS], separator, strict_after=None):
            if is_header(cells):
                return (row for row in _rows(text, separator, strict_after=number) if row[0] >= number)
    if not text.strip(PADDING):
        raise Refused(1, "the file is empty", f"open the table again and {SAVE_AS_UTF8}")
    raise Refused(1, "no row names the columns", "put keys, ko and en in the first row, each in its own cell")


def _rows(text: str, separator: str, strict_after: int | None) -> Iterator[NumberedRow]:
    # The csv module either refuses a space after a closing quote, or lets an open quote swallow rows.
    mark = re.escape(separator)
    cell = re.compile(rf' *+(?:"((?:[^"]++|"")*+)" *+|([^{mark}\n]*+))({mark}|\n|\Z)')
    swallowed_row = re.compile(rf"\n[A-Z][A-Z0-9]*_[A-Z0-9_]+{mark}[^ ]")
    number = 1
    cells: list[str] = []
    for found in cell.finditer(text):
        inside, bare, end = found.groups()
        is_open = bare.startswith('"') if inside is None else swallowed_row.search(inside)
        if is_open and strict_after is not None and number > strict_after:
            cause = f"a quotation mark opens cell {len(cells) + 1} but does not close it"
            raise Refused(number, cause, 'put the whole cell between " marks, and double any " inside it')
        content = bare if inside is None else inside.replace('""', '"')
        cells.append(content and SOFT_BREAK.sub("\n", content).strip(PADDING))
        if end != separator:
            yield number, cells
            number, cells = number + 1, []
