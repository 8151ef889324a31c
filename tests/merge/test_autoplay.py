"""The restaurant game's bot."""

import json
import subprocess

from scripts.merge.rules.game import Game
from scripts.merge.rules.saving import as_save
from tests.game.remote import read_events
from tests.merge.board_player import open_game
from tests.merge.small_restaurant import SMALL

SAVE = json.dumps({"game": "srolline-cafe", "kind": "merge", "version": 1, "data": as_save(Game(SMALL, 7))})
FIRST_RENOVATION_SECONDS = 120


def autoplay(engine, project, folder, rate):
    events = folder / "events.jsonl"
    command = [engine, "--headless", "--fixed-fps", str(rate), "--path", project, "--"]
    command += ["--mode", "merge", "--autoplay", "--level", "1", "--seed", "3", "--size", "390x844"]
    command += ["--events", events, "--data-dir", folder / "data"]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=400)
    assert (result.returncode, result.stderr) == (0, "")
    return read_events(events)


def test_the_bot_finishes_a_chapter_alike_at_any_frame_rate_and_touches_no_save(
    engine, built_project, tmp_path
):
    save = tmp_path / "data" / "merge.json"
    save.parent.mkdir()
    save.write_text(SAVE, "utf-8")
    events = autoplay(engine, built_project, tmp_path, 10)
    fixes = [event for event in events if event["event"] == "fixed"]
    assert (events[-1]["outcome"], events[-1]["chapters"], len(fixes)) == ("won", 1, 8)
    assert fixes[0]["t"] < FIRST_RENOVATION_SECONDS
    assert len({event["style"] for event in fixes}) > 1
    assert not {"moved", "swapped"} & {event["event"] for event in events}
    assert autoplay(engine, built_project, tmp_path, 25) == events
    assert [path.read_text("utf-8") for path in save.parent.glob("merge*")] == [SAVE]


def test_a_bot_that_cannot_get_on_says_so_and_loses(engine, built_project, tmp_path):
    game = open_game(engine, built_project, tmp_path, "--autoplay")
    game.ask("cover_the_screen")
    game.let_run()
    assert game.close().startswith("error: The bot is stuck")
    assert game.events()[-1]["outcome"] == "lost"
