"""What the settings do to the running game, and how they are kept."""

import pytest

from tests.game.remote import Game


def test_saved_settings_hold_from_the_start_and_lang_only_for_its_run(launch, saved):
    saved.write(language="en", music_volume=0.5, effects_volume=0.0, quality="low")
    game = launch("--mode", "cafe", "--lang", "ko")
    assert game.ask("engine_state") == {
        "title": "스롤라인 카페",
        "Music": pytest.approx(0.25),
        "Effects": 0.0,
        "msaa": 0,
        "scale": 0.75,
        "is_fullscreen": False,
    }
    few = game.ask("read", "Player/Trail", "amount")
    game.ask("change_setting", "quality", "default")
    assert (game.ask("engine_state")["msaa"], game.ask("engine_state")["scale"]) == (2, 1.0)
    assert game.ask("read", "Player/Trail", "amount") in (2 * few - 1, 2 * few)
    assert saved.changes() == {"language": "en", "music_volume": 0.5, "effects_volume": 0.0}


def test_a_wrong_value_in_the_file_never_reaches_the_game(launch, saved):
    saved.write(music_volume=40.0)
    game = launch()
    assert game.ask("engine_state")["Music"] == pytest.approx(1.0)
    assert "설정" in game.text("Notices")
    assert saved.changes() == {}


def test_a_wrong_change_is_refused_and_the_last_right_one_outlives_the_game(
    engine, built_project, tmp_path, saved
):
    game = Game(engine, built_project, tmp_path, [], [])
    try:
        game.ask("change_setting", "camera_speed", 1.5)
        game.ask("change_setting", "camera_speed", 1.6)
        game.ask("change_setting", "camera_speed", 50)
        assert saved.changes() == {"camera_speed": 1.5}
    finally:
        log = game.close()
    assert "camera_speed: not a number from 0.5 to 2.0" in log
    assert saved.changes() == {"camera_speed": 1.6}


def test_slow_frames_step_the_quality_down_and_say_so(launch, saved, display):
    saved.write(quality="high", language="en", adaptive_quality=False)
    game = launch("--mode", "cafe", "--size", "320x180", rate=10, display=display)
    game.wait(8)
    game.press("Escape")
    game.ask("change_setting", "adaptive_quality", True)
    game.wait(8)
    assert game.ask("setting", "quality") == "high"
    game.press("Escape")
    game.wait(7)
    assert "the quality is now Default" in game.text("Notices")
    game.wait(14)
    assert saved.changes() == {"language": "en", "quality": "low"}


def test_a_slow_bot_keeps_its_quality_and_reduced_motion_stills_its_screens(launch, display):
    game = launch("--autoplay", "--size", "320x180", rate=10, display=display)
    game.wait_for("ordered")
    assert game.ask("running_loops") != []
    assert game.ask("restless_controls", "App", 50) != []
    game.ask("change_setting", "reduced_motion", True)
    game.wait(0.5)
    sales = len(game.events("delivered"))
    assert game.ask("restless_controls", "App", 120) == []
    assert len(game.events("delivered")) > sales
    assert game.ask("running_loops") == []
    assert game.ask("setting", "quality") == "default"


def test_with_reduced_motion_cards_are_simply_there(launch, saved):
    saved.write(reduced_motion=True)
    game = launch()
    assert game.ask("restless_controls", "Title", 30) == []
    assert game.ask("read", "Title/Card", "modulate:a") == 1.0
    game.ask("change_setting", "reduced_motion", False)
    assert game.ask("restless_controls", "Title", 30) == ["Cat"]
    game.ask("change_setting", "reduced_motion", True)
    game.click_control("Title/Start")
    game.wait_for_curtain()
    assert game.ask("read", "EndCard/Confetti", "self_modulate:a") == 0.0
    game.ask("change_setting", "reduced_motion", False)
    assert game.ask("read", "EndCard/Confetti", "self_modulate:a") == 1.0
