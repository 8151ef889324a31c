"""Saves, put into the player's words."""

from typing import Any

from scripts.common.saves.form import Form
from scripts.common.saves.mishap import Mishap
from scripts.common.text import plain, say


def describe(mishap: Mishap) -> str:
    return say(f"SAVE_{mishap.trouble.name}", {"name": plain(mishap.form.label_key)})


def summarise(forms: list[Form], progress: dict[str, Any]) -> str:
    """Sums up each of these shops that has progress."""
    return "\n".join(_summary(form, progress[form.name]) for form in forms if form.name in progress)


def _summary(form: Form, data: dict[str, Any]) -> str:
    return say(
        form.summary_key, {name: f"{value:,}" for name, value in data.items() if isinstance(value, int)}
    )
