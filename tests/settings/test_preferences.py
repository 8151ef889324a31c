import dataclasses
import math

import pytest

from scripts.app.paragraphs import unwrapped
from scripts.common.settings.preferences import FORM, Preferences, from_fields, to_fields

LANGUAGES = ["ko", "en"]
DEFAULTS = to_fields(Preferences())
UNUSUAL = Preferences(
    "en", 0.25, 0.5, True, "high", False, 1.3, 2.0, True, False, True, False, True, {"jump": 74}
)


def test_the_form_has_every_preference():
    assert list(FORM.shape.fields) == [field.name for field in dataclasses.fields(Preferences)]
    assert FORM.shape.fault(DEFAULTS) == ""
    assert from_fields(to_fields(UNUSUAL), LANGUAGES) == UNUSUAL


@pytest.mark.parametrize("name", [name for name, value in DEFAULTS.items() if isinstance(value, bool)])
def test_each_switch_is_read_and_written_as_itself(name):
    fields = {**DEFAULTS, name: not DEFAULTS[name]}
    preferences = from_fields(fields, LANGUAGES)
    assert getattr(preferences, name) is fields[name]
    assert to_fields(preferences) == fields


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("music_volume", 1.5),
        ("music_volume", math.nan),
        ("effects_volume", "loud"),
        ("effects_volume", True),
        ("camera_speed", 0.0),
        ("text_size", 9.0),
        ("quality", "ultra"),
        ("relaxed", 1),
        ("language", None),
        ("keys", {"jump": -1}),
        ("keys", {"jump": 65.5}),
        ("keys", ["jump"]),
        ("colour", "pink"),
    ],
)
def test_a_wrong_value_is_refused_by_name(name, value):
    assert FORM.shape.fault({**DEFAULTS, name: value}).startswith(f"{name}: ")


def test_values_between_the_choices_become_a_choice():
    preferences = from_fields({**DEFAULTS, "language": "fr", "text_size": 1.2}, LANGUAGES)
    assert (preferences.language, preferences.text_size) == ("ko", 1.15)


def test_a_licence_keeps_its_headings_and_loses_its_line_ends():
    full = " ".join(["word"] * 14)
    text = f"TITLE\n{'-' * 60}\n{full}\n  {full}\nend.\n\n{full}\nCopyright somebody\n"
    assert unwrapped(text) == f"TITLE\n---\n{full} {full} end.\n\n{full}\nCopyright somebody"
