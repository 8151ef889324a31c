"""Mistakes on the command line get one line and status 2, before anything is set up."""

import pytest

from tools.launcher.cli import COMMANDS


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("dance", "no command 'dance'"),
        ("--dance", "--dance"),
        ("play --auto", "--auto"),
        ("play --mode pizza", "'pizza'"),
        ("play --level 1", "--level needs --mode"),
        ("play --mode cafe --level 2", "cafe has no level 2"),
        ("play --mode cafe --level 0", "cafe has no level 0"),
        ("play --seed", "--seed"),
        ("play --seed 1.5", "'1.5' is not a whole number"),
        ("play --seed 9223372036854775808", "18 digits"),
        ("play --lang fr", "'fr'"),
        ("play --size big", "1280x720"),
        ("play --size 0x720", "from 64 to 8192"),
        ("play --headless", "--headless needs --autoplay"),
        ("play --events missing/events.jsonl", "no folder"),
        ("play --events .", "is a folder"),
        ("play --data-dir notes.txt/saves", "notes.txt is a file"),
        ("play --at 3", "--at needs --screenshot"),
        ("play --screenshot a.gif --at 3", ".png"),
        ("play --screenshot a.png --at -1", "'-1' is not a number of seconds"),
        ("play --screenshot a.png --at nan", "'nan' is not a number of seconds"),
        ("play --screenshot a.png --at 1 --autoplay --headless", "draws nothing"),
        ("script", "FILE.py"),
        ("script absent.py", "no file absent.py"),
        ("script notes.txt", "not a .py file"),
        ("export", "platform"),
        ("export amiga", "'amiga'"),
        ("export linux --out notes.txt", "notes.txt is a file"),
        ("engine now", "now"),
    ],
)
def test_a_mistake_is_named_in_one_line(checkout, arguments, named):
    (checkout.elsewhere / "notes.txt").write_text("mine")

    result = checkout.run(*arguments.split())

    assert (result.returncode, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert named in line
    assert not (checkout.root / ".venv").exists()
    assert not checkout.cache.exists()
    assert (checkout.elsewhere / "notes.txt").read_text() == "mine"


def test_help_lists_every_command(checkout):
    result = checkout.run("--help")

    assert result.returncode == 0
    for command in COMMANDS.values():
        assert command.SUMMARY in result.stdout


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_explains_itself_without_setting_up(checkout, command):
    result = checkout.run(command, "--help")

    assert result.returncode == 0
    assert result.stdout.startswith(f"usage: run.py {command}")
    assert not (checkout.root / ".venv").exists()
