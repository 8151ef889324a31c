"""What a player sees: the notices, and export and import from the settings."""

import csv
import json
import re

import pytest

from scripts.cafe.rules.save_form import RECORD_FORM
from scripts.common.saves import bundle
from scripts.common.wording import fill
from tests.saves.samples import CAFE, contents_of
from tests.saves.spoiling import encoded
from tools.launcher.places import ROOT

ELSEWHERE = {**CAFE, "best_score": 2500}


def said(key, language="ko", name=None):
    with (ROOT / "locale/saves.csv").open(encoding="utf-8-sig", newline="") as file:
        cells = {row["keys"]: row[language] for row in csv.DictReader(file)}
    return fill(cells[key], {"name": cells[name]} if name else {})


def lay_out(folder, files):
    folder.mkdir(exist_ok=True)
    for name, contents in files.items():
        (folder / name).write_bytes(contents)


def saved(game, name):
    return json.loads((game.data / f"{name}.json").read_bytes())["data"]


def notices(game):
    seen = []
    while text := game.text("Notices/Banner"):
        seen.append(text)
        game.wait(game.ask("read", "Notices", "reading_seconds"))
    return seen


def open_progress_page(game):
    game.click_control("Title/OpenSettings")
    game.wait(0.5)
    game.click_control("SettingsCard/ProgressTab")


def press(game, path):
    game.click_control(path)
    game.wait(0.4)


def pick(game, name):
    press(game, "ProgressPanel/Import")
    entry = game.ask("boxes", "FileCard/Entries", "*")[game.texts("FileCard/Entries").index(name)]
    game.click(((entry[0] + entry[2]) / 2, (entry[1] + entry[3]) / 2))
    game.wait(0.4)


@pytest.fixture
def home(tmp_path, monkeypatch):
    """Where the file card opens."""
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    for name in ("XDG_CONFIG_HOME", "XDG_DOCUMENTS_DIR"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


def test_damage_is_told_in_the_saved_language_and_a_newer_file_stops_an_export(launch, tmp_path):
    newer = encoded({**RECORD_FORM.seal({}), "version": RECORD_FORM.version + 1})
    files = {
        "settings.json": b'{"game": "sro',
        "settings.json.bak": contents_of("settings-v1"),
        "cafe.json": newer,
    }
    lay_out(tmp_path / "data", files)
    game = launch()
    too_new = said("SAVE_NEWER", "en", "SAVE_OF_CAFE")
    assert notices(game) == [said("SAVE_RESTORED", "en", "SAVE_OF_SETTINGS"), too_new]
    assert saved(game, "settings")["music_volume"] == 0.35
    assert (game.data / "settings.damaged-1.json").read_bytes() == files["settings.json"]
    open_progress_page(game)
    press(game, "ProgressPanel/Export")
    assert game.text("ProgressPanel/Outcome") == too_new
    assert (game.data / "cafe.json").read_bytes() == newer


def test_a_disk_that_refuses_is_told_once_and_written_when_it_relents(launch, tmp_path):
    (tmp_path / "data").write_text("a file where the folder should be")
    game = launch()
    assert notices(game) == [said("SAVE_NOT_SAVED")]
    game.click_control("Title/OpenSettings")
    game.wait(0.5)
    press(game, "SettingsCard/Relaxed/Switch")
    assert notices(game) == []
    game.data.unlink()
    game.close()
    assert saved(game, "settings")["relaxed"] is True


def test_progress_is_exported_imported_and_brought_back(launch, tmp_path, home):
    theirs = encoded(bundle.pack([RECORD_FORM], {"cafe": ELSEWHERE}))
    lay_out(home, {"theirs.json": theirs, "cut.json": theirs[:-9], "notes.txt": b""})
    (home / "보관함").mkdir()
    lay_out(tmp_path / "data", {"cafe.json": contents_of("cafe-v1")})
    game = launch()
    assert notices(game) == [] and saved(game, "settings")["language"] == "ko"
    open_progress_page(game)
    assert not game.is_shown("ProgressPanel/Undo")

    press(game, "ProgressPanel/Export")
    assert (game.text("FileCard/Place"), game.texts("FileCard/Entries")) == (str(home), ["보관함"])
    for key in ("Up", "Enter"):
        game.press(key)
    press(game, "FileCard/SaveHere")
    (exported,) = (home / "보관함").iterdir()
    assert json.loads(exported.read_bytes()) == json.loads(contents_of("progress-v1"))
    assert game.text("ProgressPanel/Outcome") == said("EXPORT_DONE")

    press(game, "ProgressPanel/Import")
    press(game, "FileCard/Up")
    assert game.texts("FileCard/Entries") == ["cut.json", "theirs.json", "보관함"]
    game.press("Escape")
    assert game.is_shown("SettingsCard") and not game.is_shown("FileCard")
    pick(game, "cut.json")
    assert game.text("ProgressPanel/Outcome") == said("IMPORT_GARBLED")
    pick(game, "theirs.json")
    assert re.search("지금.*1,840점.*36,500.*5번 중 3번.*바꾼 뒤.*2,500점", game.text("Question/Detail"))
    game.press("Escape")
    assert saved(game, "cafe") == CAFE
    pick(game, "theirs.json")
    press(game, "Question/Yes")
    assert (saved(game, "cafe"), game.text("ProgressPanel/Outcome")) == (ELSEWHERE, said("IMPORT_DONE"))
    assert "2,500점" in game.text("ProgressPanel/Summary")

    press(game, "ProgressPanel/Undo")
    press(game, "Question/Yes")
    assert saved(game, "cafe") == CAFE

    for path, outcome in [(home / "chosen", "EXPORT_DONE"), (home / "gone" / "chosen", "EXPORT_FAILED")]:
        game.ask("answer_file_dialog", "save", [str(path)])
        assert game.text("ProgressPanel/Outcome") == said(outcome)
    assert (home / "chosen").read_bytes() == exported.read_bytes()


def test_a_new_device_has_nothing_to_export_and_imports_unasked(launch, home):
    lay_out(home, {"mine.json": contents_of("progress-v1")})
    game = launch("--lang", "en")
    open_progress_page(game)
    press(game, "ProgressPanel/Export")
    assert game.text("ProgressPanel/Outcome") == said("EXPORT_NOTHING", "en")
    game.ask("answer_file_dialog", "open", [])
    game.ask("answer_file_dialog", "open", [str(home / "gone.json")])
    assert game.text("ProgressPanel/Outcome") == said("IMPORT_MISSING", "en")
    game.ask("answer_file_dialog", "open", [str(home / "mine.json")])
    assert (saved(game, "cafe"), game.text("ProgressPanel/Outcome")) == (CAFE, said("IMPORT_DONE", "en"))
