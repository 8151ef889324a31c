"""What `run.py play` hands to the game, and what it makes of how the game ends."""

import json
import os

import pytest

from tests.launcher.checkout import finish, needs_linux, needs_posix
from tests.launcher.stand_in_game import png_size, write_stand_in_game
from tools.launcher import desktop

BOT = ("play", "--autoplay", "--headless")


def report_of(result):
    """The stand-in prints one line of JSON, so this fails if anything else reaches standard output."""
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_options_reach_the_game_with_absolute_paths(stand_in):
    options = (
        "--mode cafe --level 1 --seed 0 --lang en --size 800X600 --data-dir saves/new --events 기록.jsonl"
    )

    report = report_of(stand_in.run(*BOT, *options.split()))

    assert report["display"] == "headless"
    assert report["arguments"] == [
        *("--autoplay", "--mode", "cafe", "--level", "1", "--seed", "0", "--lang", "en", "--size", "800x600"),
        *("--data-dir", str(stand_in.elsewhere / "saves/new")),
        *("--events", str(stand_in.elsewhere / "기록.jsonl")),
    ]
    assert (stand_in.elsewhere / "saves/new").is_dir()


def test_a_path_with_spaces_arrives_whole(stand_in):
    report = report_of(stand_in.run(*BOT, "--events", "my first shift.jsonl"))

    assert report["arguments"][-1] == str(stand_in.elsewhere / "my first shift.jsonl")


@needs_linux
def test_with_no_display_it_says_so_and_the_bot_plays(stand_in):
    result = stand_in.run()

    assert report_of(result) == {"arguments": ["--autoplay", "--mode", "cafe"], "display": "headless"}
    assert "no display" in result.stderr


@pytest.mark.usefixtures("display")
def test_a_display_whose_server_is_gone_counts_as_none(stand_in):
    with desktop.virtual_display() as closed:
        pass

    assert report_of(stand_in.run(DISPLAY=closed))["display"] == "headless"


def test_with_a_display_it_opens_a_window_and_logs_no_error(stand_in, display):
    result = stand_in.run(DISPLAY=display)

    assert report_of(result) == {"arguments": [], "display": "X11"}
    assert "ERROR" not in result.stderr
    assert "ALSA" not in result.stderr


@pytest.mark.usefixtures("display")
def test_a_screenshot_needs_no_display(stand_in):
    result = stand_in.run(
        "--screenshot", "a.png", "--at", "0", "--size", "320x200", STAND_IN="takes a picture"
    )

    assert report_of(result)["display"] == "X11"
    assert png_size(stand_in.elsewhere / "a.png") == (320, 200)


def test_an_old_file_does_not_pass_for_the_screenshot(stand_in, display):
    (stand_in.elsewhere / "old.png").write_text("last week's")

    result = stand_in.run("--screenshot", "old.png", "--at", "900", DISPLAY=display)

    assert result.returncode == 1
    assert "ended before the screenshot was saved" in result.stderr
    assert (stand_in.elsewhere / "old.png").read_text() == "last week's"


@pytest.mark.parametrize("fault", ["fails and quits", "fails every frame"])
def test_a_script_error_fails_the_command_and_is_shown_once(stand_in, fault):
    result = stand_in.run(*BOT, STAND_IN=fault)

    assert result.returncode == 1
    assert result.stderr.count("SCRIPT ERROR") == 1
    assert result.stderr.splitlines()[-1].startswith("run.py: the game had an error: Invalid access")


def test_the_games_own_exit_status_is_passed_on(stand_in):
    assert stand_in.run(*BOT, STAND_IN="refuses").returncode == 2


@needs_posix
def test_a_crash_is_reported(stand_in):
    result = stand_in.run(*BOT, STAND_IN="crashes")

    assert result.returncode == 1
    assert "the engine crashed" in result.stderr


@needs_posix
def test_stopping_the_launcher_stops_the_game(stand_in):
    launcher = stand_in.start(*BOT, STAND_IN="never ends")
    assert os.read(launcher.stdout.fileno(), 1) == b"{"

    launcher.terminate()

    # The game shares the launcher's standard output, so this returns only once both have gone.
    assert finish(launcher).returncode == 130


@needs_linux
def test_the_editor_needs_a_display(stand_in):
    result = stand_in.run("edit")

    assert result.returncode == 1
    assert "needs a display" in result.stderr


def test_the_editor_opens_on_a_project_that_does_not_build(checkout, display):
    checkout.borrow_venv()
    write_stand_in_game(checkout)
    checkout.write("scripts/menu.py", "refuse\n")
    editor = checkout.add_program("editor", 'echo 4.6.3.stable; echo "$GODOT_PYTHON $*"')

    result = checkout.run("edit", GODOT=editor, DISPLAY=display)

    assert result.returncode == 0
    assert "scripts/menu.py:1: not on the menu" in result.stderr
    assert f"{checkout.root}/.venv/bin/python --no-header --path {checkout.root} --editor" in result.stdout
