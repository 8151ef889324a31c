"""Turns translated templates into sentences. Plain Python, so that tools can use it too."""

import math

WORD_JOINER = "\u2060"
FIRST_SYLLABLE = 0xAC00
LAST_SYLLABLE = 0xD7A3
FINALS_PER_VOWEL = 28
NO_FINAL = 0
FINAL_RIEUL = 8

PARTICLES = [
    ("을", "를"),
    ("이", "가"),
    ("은", "는"),
    ("과", "와"),
    ("으로", "로"),
    ("이에요", "예요"),
]
"""Each particle's form after a consonant, and after a vowel."""

DIGITS = "0123456789"
SPOKEN_DIGITS = "영일이삼사오육칠팔구"


def fill(template: str, values: dict[str, str]) -> str:
    """Replaces `{name}` with its value, and `{name:을}` with the value and the particle that suits it.

    Braces around anything else are only text.
    """
    pieces = template.split("{")
    sentence = pieces[0]
    for piece in pieces[1:]:
        end = piece.find("}")
        parts = piece[:end].split(":")
        if end < 0 or len(parts) > 2 or parts[0] not in values:
            sentence += "{" + piece
            continue
        value = values[parts[0]]
        particle = particle_after(value, parts[1]) if len(parts) == 2 else ""
        sentence += value + particle + piece[end + 1 :]
    return sentence


def particle_after(word: str, particle: str) -> str:
    """The form of `particle` that follows `word`. Either form may be given."""
    final = _final_consonant(word)
    for after_consonant, after_vowel in PARTICLES:
        if particle in (after_consonant, after_vowel):
            # 로 is the one particle that treats ㄹ as a vowel: 서울로.
            sounds_open = final == NO_FINAL or (final == FINAL_RIEUL and after_vowel == "로")
            return after_vowel if sounds_open else after_consonant
    return particle


def keep_words_whole(sentence: str) -> str:
    """Glues each Korean word and each price together, so that lines break at spaces only."""
    glued = ""
    previous = " "
    for letter in sentence:
        inside_word = previous not in " \n" and letter not in " \n"
        if inside_word and (_is_syllable(previous) or _is_syllable(letter) or letter == "₩"):
            glued += WORD_JOINER
        glued += letter
        previous = letter
    return glued


def without_glue(sentence: str) -> str:
    return sentence.replace(WORD_JOINER, "")


def won(amount: int) -> str:
    return f"₩{amount:,}"


def clock(seconds: float) -> str:
    """Minutes and seconds, rounded up so that 0:00 shows only when time is out."""
    whole = math.ceil(seconds)
    return f"{whole // 60}:{whole % 60:02d}"


def _is_syllable(letter: str) -> bool:
    return FIRST_SYLLABLE <= ord(letter) <= LAST_SYLLABLE


def _final_consonant(word: str) -> int:
    """Which consonant closes the word as it is read aloud, in Unicode's order."""
    spoken = word + "원" if word.startswith("₩") else word
    final = NO_FINAL
    for letter in spoken:
        sound = SPOKEN_DIGITS[DIGITS.find(letter)] if letter in DIGITS else letter
        if _is_syllable(sound):
            final = (ord(sound) - FIRST_SYLLABLE) % FINALS_PER_VOWEL
    return final
