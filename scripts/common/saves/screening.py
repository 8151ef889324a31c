"""Looks over a file's bytes before the engine parses them.

The engine mends bad UTF-8, stops at a NUL, and logs errors for both, as it does for huge exponents.
"""

MOST_BYTES = 256 * 1024
MOST_DEPTH = 32
LONGEST_NUMBER = 40
LARGEST_EXPONENT = 400
SHORTEST_OUTLANDISH = len("1e999")
WHITESPACE = [0x09, 0x0A, 0x0D]
NUMERALS = set("0123456789+-.eE")
NESTING = {"[": 1, "{": 1, "]": -1, "}": -1}


def is_text(octets: list[int]) -> bool:
    """Well-formed UTF-8, with no control character but tabs and line ends."""
    owed, least, most = 0, 0x80, 0xBF
    for octet in octets:
        if owed:
            if not least <= octet <= most:
                return False
            owed, least, most = owed - 1, 0x80, 0xBF
        elif octet < 0x80:
            if octet < 0x20 and octet not in WHITESPACE:
                return False
        elif 0xC2 <= octet <= 0xF4:
            owed = 1 if octet < 0xE0 else 2 if octet < 0xF0 else 3
            # These rule out overlong forms, surrogates, and code points past Unicode's last.
            least = 0xA0 if octet == 0xE0 else 0x90 if octet == 0xF0 else 0x80
            most = 0x9F if octet == 0xED else 0x8F if octet == 0xF4 else 0xBF
        else:
            return False
    return owed == 0


def is_safe_to_parse(text: str) -> bool:
    """Not nested too deeply, and with no escaped NUL or outlandish number. It may still not be JSON."""
    # With escaped backslashes and quotes gone, every other piece between quotes is a string's inside.
    unescaped = text.replace("\\\\", "_").replace('\\"', "_")
    if "\\u0000" in unescaped:
        return False
    depth = 0
    number = ""
    for letter in " ".join(unescaped.split('"')[::2]) + " ":
        if letter in NUMERALS:
            number += letter
            if len(number) > LONGEST_NUMBER:
                return False
            continue
        if len(number) >= SHORTEST_OUTLANDISH and not _has_sane_exponent(number):
            return False
        number = ""
        if letter in NESTING:
            depth += NESTING[letter]
            if not 0 <= depth <= MOST_DEPTH:
                return False
    return True


def _has_sane_exponent(number: str) -> bool:
    exponents = [piece.lstrip("+-") for piece in number.lower().split("e")[1:]]
    return all(
        not digits or (len(digits) <= 3 and digits.isdigit() and int(digits) <= LARGEST_EXPONENT)
        for digits in exponents
    )
