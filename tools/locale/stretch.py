"""A pseudo-language that is as long as the wordier real ones, and can still be read."""

import re

from addons.locale.reader import Texts
from tools.locale.placeholders import PLACEHOLDER

STRETCHED = "en_XA"
"""XA is the region that is set aside for pseudo-languages."""
VOWEL_OR_PLACEHOLDER = re.compile(rf"{PLACEHOLDER.pattern}|(?P<vowel>[aeiou])")


def with_stretched(texts: Texts) -> Texts:
    english = texts["ko"] | texts["en"]
    return {**texts, STRETCHED: {key: stretched(text) for key, text in english.items()}}


def stretched(text: str) -> str:
    """Doubled vowels make English about a third longer. A lost bracket shows that the text was cut."""
    return "[" + VOWEL_OR_PLACEHOLDER.sub(lambda found: found[0] + (found["vowel"] or ""), text) + "]"
