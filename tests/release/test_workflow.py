"""The release workflow, as far as it can be checked without GitHub."""

import os
import re
import subprocess

import pytest

from tests.launcher.checkout import needs_posix, write_program
from tests.release.exporting import program, succeed
from tools.launcher.commands import export
from tools.launcher.places import ROOT
from tools.launcher.platforms import PLATFORMS

WORKFLOW = ROOT / ".github/workflows/release.yml"
STARTER = ROOT / ".github/start-on-android.sh"
STARTED = "V Godot: OnGodotMainLoopStarted"
ADB = """case "$1 $2" in
"logcat -d") echo "$LOG" ;;
"shell pidof") [ "$3" = "$RUNNING" ] ;;
esac"""


def test_actionlint_finds_nothing():
    assert succeed(program("actionlint", "conda-forge"), WORKFLOW, cwd=ROOT) == ""


def test_shellcheck_finds_nothing_in_the_scripts_that_a_release_runs():
    adder = ROOT / "tools/launcher/platforms/linux_files/add-to-menu.sh"

    assert succeed(program("shellcheck", "conda-forge"), STARTER, adder) == ""


def test_it_exports_every_platform_with_options_that_exist():
    commands = re.findall(r"run\.py export (.*)", WORKFLOW.read_text("utf-8"))

    orders = [export.parse(command.split()) for command in commands]

    assert {order.platform for order in orders} == set(PLATFORMS)
    assert [order.aab for order in orders if order.platform == "android"] == [False, True]


@needs_posix
@pytest.mark.parametrize(
    ("log", "is_running", "verdict"),
    [
        (STARTED, True, ""),
        ("", True, "The engine never started."),
        (STARTED, False, "The game has stopped."),
        (f"{STARTED}\nE godot: PYTHON ERROR: scripts/app/app.py:1", True, "The game logged an error."),
    ],
)
def test_the_emulator_check_passes_only_a_running_game(log, is_running, verdict, tmp_path):
    write_program(tmp_path / "adb", ADB)
    write_program(tmp_path / "sleep", "")
    package = re.search('package/unique_name="(.*)"', (ROOT / "export_presets.cfg").read_text("utf-8"))[1]
    variables = {"PATH": f"{tmp_path}:{os.defpath}", "LOG": log, "RUNNING": package if is_running else ""}

    result = subprocess.run(
        ["bash", STARTER, "game.apk", "out"], cwd=tmp_path, env=variables, capture_output=True, text=True
    )

    assert (result.returncode, result.stderr.partition(" See ")[0]) == (1 if verdict else 0, verdict)
