"""The bot, and the command line that starts it."""

import os
import struct
import subprocess

import pytest

from scripts.cafe.rules.shift import Shift
from scripts.cafe.rules.terms import Terms
from tests.cafe.audit import PRICES, audit
from tests.game.remote import read_events


@pytest.fixture
def run(engine, built_project):
    def run(*options, engine_options=("--headless", "--fixed-fps", "60"), display=""):
        command = [engine, *engine_options, "--path", built_project, "--", *options]
        environment = {**os.environ, "DISPLAY": display}
        return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, env=environment)

    return run


@pytest.fixture
def autoplay(run, tmp_path):
    def autoplay(seed, *options, **how):
        events = tmp_path / "events.jsonl"
        result = run("--mode", "cafe", "--autoplay", "--seed", str(seed), "--events", events, *options, **how)
        assert (result.returncode, result.stderr) == (0, "")
        return read_events(events), result.stdout

    return autoplay


@pytest.mark.parametrize("seed", [0, 2, -3, 123456789012345678])
def test_the_bot_wins_and_prints_the_end_card(autoplay, seed):
    events, printed = autoplay(seed)
    audit(events)
    assert events[-1]["outcome"] == "won"
    assert f"마을 최고의 카페 달성!\n서빙한 손님: 6 / 6\n매출: ₩{events[-1]['sales']:,}\n" in printed

    under_cpython = Shift(Terms(PRICES, 3), seed)
    under_cpython.advance(3)
    assert events[0] == under_cpython.take_events()[0].as_record()


def test_a_seed_gives_the_same_events_at_any_frame_rate(autoplay):
    events, _ = autoplay(5)
    assert autoplay(5, engine_options=["--headless"])[0] == events
    assert autoplay(5, engine_options=["--headless", "--fixed-fps", "144"])[0] == events
    assert autoplay(6)[0] != events


@pytest.mark.parametrize("size", ["720x1280", "2560x1080"])
def test_the_bot_wins_in_other_windows(autoplay, size):
    _, printed = autoplay(7, "--size", size, "--lang", "en")
    assert "Best cafe in town!" in printed


def test_the_bot_works_with_a_fourth_table_and_a_planter_in_the_aisle(launch):
    game = launch("--autoplay", extra_props=[["table", 4.5, 3.4], ["planter", -2.0, -1.0]])
    for customer in range(1, 6):
        game.wait_for("delivered", customer=customer, within=40)
    assert 3 in [arrival["seat"] for arrival in game.events("arrived")]
    # A frame at a time, because the hurried game quits soon after this.
    while len(game.events("brew_done")) < 6:
        game.ask("frames", 1)


@pytest.mark.parametrize(
    "options",
    [["--seed", "x"], ["--lang", "fr"], ["--events", "no/such/folder/e"], ["--screenshot", "a.png"]],
)
def test_a_bad_option_is_one_line_and_exit_2(run, options):
    result = run(*options)
    assert result.returncode == 2
    (line,) = result.stderr.splitlines()
    assert line.startswith(f"error: {options[0]} ")


def test_a_screenshot_has_the_size_and_the_moment_asked_for(run, display, tmp_path):
    picture, events = tmp_path / "shot.png", tmp_path / "events.jsonl"
    options = ["--autoplay", "--size", "640x360", "--events", events, "--screenshot", picture, "--at", "12"]
    result = run(*options, engine_options=["--audio-driver", "Dummy"], display=display)
    assert result.returncode == 0 and "ERROR" not in result.stderr, result.stderr
    assert struct.unpack(">II", picture.read_bytes()[16:24]) == (640, 360)
    assert read_events(events)[-1]["t"] == pytest.approx(12, abs=0.1)
