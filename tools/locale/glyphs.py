"""Letters that the game would draw as boxes."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from fontTools.ttLib import TTFont, TTLibError

from addons.locale.reader import Table
from tools.launcher.errors import LauncherError
from tools.locale.finding import Finding, about
from tools.locale.placeholders import PLACEHOLDER

FONT_LIST = "scenes/app/languages.tscn"
FONT_ENDINGS = (".ttf", ".otf")
RESOURCE = re.compile(r'\[ext_resource type="Font\w*"[^\]]* path="res://([^"]+)"')
MOST_NAMED = 8


def drawable(project: Path) -> frozenset[int]:
    """What every one of the game's fonts can draw, by itself or through its fallbacks."""
    own = [_coverage(project, font) for font in _fonts_named_in(project, project / FONT_LIST)]
    added = [file for file in (project / "locale").iterdir() if file.suffix.lower() in FONT_ENDINGS]
    return frozenset.intersection(*own).union(*map(_characters, added))


def lacking(tables: list[Table], available: frozenset[int]) -> Iterator[Finding]:
    for table in tables:
        for row in table.rows:
            for language, text in row.texts.items():
                letters = dict.fromkeys(PLACEHOLDER.sub("", text))
                gaps = [letter for letter in letters if ord(letter) not in available and _is_drawn(letter)]
                if gaps:
                    named = ", ".join(f"{letter!r} (U+{ord(letter):04X})" for letter in gaps[:MOST_NAMED])
                    more = f" and {len(gaps) - MOST_NAMED} more" if len(gaps) > MOST_NAMED else ""
                    detail = f"the font lacks {named}{more} for {language}; reword, or put a font in locale/"
                    yield about(table, row, "missing glyph", detail, language)


def _is_drawn(letter: str) -> bool:
    return letter not in "\n\t" and unicodedata.category(letter) != "Cf"


def _fonts_named_in(project: Path, resource: Path) -> list[Path]:
    return [project / path for path in RESOURCE.findall(resource.read_text("utf-8"))]


def _coverage(project: Path, font: Path) -> frozenset[int]:
    if font.suffix != ".tres":
        return _characters(font)
    return frozenset().union(*(_coverage(project, part) for part in _fonts_named_in(project, font)))


@cache
def _characters(file: Path) -> frozenset[int]:
    try:
        with TTFont(file, lazy=True) as font:
            glyphs = font.getBestCmap() or {}
            return frozenset(code for code, name in glyphs.items() if not _is_blank(font, code, name))
    except TTLibError as error:
        raise LauncherError(f"{file} is not a font that can be read ({error})") from error


def _is_blank(font: TTFont, code: int, name: str) -> bool:
    """NanumSquareRound lists every Hangul syllable, but has no outline for the rare ones."""
    if "loca" not in font or chr(code).isspace():
        return False
    index = font.getGlyphID(name)
    return bool(font["loca"][index] == font["loca"][index + 1])
