"""The toast shop's bot."""

import json
import subprocess

import pytest

from scripts.toast.rules.career import Career
from tests.game.remote import read_events

PROGRESS = Career(day=20, experience=9000).as_save()
SAVE = json.dumps({"game": "srolline-cafe", "kind": "toast", "version": 1, "data": PROGRESS})


@pytest.fixture
def autoplay(engine, built_project, tmp_path):
    def autoplay(level, *options, rate=10):
        events = tmp_path / "events.jsonl"
        command = [engine, "--headless", "--fixed-fps", str(rate), "--path", built_project, "--"]
        command += ["--mode", "toast", "--autoplay", "--level", str(level), "--seed", "3", *options]
        command += ["--events", events, "--data-dir", tmp_path / "data"]
        result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=200)
        assert (result.returncode, result.stderr) == (0, "")
        return read_events(events)

    return autoplay


@pytest.mark.parametrize(("level", "size"), [(8, "360x640"), (15, "640x360")])
def test_the_bot_wins_and_undoes_nothing_by_accident(autoplay, level, size):
    events = autoplay(level, "--size", size)
    assert events[-1]["outcome"] == "won"
    assert not {"taken_off", "binned"} & {event["event"] for event in events}


def test_a_seed_repeats_at_any_frame_rate_and_the_players_progress_is_untouched(autoplay, tmp_path):
    save = tmp_path / "data" / "toast.json"
    save.parent.mkdir()
    save.write_text(SAVE, "utf-8")
    events = autoplay(1)
    assert events[-1]["outcome"] == "won"
    assert autoplay(1, rate=25) == events
    assert [path.read_text("utf-8") for path in save.parent.glob("toast*")] == [SAVE]
