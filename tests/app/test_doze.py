"""What is loaded, and how often it is drawn, while the player is not playing."""

from tests.saves.samples import contents_of
from tests.saves.test_in_game import lay_out

FULL, LIGHT, DEEP = 0, 30, 15


def limit_after(game, seconds):
    game.wait(seconds)
    return game.ask("frame_limit")


def test_the_title_a_pause_and_an_idle_board_doze_and_any_input_wakes_them(launch, display, tmp_path):
    lay_out(tmp_path / "data", {"merge.json": contents_of("merge-v1")})
    game = launch("--size", "640x360", rate=10, display=display)
    assert [limit_after(game, seconds) for seconds in (0.5, 2, 20)] == [FULL, LIGHT, DEEP]
    assert game.ask("setting", "quality") == "default", "dozing was taken for a slow device"
    game.ask("change_setting", "adaptive_quality", False)
    game.ask("motion", 5, 5)
    assert game.ask("frame_limit") == FULL

    game.click_control("Title/Start")
    assert limit_after(game, 4) == FULL
    game.press("Escape")
    assert limit_after(game, 3) == LIGHT
    game.ask("touch", 5, 5, True)
    assert game.ask("frame_limit") == FULL
    game.ask("touch", 5, 5, False)

    game.click_control("PauseCard/CloseUp")
    game.wait(1)
    game.click_control("Title/Merge")
    assert LIGHT in [limit_after(game, 1) for _ in range(10)]
    assert game.ask("read", "MergeShop", "is_playing") and not game.is_shown("PauseCard")
    game.ask("key", "Right", True, 0)
    assert limit_after(game, 3) == FULL


def test_the_title_loads_no_shop_and_never_dozes_without_a_display(launch):
    game = launch(rate=10)
    assert limit_after(game, 3) == FULL
    assert game.is_shown("Title/Postcard")
    of_shops = [path for path in game.ask("loaded_scripts") if not path.startswith(("app/", "common/"))]
    assert sorted(of_shops) == [f"{shop}/rules/save_form.gd" for shop in ("cafe", "merge", "rush", "toast")]
