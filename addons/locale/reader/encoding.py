"""From a file's bytes to its text."""

import codecs
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from addons.locale.reader.refusal import SAVE_AS_UTF8, Refused

MOST_MEGABYTES = 2
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
UNREADABLE = "\ufffd"
MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
]
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
WIDE_HEADING = re.compile(rb"k\0e\0y", re.IGNORECASE)
LINE_END = re.compile(r"\r\r\n|\r\n|\r")
INVISIBLE = re.compile("[\ufeff\u2060]")


@dataclass(frozen=True)
class Decoded:
    text: str
    encoding: str
    is_whole: bool
    """False if some bytes meant nothing. UNREADABLE then stands for them, so that their row can be named."""


def read_text(file: Path) -> Decoded:
    data = _read_bytes(file)
    if data.startswith(WORKBOOKS):
        raise Refused(None, "this is a workbook, not a CSV file", f"open it and {SAVE_AS_UTF8}")
    candidates = _likely_encodings(data)
    for encoding in candidates:
        try:
            return Decoded(_tidy(data.decode(encoding)), encoding, is_whole=True)
        except UnicodeDecodeError:
            continue
    attempts = {encoding: data.decode(encoding, "replace") for encoding in candidates}
    closest = min(attempts, key=lambda encoding: attempts[encoding].count(UNREADABLE))
    return Decoded(_tidy(attempts[closest]), closest, is_whole=False)


def _read_bytes(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except OSError as error:
        cure = "close any program that holds it, and check that you may read it"
        raise Refused(None, f"it cannot be opened ({error.strerror})", cure) from error
    if len(data) > MOST_BYTES:
        cure = "split it, or delete the empty rows and columns around the text"
        raise Refused(None, f"it is over the size limit of {MOST_MEGABYTES} MB", cure)
    return data


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return [encoding]
    if heading := WIDE_HEADING.search(data):
        return ["utf-16-be" if heading.start() % 2 else "utf-16-le"]
    return ["utf-8", "cp949"]


def _tidy(text: str) -> str:
    # A Mac may store each Hangul syllable as its letters. NFC puts them together again.
    return unicodedata.normalize("NFC", INVISIBLE.sub("", LINE_END.sub("\n", text)))
