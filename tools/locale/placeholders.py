"""Placeholders that differ between languages."""

import re
from collections.abc import Iterator

from addons.locale.reader import Table
from scripts.common.wording import PARTICLES
from tools.locale.finding import Finding, about

PLACEHOLDER = re.compile(r"\{([A-Za-z_][A-Za-z0-9_]*)(?::([^{}:]*))?\}")
KNOWN_PARTICLES = {"", *(form for forms in PARTICLES for form in forms)}


def differences(tables: list[Table], korean: dict[str, str]) -> Iterator[Finding]:
    """`korean` is the text that the game's scripts were written for."""
    for table in tables:
        for row in table.rows:
            model = korean.get(row.key) or row.texts.get("ko")
            for language, text in row.texts.items():
                if text and model and _names(text) != _names(model):
                    source = "the project's ko" if language == "ko" else "ko"
                    detail = f"{language} has {_listed(text)}, but {source} has {_listed(model)}"
                    yield about(table, row, "placeholders differ", detail, language)
                for name, particle in PLACEHOLDER.findall(text):
                    if particle not in KNOWN_PARTICLES:
                        choices = ", ".join("/".join(forms) for forms in PARTICLES)
                        detail = f"{language} has {{{name}:{particle}}}; after the colon use {choices}"
                        yield about(table, row, "unknown particle", detail, language)


def likeness(template: str, shown: str) -> int:
    """How many letters of `shown` the template accounts for, whatever fills it. 0 if it is another text."""
    fixed_parts = PLACEHOLDER.split(" ".join(template.split()))[::3]
    is_match = re.fullmatch(".+".join(map(re.escape, fixed_parts)), " ".join(shown.split()))
    return sum(map(len, fixed_parts)) if is_match else 0


def _names(text: str) -> set[str]:
    return {name for name, _ in PLACEHOLDER.findall(text)}


def _listed(text: str) -> str:
    return " ".join(f"{{{name}}}" for name in sorted(_names(text))) or "none"
