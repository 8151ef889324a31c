"""A translator saves tables while the game runs."""

import shutil

import pytest

from addons.locale.reader import read_table, tables_in
from tests.game.remote import Game
from tests.locale.forms import FORMS
from tools.launcher.places import ROOT
from tools.locale.screens import OTHER_FOLDER

NOTICED_WITHIN = 1.0
"""Seconds of game time: the watcher waits for a file to hold still between two looks."""
ONLY_TEXT = "[b]50%[/b] %s {x} } { \\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "locale").mkdir()
    for table in tables_in(ROOT / "locale"):
        shutil.copy(table, tmp_path / "locale")
    monkeypatch.setenv(OTHER_FOLDER, str(tmp_path / "locale"))
    return tmp_path / "locale"


@pytest.fixture
def start(engine, built_project, tmp_path, folder):
    games = []

    def launch(*options):
        games.append(Game(engine, built_project, tmp_path, ["--seed", "1", *options], []))
        games[-1].wait(0.2)
        return games[-1]

    yield launch
    for game in games:
        game.close()


def with_korean(name, **texts):
    rows = read_table(ROOT / "locale" / name).rows
    return [
        ["keys", "ko", "en"],
        *([row.key, texts.get(row.key, row.texts["ko"]), row.texts["en"]] for row in rows),
    ]


def test_a_save_changes_the_screen_and_a_refused_save_keeps_it_and_says_why(start, folder):
    game = start("--mode", "cafe")

    def save(data):
        (folder / "cafe.csv").write_bytes(data)
        game.wait(NOTICED_WITHIN)

    assert "상호작용" in game.texts("Hud")
    changed = with_korean(
        "cafe.csv", HUD_INTERACT=ONLY_TEXT, HUD_PROGRESS="{goal}명 중 {served}명 {", MENU_HEADING="차림표"
    )
    save(FORMS["korean excel"](changed))
    assert ONLY_TEXT in game.texts("Hud")
    assert any(text.endswith("명 중 0명 {") for text in game.texts("Hud"))
    assert "차림표" in game.text("Room")

    save(FORMS["plain"](changed).decode().encode("ascii", "replace"))
    assert ONLY_TEXT in game.texts("Hud")
    assert "cafe.csv: row 2: " in game.text("Notices")

    save(FORMS["unicode text"](with_korean("cafe.csv", HUD_INTERACT="일하기")))
    assert "일하기" in game.texts("Hud")
    [complaint] = game.close().splitlines()
    assert "cafe.csv: row 2: " in complaint and "CSV UTF-8" in complaint


def test_a_new_file_adds_a_language_whose_gaps_are_korean(start, folder):
    (folder / "de.csv").write_text("keys,de\nTITLE_START,Aufmachen\nTITLE_NAME,\n", "utf-8")
    game = start("--lang", "de")
    assert {"Aufmachen", "스롤라인 카페"} <= set(game.texts("Title"))

    more = "keys,ja,zh_Hans,zh_Hant\nLANGUAGE_NAME,にほんご,,\nHUD_SCORE,,,分數\n"
    (folder / "more.csv").write_text(more, "utf-8")
    game.wait(NOTICED_WITHIN)
    names = dict(game.ask("offered_languages"))
    assert list(names)[:2] == ["ko", "de"]
    assert {"ko": "한국어", "en": "English", "de": "Deutsch", "ja": "にほんご"}.items() <= names.items()
    assert names["zh_Hans"].startswith("Chinese"), "the fonts cannot draw its own name"
    assert game.ask("sentence_in", "zh_Hans", "HUD_SCORE", {}) == "점수"
    assert game.ask("sentence_in", "zh_Hant", "HUD_SCORE", {}) == "分數"

    game.click_control("Title/OpenSettings")
    game.wait(0.5)
    assert "Deutsch" in game.texts("SettingsCard")
    assert game.close() == ""
