"""What each column holds, going by its heading."""

import re
import unicodedata
from dataclasses import dataclass

from addons.locale.reader.refusal import Refused, quoted

KEY_HEADINGS = {"keys", "key"}
NOTE_HEADINGS = {"", "note", "notes", "comment", "comments", "context", "메모", "비고", "설명"}
LOCALE = re.compile(r"([a-z]{2,3})(?:[-_ ]([a-z]{4}))?(?:[-_ ]([a-z]{2}|[0-9]{3}))?")
ISO_639 = """
af am ar as az be bg bn bo br bs ca co cs cy da de dv dz el en eo es et eu fa fi fj fo fr fy ga gd gl gn gu
ha he hi hr ht hu hy id ig is it iu ja jv ka kk kl km kn ko ks ku kw ky la lb ln lo lt lv mg mi mk ml mn mr
ms mt my nb ne nl nn no ny oc om or pa pl ps pt qu rm ro ru rw sa sc sd se si sk sl sm sn so sq sr ss st su
sv sw ta te tg th ti tk tl tn to tr tt ug uk ur uz vi wo xh yi yo zh zu ast ceb chr fil haw kab tok yue
"""
LANGUAGES = frozenset(ISO_639.split())
SAME_AS = {"ko_KR": "ko", "no": "nb"}
MISTAKEN_FOR = {
    "ko": ("kr", "kor", "korean", "한국어", "한글"),
    "en": ("eng", "english", "영어"),
    "ja": ("jp", "jpn", "japanese", "일본어", "日本語"),
    "zh": ("cn", "chinese", "중국어", "中文"),
}
"""Headings that surely mean a language. Passing over such a column would lose a translation."""


@dataclass(frozen=True)
class Columns:
    key: int
    languages: dict[str, int]
    unknown: list[str]
    """Headings that are neither a language nor a note. Their columns are not read."""


def is_header(cells: list[str]) -> bool:
    names = {_name(cell) for cell in set(cells)}
    return not KEY_HEADINGS.isdisjoint(names) and any(_locale(name) or _meant_locale(name) for name in names)


def read_header(row: int, cells: list[str], numbering: set[int]) -> Columns:
    """`numbering` is the columns that hold only numbers: "No" and "ID" are languages too."""
    found: dict[str, int] = {}
    unknown = []
    for index, cell in enumerate(cells):
        name = _name(cell)
        if meant := _meant_locale(name):
            raise Refused(row, f"the heading {quoted(cell)} is not a language code", f"change it to {meant}")
        role = "keys" if name in KEY_HEADINGS else _locale(name)
        if name in ("no", "id") and index in numbering:
            continue
        if role in found:
            cure = "delete one, or start its heading with _"
            raise Refused(row, f"columns {found[role] + 1} and {index + 1} are both {role}", cure)
        if role:
            found[role] = index
        elif not name.startswith("_") and name not in NOTE_HEADINGS:
            unknown.append(cell)
    key = found.pop("keys")
    if not found:
        raise Refused(row, "no column is a language", "head one with a code such as ko or en")
    return Columns(key, found, unknown)


def _name(heading: str) -> str:
    return unicodedata.normalize("NFKC", heading).casefold()


def _locale(name: str) -> str:
    """The engine's spelling, such as pt_BR or zh_Hant. Empty if the name is not a locale."""
    parts = LOCALE.fullmatch(name)
    if not parts or parts[1] not in LANGUAGES:
        return ""
    language, script, region = parts.groups("")
    locale = "_".join(part for part in (language, script.title(), region.upper()) if part)
    return SAME_AS.get(locale, locale)


def _meant_locale(name: str) -> str:
    """The code behind a heading such as "Korean", "ja (日本語)" or "en;;"."""
    if name.startswith("_") or _locale(name):
        return ""
    for word in re.split(r"\s*[(),;|\t]\s*", name):
        for locale, mistakes in MISTAKEN_FOR.items():
            if word in (locale, *mistakes):
                return locale
    return ""
