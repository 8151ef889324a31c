"""What is rebuilt after each kind of change, and how a broken project is reported."""

import shutil

import pytest

from tests.launcher.checkout import finish
from tests.launcher.stand_in_game import png

PLAY = ("play", "--autoplay", "--headless")
STEPS = ("Writing", "Compiling", "Importing", "Packing")


def steps_of(result):
    assert result.returncode == 0, result.stderr
    return [step for line in result.stderr.splitlines() for step in STEPS if line.startswith(step)]


@pytest.fixture
def built(stand_in):
    steps_of(stand_in.run(*PLAY))
    return stand_in


def test_two_runs_at_once_build_once_and_the_next_builds_nothing(built):
    for generated in (".godot", "build", "compiled", "typings"):
        shutil.rmtree(built.root / generated)

    results = [finish(process) for process in [built.start(*PLAY), built.start(*PLAY)]]

    assert sorted(map(steps_of, results)) == [[], ["Writing", "Compiling", "Importing"]]
    assert (built.root / "build/tally").read_text().split() == ["stubs", "build"]
    assert built.run(*PLAY).stderr == ""


def test_a_touched_file_or_a_new_readme_builds_nothing(built):
    (built.root / "scripts/menu.py").touch()
    built.write("README.md", "Welcome")

    assert steps_of(built.run(*PLAY)) == []


def test_an_edited_script_is_compiled_without_an_import(built):
    built.write("scripts/menu.py", "PRICE = 2\n")

    assert steps_of(built.run(*PLAY)) == ["Compiling"]
    assert "PRICE = 2" in (built.root / "compiled/menu.gd").read_text()


def test_a_script_is_imported_when_it_is_new_or_becomes_a_tool(built):
    for decorator in ("@exposed", "@exposed(tool=True)"):
        built.write("scripts/sign.py", f"{decorator}\nclass Sign(Node): ...\n")

        assert steps_of(built.run(*PLAY)) == ["Compiling", "Importing"]


def test_compiled_code_that_something_else_rewrote_is_compiled_again(built):
    built.write("compiled/menu.gd", "# from another branch")

    assert steps_of(built.run(*PLAY)) == ["Compiling"]
    assert "PRICE" in (built.root / "compiled/menu.gd").read_text()


def test_a_deleted_import_cache_is_made_again(built):
    shutil.rmtree(built.root / ".godot")

    assert steps_of(built.run(*PLAY)) == ["Importing"]


def test_a_refused_script_stops_every_run_until_it_is_mended(built):
    built.write("scripts/menu.py", "refuse\n")

    for result in (built.run(*PLAY), built.run(*PLAY)):
        assert (result.returncode, result.stdout) == (1, "")
        assert "scripts/menu.py:1: not on the menu" in result.stderr
        assert "scons:" not in result.stderr

    built.write("scripts/menu.py", "PRICE = 3\n")
    assert "Compiling" in steps_of(built.run(*PLAY))


def test_a_broken_asset_is_named_and_is_imported_once_mended(built):
    built.write("assets/$5 cup.png", "not a picture")

    result = built.run(*PLAY)
    assert (result.returncode, result.stdout) == (1, "")
    assert "assets/$5 cup.png" in result.stderr

    (built.root / "assets/$5 cup.png").write_bytes(png(grey=10))
    assert steps_of(built.run(*PLAY)) == ["Importing"]
    assert list(built.root.glob(".godot/imported/$5 cup.png-*.ctex"))
    assert steps_of(built.run(*PLAY)) == []
