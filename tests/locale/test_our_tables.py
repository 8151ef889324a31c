"""The tables that we ship, and the command line."""

import codecs
import csv
import json
import os
import subprocess
import sys

import pytest

from addons.locale.reader import merged, read_folder, read_table, tables_in
from scripts.cafe.rules.shift import Job
from tests.locale.forms import FORMS, TABLE, texts_of
from tools.launcher.commands import play
from tools.launcher.errors import LauncherError
from tools.launcher.places import ROOT
from tools.launcher.translations import SHIPPED
from tools.locale.check import review_project

OURS = [file for file in tables_in(ROOT / "locale") if set(SHIPPED) <= set(read_table(file).languages)]
each_table = pytest.mark.parametrize("file", OURS, ids=lambda file: file.name)


def cells_of(file):
    with file.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.reader(stream))


def run_locale(*arguments, **variables):
    command = [sys.executable, ROOT / "run.py", "locale", *arguments]
    return subprocess.run(command, env={**os.environ, **variables}, capture_output=True, encoding="utf-8")


def test_nothing_needs_mending_but_the_gaps_of_an_unfinished_language():
    findings = review_project(ROOT).findings
    faults = [found for found in findings if found.kind != "missing text" or found.language in SHIPPED]
    assert list(map(str, faults)) == []


def test_every_job_and_drink_has_its_words():
    drinks = (ROOT / "assets/cafe/drinks").glob("*.tres")
    wanted = {f"STATUS_{job.name}" for job in Job} | {f"DRINK_{drink.stem.upper()}" for drink in drinks}
    assert wanted - set(read_folder(ROOT / "locale")["ko"]) == set()


@each_table
def test_it_opens_in_excel_by_double_click_and_gives_every_row_a_note(file):
    assert file.read_bytes().startswith(codecs.BOM_UTF8 + b"keys,ko,en,")
    header, *rows = cells_of(file)
    assert [row for row in rows if not row[header.index("_note")]] == []
    assert [cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@", "\t"))] == []


@each_table
def test_it_gives_the_same_text_in_every_saved_form(file, tmp_path):
    header, *rows = cells_of(file)
    table = [[row[header.index(name)] for name in TABLE[0]] for row in (header, *rows)]
    for form, save in FORMS.items():
        (tmp_path / file.name).write_bytes(save(table))
        assert merged([read_table(tmp_path / file.name)]) == texts_of(table), form


def test_dump_prints_json_with_no_engine_and_on_any_console(tmp_path):
    (tmp_path / "표.csv").write_bytes(FORMS["korean excel"](TABLE))
    result = run_locale("dump", tmp_path / "표.csv", GODOT="no such engine", PYTHONIOENCODING="ascii")
    assert (json.loads(result.stdout), result.stderr) == (texts_of(TABLE), "")


@pytest.mark.parametrize("action", ["dump", "check"])
def test_a_refusal_needs_no_engine_and_fails_the_command(tmp_path, action):
    (tmp_path / "lost.csv").write_text("keys,ko,en\n\nSHOP_NAME,?? ??,Cafe\n")
    result = run_locale(action, tmp_path / "lost.csv", GODOT="no such engine")
    assert result.returncode == 1
    assert "lost.csv: row 3: " in result.stdout + result.stderr
    assert "CSV UTF-8" in result.stdout + result.stderr


def test_lang_takes_any_column_and_names_a_table_that_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("tools.launcher.translations.FOLDER", tmp_path)
    with pytest.raises(LauncherError, match="no table in locale/ has a column 'pt-br'"):
        play.parse(["--lang", "pt-br"])
    (tmp_path / "brazil.csv").write_text("keys,pt_BR\nSHOP_NAME,Bar\n")
    assert play.parse(["--lang", "pt-br"]).lang == "pt_BR"
    (tmp_path / "brazil.csv").write_text("keys,pt_BR\nSHOP_NAME,Bar, sim\n")
    with pytest.raises(LauncherError, match=r"brazil\.csv: row 2: "):
        play.parse(["--lang", "pt-br"])
