"""Signs that a cell's text was lost before it reached us, or was decoded with the wrong code page."""

import re

from addons.locale.reader.encoding import UNREADABLE
from addons.locale.reader.refusal import SAVE_AS_UTF8, Refused, quoted

NOT_IN_LATIN_LETTERS = {"ko", "ja", "zh", "ru", "uk", "bg", "el", "th", "ar", "fa", "he", "hi"}
FORMULA_ERROR = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|NUM!|NULL!|ERROR!|N/A|이름\?)|Err:5\d\d")
OWN_LETTER = re.compile(r"[^\W\x00-\u024f]")
HANGUL = re.compile("[가-힣]")
HAN = re.compile("[\u4e00-\u9fff\uf900-\ufaff]")
KANA = re.compile("[\u3041-\u30fa]")
MARK_INSIDE_WORD = re.compile(r"\?[^\W\dA-Z_]")
WESTERN_RUN = re.compile(
    "[\u0080-\u024f\u02c6\u02dc\u2013-\u203a\u20ac\u2122]{3,}|[\u00b0-\u00c8][\u00a1-\u00fe]"
)
START_AGAIN = f"go back to a copy that still has the text, and {SAVE_AS_UTF8}"

RowTexts = tuple[int, dict[str, str]]


def refuse_damage(rows: list[RowTexts], encoding: str) -> None:
    """`rows` holds each row's number and its cells by language."""
    with_own_letters = {
        language for _, texts in rows for language, text in texts.items() if OWN_LETTER.search(text)
    }
    # Korean that reads as Korean is what shows that a file without a mark is in CP949.
    is_guess = encoding == "cp949" and "ko" not in with_own_letters
    has_kana = any(KANA.search(text) for _, texts in rows for text in texts.values())
    for number, texts in rows:
        for language, text in texts.items():
            cure = START_AGAIN
            if _became_question_marks(language, texts, language in with_own_letters):
                fault = "has question marks where its letters were"
            elif UNREADABLE in text or "\0" in text:
                fault = "has characters that cannot be read"
            elif is_guess and (HANGUL.search(text) or (HAN.search(text) and not has_kana)):
                fault, cure = "is in an encoding that cannot be told for sure", SAVE_AS_UTF8
            elif encoding == "cp949" and language != "ko" and _lost_a_letter(text):
                fault = "has a question mark for a letter that CP949 lacks"
            elif language == "ko" and _is_garbled_korean(text):
                fault = "was opened in the wrong encoding and saved again"
            elif FORMULA_ERROR.fullmatch(text):
                fault, cure = (
                    "is a spreadsheet's formula error",
                    "type it again, not starting with = + - or @",
                )
            else:
                continue
            raise Refused(number, f"the {language} text {quoted(text)} {fault}", cure)


def _became_question_marks(language: str, texts: dict[str, str], has_letters_elsewhere: bool) -> bool:
    text = texts[language]
    if _uses_latin(language) or OWN_LETTER.search(text) or not _is_mostly_marks(text):
        return False
    # A mystery guest may really be called "???", but then in the other languages too.
    witnesses = [other for name, other in texts.items() if other and _uses_latin(name)]
    return not any(map(_is_mostly_marks, witnesses)) if witnesses else not has_letters_elsewhere


def _uses_latin(language: str) -> bool:
    return language.partition("_")[0] not in NOT_IN_LATIN_LETTERS


def _is_mostly_marks(text: str) -> bool:
    has_letters = any(letter.isalpha() for letter in re.sub(r"\{[^{}]*\}", "", text))
    return "??" in text or ("?" in text and not has_letters)


def _lost_a_letter(text: str) -> bool:
    return "/" not in text and MARK_INSIDE_WORD.search(text) is not None


def _is_garbled_korean(text: str) -> bool:
    syllables = HANGUL.findall(text)
    if not syllables:
        return any(letter.isalpha() for run in WESTERN_RUN.findall(text) for letter in run)
    # UTF-8 read as CP949 gives syllables that nobody writes, among Chinese characters and question marks.
    has_rare_syllable = any(len(syllable.encode("euc-kr")) > 2 for syllable in syllables)
    return has_rare_syllable and bool(HAN.search(text) or MARK_INSIDE_WORD.search(text))
