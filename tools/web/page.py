"""Fills in the loading page, so that one small file shows all of it."""

import base64
import html
import io
import json
import re
import string
from collections.abc import Mapping
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from tools.launcher.errors import LauncherError
from tools.launcher.places import ROOT
from tools.web.words import Words

SOURCES = Path(__file__).parent
FONT = ROOT / "assets/fonts/Jua-Regular.ttf"
PICTURES = ROOT / "assets/icons/pictures"
BLANK = re.compile(r"\{\{(\w+)\}\}")
KEY = re.compile(r"\b(?:WEB|TITLE)_[A-Z_]+")


def filled_page(exported: str, words: Words, release: Mapping[str, object]) -> str:
    """`exported` is page.html as the editor wrote it out."""
    if "{{loader}}" not in exported:
        raise LauncherError("the preset's Custom HTML Shell must be res://tools/web/page.html")
    if unknown := sorted(set(KEY.findall(exported + source("loader.js"))) - set(words["ko"])):
        raise LauncherError(f"the web page needs {', '.join(unknown)}, which no table in locale/ has")
    letters = "".join(text for table in words.values() for text in table.values()) + string.digits + "%"
    # What a browser shows without JavaScript, and a search engine reads.
    fixed = {key: html.escape(in_every_language(words, key)) for key in words["ko"]}
    return fill(
        exported,
        {
            **fixed,
            "font": _data_address("font/woff", _font_of(letters)),
            "awake_cat": _data_address("image/svg+xml", (PICTURES / "mascot_awake.svg").read_bytes()),
            "sleeping_cat": _data_address("image/svg+xml", (PICTURES / "mascot_sleepy.svg").read_bytes()),
            "style": source("page.css"),
            "loader": source("loader.js"),
            "release": as_script(release),
            "words": as_script(words),
        },
    )


def source(name: str) -> str:
    return (SOURCES / name).read_text(encoding="utf-8")


def fill(template: str, values: Mapping[str, str]) -> str:
    return BLANK.sub(lambda blank: values[blank[1]], template)


def as_script(value: object) -> str:
    """JSON that cannot end the script element around it."""
    return json.dumps(value, ensure_ascii=False).replace("<", "\\u003c")


def in_every_language(words: Words, key: str) -> str:
    return " / ".join(dict.fromkeys(table[key] for table in words.values()))


def _font_of(letters: str) -> bytes:
    """The game's font, cut down to these letters: the browser may have no Korean of its own."""
    font = TTFont(FONT, recalcTimestamp=False)
    subsetter = Subsetter(Options(hinting=False, name_IDs=["*"]))
    subsetter.populate(text=letters)
    subsetter.subset(font)
    font.flavor = "woff"
    packed = io.BytesIO()
    font.save(packed)
    return packed.getvalue()


def _data_address(kind: str, contents: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(contents).decode()}"
