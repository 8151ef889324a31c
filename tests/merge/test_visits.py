"""Coming to the restaurant game and leaving it: the screen turns, and its save travels with the progress."""

import json

import pytest

from tests.merge.board_player import OTHER_PLANK, PLANK, Player
from tests.saves.samples import LOADS_AS, contents_of
from tests.saves.test_in_game import home, lay_out, open_progress_page, press, said, saved  # noqa: F401

SENSOR_PORTRAIT, SENSOR = 5, 6
"""Of the engine's DisplayServer.ScreenOrientation."""
KEPT = LOADS_AS["merge-v1"]


def board(game):
    return game.ask("read", "MergeShop", "setting:game:board:items")


@pytest.mark.usefixtures("home")
def test_the_screen_turns_upright_and_back_and_an_exported_board_is_imported_in_mid_play(launch, tmp_path):
    lay_out(tmp_path / "data", {"merge.json": contents_of("merge-v1")})
    game = launch("--size", "390x844", rate=10)
    open_progress_page(game)
    assert "낡은 식당 1장 · 3곳 수리" in game.text("ProgressPanel/Summary")
    press(game, "ProgressPanel/Export")
    press(game, "FileCard/SaveHere")
    (exported,) = (tmp_path / "home").glob("*.json")
    assert json.loads(exported.read_bytes())["data"]["merge"]["data"] == KEPT
    game.press("Escape")
    game.wait(0.5)

    assert game.ask("read", "WindowFit", "screen_orientation") == SENSOR
    game.click_control("Title/Shops/Merge", "touch")
    game.wait(2)
    assert game.ask("read", "WindowFit", "screen_orientation") == SENSOR_PORTRAIT
    assert board(game) == KEPT["board"]

    player = Player(game)
    player.start()
    player.drag(PLANK, OTHER_PLANK)
    assert saved(game, "merge")["board"][OTHER_PLANK] == "stool"
    press(game, "Hud/Pause")
    press(game, "PauseCard/OpenSettings")
    press(game, "SettingsCard/ProgressTab")
    game.ask("answer_file_dialog", "open", [str(exported)])
    game.wait(0.5)
    press(game, "Question/Yes")
    assert game.text("ProgressPanel/Outcome") == said("IMPORT_DONE")
    press(game, "SettingsCard/Back")
    press(game, "PauseCard/Resume")
    assert board(game) == KEPT["board"]

    game.ask("call_on", "Town", "show_title", [])
    game.wait(2)
    assert game.ask("read", "WindowFit", "screen_orientation") == SENSOR
    assert saved(game, "merge") == KEPT
