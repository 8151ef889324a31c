"""The editor plugin, in a small project of its own. Its onlooker plugin does what a person would."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.locale.forms import FORMS, TABLE, texts_of
from tools.launcher.places import ROOT

TRIED_FORMS = ["korean excel", "unicode text", "sep line", "decomposed", "title rows"]
STOCK_RECORD = """[remap]
importer="csv_translation"
type="Translation"
[deps]
files=["res://locale/shop.ko.translation"]
source_file="res://locale/shop.csv"
"""


@pytest.fixture(scope="module")
def visit(engine, tmp_path_factory):
    """One opening of the editor, on tables in several forms. One has a record from the stock importer."""
    folder = tmp_path_factory.mktemp("editor")
    project = folder / "번역 project"
    shutil.copytree(Path(__file__).with_name("project"), project)
    shutil.copytree(ROOT / "addons/locale", project / "addons/locale")
    (project / "locale").mkdir()
    for form in TRIED_FORMS:
        (project / f"locale/{form}.csv").write_bytes(FORMS[form](TABLE))
    (project / "locale/shop.csv").write_text("keys,ko\nSIGN_TEXT,첫 이름\n", "cp949")
    (project / "locale/shop.csv.import").write_text(STOCK_RECORD)
    home = {name: str(folder) for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "APPDATA")}
    variables = {**os.environ, **home, "GODOT_PYTHON": sys.executable}

    def godot(*arguments):
        command = [engine, "--headless", "--no-header", "--path", *arguments]
        return subprocess.run(command, env=variables, capture_output=True, encoding="utf-8", timeout=600)

    editor = godot(project, "--editor", "--lsp-port", "0", "--dap-port", "0")
    return SimpleNamespace(folder=folder, project=project, editor=editor, godot=godot)


def test_a_scene_shows_korean_follows_each_save_and_keeps_its_text_through_a_refusal(visit):
    lines = visit.editor.stdout.splitlines()
    shown = [line.removeprefix("SHOWS ") for line in lines if line.startswith("SHOWS ")]
    assert shown == ["첫 이름", "새 이름", "새 이름", "고친 이름", "고친 이름"]


def test_the_only_errors_are_the_refusals(visit):
    errors = [line for line in visit.editor.stderr.splitlines() if "ERROR" in line]
    assert errors
    assert [error for error in errors if "shop.csv: row 2: " not in error] == []


def test_an_export_holds_the_same_text_for_every_form(visit):
    pack = visit.folder / "good.pck"
    printed = visit.godot(visit.folder, "--main-pack", pack, "--script", "res://print_tables.gd").stdout
    forms = {f"{form}.csv": texts_of(TABLE) for form in TRIED_FORMS}
    assert json.loads(printed) == {**forms, "shop.csv": {"ko": {"SIGN_TEXT": "고친 이름"}}}


def test_a_refused_table_stops_an_export(visit):
    assert visit.editor.returncode == 1
    assert not (visit.folder / "bad.pck").exists()


def test_no_table_is_rewritten(visit):
    for form in TRIED_FORMS:
        assert (visit.project / f"locale/{form}.csv").read_bytes() == FORMS[form](TABLE)
