"""Every screen at six sizes, in both languages, at the smallest and the largest text size."""

import re

import pytest

from scripts.common.screen_shape import TEXT_SIZES
from tools.screens.walk import SIZES, describe_faults, walk

PHONES = ["phone_upright", "phone_sideways", "long_phone"]
PANELS = {"Takings", "GoalCard", "Orders", "Help"}
CARD_CLASS = re.compile(r"^class \w+\((Card|CareerCard|Page)\)", re.M)
BASES = {"career_card", "page"}
"""Cards that are only ever extended."""


@pytest.fixture(scope="module")
def sights(engine, built_project):
    return walk(engine, built_project, text_sizes=[min(TEXT_SIZES), max(TEXT_SIZES)])


def test_nothing_overlaps_is_cut_short_too_small_or_outside_the_safe_area(sights):
    faults = describe_faults(sights)
    assert not faults, "\n".join(faults)


def test_every_card_was_read_in_every_setting(sights, built_project):
    scripts = (built_project / "scripts").rglob("*.py")
    cards = {path.stem for path in scripts if CARD_CLASS.search(path.read_text("utf-8"))} - BASES
    assert {"title", "end_card", "pause_card", "settings_card"} <= cards
    # The curtain is a card only to hold the focus, and has no words.
    for screen in cards - {"curtain"} | {"hud", "notice", "bubbles", "sentences", "merge_hud"}:
        seen = [sight for sight in sights if sight.screen.startswith(screen)]
        assert len({(sight.size, sight.language, sight.text_size) for sight in seen}) == len(SIZES) * 4, (
            screen
        )
        assert all(sight.texts for sight in seen), screen


@pytest.mark.parametrize("size", [device.name for device in SIZES])
def test_all_four_panels_can_be_read_and_leave_half_the_screen_clear(sights, size):
    huds = [sight for sight in sights if sight.size == size and sight.screen.startswith(("hud", "sentences"))]
    read = {part for sight in huds for text in sight.texts for part in text["path"].split("/")}
    assert read >= PANELS
    assert ("TakingsTab" in read) == (size in PHONES)
    least = min(sight.free_share for sight in huds)
    folded = min(sight.free_share for sight in huds if sight.screen == "hud")
    print(f"{size}: {folded:.0%} clear, and {least:.0%} at the least")
    assert least >= 0.5
