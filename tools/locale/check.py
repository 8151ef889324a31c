"""Every check that needs no engine, over the whole project or one table."""

from dataclasses import dataclass, field
from pathlib import Path

from addons.locale.reader import Refused, Table, Texts, read_table, tables_in
from tools.locale import glyphs, keys, placeholders, usage
from tools.locale.finding import Finding

MISNAMED_ENDINGS = (".txt", ".tsv", ".xls", ".xlsx", ".ods", ".numbers")


@dataclass
class Review:
    tables: list[Table] = field(default_factory=list)
    """Those that were checked."""
    texts: Texts = field(default_factory=dict)
    """What the game would show with them."""
    findings: list[Finding] = field(default_factory=list)


def review_project(project: Path) -> Review:
    folder = project / "locale"
    tables, findings = _read_all(tables_in(folder))
    texts = _overlaid(tables)
    used = usage.scan(project)
    # A refused table hides its keys, which would all be reported as missing.
    if not findings:
        findings += keys.without_rows(tables, used, folder)
        findings += keys.without_texts(tables, used, list(texts))
    findings += keys.duplicates(tables)
    findings += _row_by_row(project, tables, texts, used)
    findings += _misnamed(folder)
    return Review(tables, texts, findings)


def review_table(project: Path, file: Path) -> Review:
    """The file may be anywhere. A copy from outside locale/ stands in for the table that it came from."""
    folder = project / "locale"
    tables, findings = _read_all([file])
    if findings:
        return Review(findings=findings)
    [table] = tables
    is_ours = file.resolve().parent == folder.resolve()
    others, refused = _read_all([other for other in tables_in(folder) if not other.samefile(file)])
    used = usage.scan(project)
    if is_ours and not refused:
        findings += keys.without_rows([*others, table], used, folder)
    elif not is_ours and (original := _original_of(table, others)):
        findings += keys.dropped(original, table, used)
    findings += keys.duplicates([*others, table] if is_ours else tables)
    # Another file may fill a gap in one of our tables, but the table that a copy replaces does not.
    findings += keys.without_texts([*others, table] if is_ours else tables, used, table.languages)
    findings += _row_by_row(project, tables, _overlaid(others), used)
    return Review(tables, _overlaid([*others, table]), [found for found in findings if found.file == file])


def _row_by_row(project: Path, tables: list[Table], known: Texts, used: usage.Usage) -> list[Finding]:
    return [
        *keys.unread_columns(tables),
        *keys.unused(tables, used),
        *placeholders.differences(tables, known.get(keys.KOREAN, {})),
        *glyphs.lacking(tables, glyphs.drawable(project)),
    ]


def _read_all(files: list[Path]) -> tuple[list[Table], list[Finding]]:
    tables, findings = [], []
    for file in files:
        try:
            tables.append(read_table(file))
        except Refused as refusal:
            findings.append(Finding(file, refusal.row or 0, "", "refused", refusal.advice))
    return tables, findings


def _overlaid(tables: list[Table]) -> Texts:
    """A later text replaces an earlier one, where the reader would refuse the two."""
    texts: Texts = {}
    for table in tables:
        for language in table.languages:
            cells = {row.key: row.texts[language] for row in table.rows if row.texts[language]}
            texts.setdefault(language, {}).update(cells)
    return texts


def _original_of(copy: Table, tables: list[Table]) -> Table | None:
    """The table most of whose keys are in the copy, which may have been renamed on its way."""
    present = {row.key for row in copy.rows}

    def likeness(table: Table) -> float:
        share = sum(row.key in present for row in table.rows) / max(1, len(table.rows))
        return share + (table.file.name.lower() == copy.file.name.lower() and share > 0)

    same_language = [table for table in tables if set(table.languages) & set(copy.languages)]
    return max((table for table in same_language if likeness(table) > 0.5), key=likeness, default=None)


def _misnamed(folder: Path) -> list[Finding]:
    detail = 'only files that end in .csv are read; save it as "CSV UTF-8"'
    files = (file for file in folder.iterdir() if file.suffix.lower() in MISNAMED_ENDINGS)
    # A font's licence is a text file that belongs here.
    unread = (file for file in files if not any(word in file.name.upper() for word in ("OFL", "LICEN")))
    return [Finding(file, 0, "", "not read", detail) for file in unread]
