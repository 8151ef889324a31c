"""The README's commands on the real game, run from another folder."""

import subprocess
import sys

import pytest

from tests.launcher.checkout import SECONDS_UNTIL_HUNG, needs_linux
from tests.launcher.stand_in_game import png_size
from tools.launcher.places import ROOT

pytestmark = [needs_linux, pytest.mark.usefixtures("built_project")]


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)


def succeed(*command, cwd):
    result = subprocess.run(
        command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=SECONDS_UNTIL_HUNG
    )
    assert result.returncode == 0, result.stderr
    assert [line for line in result.stderr.splitlines() if "ERROR" in line] == []
    return result


def run_py(arguments, cwd):
    return succeed(sys.executable, ROOT / "run.py", *arguments.split(), cwd=cwd)


def test_with_no_display_the_bot_plays_and_the_end_card_is_all_that_is_printed(tmp_path):
    result = run_py("", cwd=tmp_path)

    assert "no display" in result.stderr
    assert result.stdout.splitlines()[0] == "마을 최고의 카페 달성!"


def test_the_end_card_follows_the_language(tmp_path):
    card = run_py("play --autoplay --headless --lang en", cwd=tmp_path).stdout

    assert "Sales" in card
    assert "매출" not in card


@pytest.mark.usefixtures("display")
def test_a_screenshot_has_the_size_asked_for(tmp_path):
    run_py("play --mode cafe --size 640x360 --screenshot shift.png --at 5", cwd=tmp_path)

    assert png_size(tmp_path / "shift.png") == (640, 360)
