"""Walks the game's screens with other texts than those in locale/, and traces what is shown to its row."""

import csv
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from addons.locale.reader import Texts
from tools.locale.check import Review
from tools.locale.finding import Finding, about
from tools.locale.placeholders import likeness
from tools.locale.usage import KEY, area
from tools.screens.walk import Fault, Sight

OTHER_FOLDER = "SROLLINE_LOCALE_FOLDER"
"""Read by addons/locale/watcher.gd."""
OVERFLOWS = {
    "clipped": "is cut off",
    "off_screen": "pushes its panel off the screen",
    "overlap": "runs into something else",
    "broken_word": "breaks inside a word",
}


@contextmanager
def shown_instead(texts: Texts) -> Iterator[dict[str, str]]:
    """Gives the environment variables that make a game show `texts`."""
    with tempfile.TemporaryDirectory() as folder:
        for language, cells in texts.items():
            with Path(folder, f"{language}.csv").open("w", encoding="utf-8", newline="") as file:
                csv.writer(file, quoting=csv.QUOTE_ALL).writerows([("keys", language), *cells.items()])
        yield {OTHER_FOLDER: folder}


def overflows(review: Review, sights: list[Sight]) -> Iterator[Finding]:
    """One finding for each cell, at the first place where it does not fit."""
    first_seen: dict[tuple[str, str], tuple[Sight, Fault]] = {}
    for sight in sights:
        for fault in sight.faults:
            if fault.kind in OVERFLOWS:
                first_seen.setdefault((sight.language, fault.text), (sight, fault))
    blamed: dict[tuple[str, str], tuple[Sight, Fault]] = {}
    for (language, shown), place in first_seen.items():
        for key in _keys_behind(shown, review.texts.get(language, {})):
            blamed.setdefault((language, key), place)
    for table in review.tables:
        for row in table.rows:
            for language, text in row.texts.items():
                if text and (language, row.key) in blamed:
                    sight, fault = blamed[language, row.key]
                    where = f"screen {sight.screen}, {sight.size}, text size {sight.text_size:.0%}"
                    detail = f"the {language} text {OVERFLOWS[fault.kind]} ({where}); shorten it"
                    yield about(table, row, "overflow", detail, language)


def bare_keys(review: Review, sights: list[Sight]) -> Iterator[Finding]:
    """A key that a script puts together cannot be missed by reading the script, but it shows on screen."""
    homes = {area(row.key): table.file for table in review.tables for row in table.rows}
    known = {key for cells in review.texts.values() for key in cells}
    known |= {finding.key for finding in review.findings}
    for sight in sights:
        for key in re.findall(KEY, " ".join(shown["text"] for shown in sight.texts)):
            if key not in known and area(key) in homes:
                known.add(key)
                detail = f"screen {sight.screen} shows the key itself, because no table has its row"
                yield Finding(homes[area(key)], 0, key, "missing key", detail)


def _keys_behind(shown: str, cells: dict[str, str]) -> list[str]:
    scores = {key: likeness(text, shown) for key, text in cells.items()}
    best = max(scores.values(), default=0)
    return [key for key, score in scores.items() if score == best > 0]
