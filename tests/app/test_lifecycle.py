"""Pausing, Back and looking away, in the real engine."""

import json
import subprocess

import pytest

from tests.cafe.test_shift import take_order

START, B = 6, 1


def press_pad(game, button):
    for is_down in (True, False):
        game.ask("pad_button", button, is_down)
        game.wait(0.05)


def back(game):
    game.ask("notify", "WM_GO_BACK_REQUEST")
    game.wait(0.3)


def clock(game):
    return game.ask("read", "Cafe", "shift:time")


def test_every_way_to_pause_stops_the_clock_and_the_sound_and_every_way_back_resumes(launch):
    game = launch("--mode", "cafe")
    ways = [
        (lambda: game.click_control("Hud/Pause"), lambda: game.click_control("PauseCard/Resume")),
        (lambda: game.press("Escape"), lambda: game.press("Escape")),
        (lambda: press_pad(game, START), lambda: press_pad(game, START)),
        (lambda: back(game), lambda: back(game)),
        (lambda: game.ask("unplug_gamepad"), lambda: press_pad(game, B)),
        (lambda: game.press("P"), lambda: game.press("Enter")),
    ]
    for pause, resume in ways:
        assert "Music" in game.ask("sounding", "Cafe")
        pause()
        stopped_at = clock(game)
        game.wait(1)
        assert game.is_shown("PauseCard")
        assert clock(game) == stopped_at
        assert game.ask("sounding", "Cafe") == []
        resume()
        game.wait(0.2)
        assert not game.is_shown("PauseCard")
        assert clock(game) > stopped_at
    assert game.events("ended") == []


def test_back_closes_one_card_at_a_time_and_never_quits_unasked(launch):
    game = launch("--mode", "cafe")
    back(game)
    game.click_control("PauseCard/OpenSettings")
    assert game.is_shown("SettingsCard")
    game.ask("notify", "WM_GO_BACK_REQUEST")
    game.wait(0.015)
    back(game)
    assert (game.is_shown("SettingsCard"), game.is_shown("PauseCard")) == (False, True)

    game.click_control("PauseCard/StartAgain")
    assert "처음부터 다시 할까요?" in game.texts("Question")
    back(game)
    assert game.is_shown("PauseCard")
    assert game.events("ended") == []
    game.click_control("PauseCard/StartAgain")
    game.click_control("Question/Yes")
    assert len(game.events("ended")) == 1
    assert not game.is_shown("PauseCard")
    assert clock(game) < 0.5

    game.press("Escape")
    game.click_control("PauseCard/CloseUp")
    assert game.is_shown("Title")
    assert not game.is_shown("Question")
    for is_asking in (True, False, True):
        back(game)
        assert game.is_shown("Question") == is_asking
    yes = game.ask("centre_of", "Question/Yes")
    for is_down in (True, False):
        game.ask("button", *yes, is_down)
    assert game.let_run() == 0


@pytest.mark.parametrize(
    ("leaving", "returning"),
    [("APPLICATION_FOCUS_OUT", "APPLICATION_FOCUS_IN"), ("APPLICATION_PAUSED", "APPLICATION_RESUMED")],
)
def test_a_minute_away_with_a_key_held_costs_nothing(launch, leaving, returning):
    game = launch("--mode", "cafe", rate=20)
    take_order(game, 1)
    game.wait(game.events("ordered")[0]["t"] + 45 - clock(game))
    game.ask("key", "W", True, 0)
    game.wait(0.1)
    game.ask("notify", leaving)
    left_at = clock(game)
    game.wait(60)
    assert game.is_shown("PauseCard")
    assert game.ask("is_muted")
    game.ask("notify", returning)
    game.wait(0.5)
    assert (clock(game), game.ask("is_muted")) == (left_at, False)

    game.click_control("PauseCard/Resume")
    game.wait(0.5)
    place = game.position()
    game.wait(3)
    assert game.position() == pytest.approx(place)
    assert game.events("left") == []
    game.wait_for("left", within=2, customer=1)


def test_a_bots_round_goes_on_while_nobody_looks(launch):
    game = launch("--autoplay")
    game.ask("notify", "APPLICATION_FOCUS_OUT")
    game.wait(0.1)
    assert not game.is_shown("PauseCard")


def test_a_shops_scene_run_by_itself_opens_in_the_app(engine, built_project, tmp_path):
    events = tmp_path / "events.jsonl"
    command = [engine, "--headless", "--fixed-fps", "60", "--quit-after", "200", "--path", built_project]
    command += ["res://scenes/cafe/cafe.tscn", "--", "--events", events, "--data-dir", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert result.stderr == ""
    assert json.loads(events.read_text().splitlines()[0])["event"] == "arrived"
