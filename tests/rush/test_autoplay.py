"""The diner's bot, and coming and going."""

import json
import subprocess

import pytest

from tests.game.remote import read_events
from tests.rush.player import Player

PROGRESS = {"wallet": 900000, "passed": 15, "best": {"1": 100}, "ranks": {"shoes": 2}}
SAVE = json.dumps({"game": "srolline-cafe", "kind": "rush", "version": 1, "data": PROGRESS})


@pytest.fixture
def autoplay(engine, built_project, tmp_path):
    def autoplay(level, *options, rate=10):
        events = tmp_path / "events.jsonl"
        command = [engine, "--headless", "--fixed-fps", str(rate), "--path", built_project, "--"]
        command += ["--mode", "rush", "--autoplay", "--level", str(level), "--seed", "3", *options]
        command += ["--events", events, "--data-dir", tmp_path / "data"]
        result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)
        assert (result.returncode, result.stderr) == (0, "")
        return read_events(events)

    return autoplay


@pytest.mark.parametrize(("level", "size"), [(8, "360x640"), (15, "640x360")])
def test_the_bot_wins_and_cancels_nothing_by_accident(autoplay, level, size):
    events = autoplay(level, "--size", size)
    assert events[-1]["outcome"] == "won"
    assert "cancelled" not in [event["event"] for event in events]


def test_a_seed_repeats_at_any_frame_rate_and_the_players_progress_is_untouched(autoplay, tmp_path):
    save = tmp_path / "data" / "rush.json"
    save.parent.mkdir()
    save.write_text(SAVE, "utf-8")
    events = autoplay(1)
    assert events[-1]["outcome"] == "won"
    assert autoplay(1, rate=25) == events
    assert [path.read_text("utf-8") for path in save.parent.glob("rush*")] == [SAVE]


def test_the_diner_is_entered_and_left_with_a_flat_node_count(launch):
    game = launch(rate=10)
    player = Player(game)
    counts = []
    for _ in range(3):
        game.wait(1.5)
        game.click_control("Title/Rush")
        game.wait(1.5)
        player.start(2)
        player.drag(player.party(1), player.chair("table 0"))
        player.tap("table 0")
        player.hold("party 2", player.chair("table 1"))
        game.press("P")
        player.lift(player.chair("table 1"))
        game.wait(0.5)
        game.click_control("PauseCard/CloseUp")
        game.wait(1.5)
        assert game.is_shown("Title")
        counts.append(game.ask("diner_node_count"))
    assert counts == [counts[0]] * 3
