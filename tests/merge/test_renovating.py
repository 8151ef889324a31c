"""The screens over the restaurant: fixing, restyling, the talks, and the way from one chapter to the next."""

import pytest

from tests.input import gamepad
from tests.merge.board_player import open_game

FIXING_SECONDS = 2.5


@pytest.fixture(scope="module")
def game(engine, built_project, tmp_path_factory):
    game = open_game(engine, built_project, tmp_path_factory.mktemp("renovating"))
    game.wait(0.5)
    yield game
    assert game.close() == ""


def tap(game, path, seconds=0.8):
    game.click_control(path, "touch")
    game.wait(seconds)


def go_to_fix(game, renovation, tasks=9):
    game.ask("story_stand_before", renovation, tasks)
    game.wait(0.8)
    tap(game, "Hud/Renovate")


def story(game, part):
    return game.ask("read", "MergeShop", f"setting:game:story:{part}")


def room(game, part):
    return game.ask("room_state")[part]


def is_at_board(game):
    return game.ask("read", "MergeShop/Controls", "is_at_board")


def test_the_opening_goes_on_at_a_tap_anywhere_with_the_room_clear_of_its_card(game):
    assert "Dear Yuja" in game.text("Dialogue")
    middle = game.ask("on_screen", 0, 1.5, 0)
    assert middle == pytest.approx(game.ask("centre_of", "Dialogue/Clearing"), abs=25)
    for said in ("2/3", "3/3"):
        game.click(middle, "touch")
        assert said in game.texts("Dialogue")
    tap(game, "Dialogue/Next")
    assert is_at_board(game) and story(game, "heard") == ["alley"]


def test_styles_are_tried_on_the_ruin_and_then_a_layout_is_offered_and_both_change_later(game):
    go_to_fix(game, "alley_tables")
    assert room(game, "seats") == []
    tap(game, "FixPage/Choices/Second")
    assert room(game, "seats") and "alley_tables" not in story(game, "styles")
    game.ask("notify", "WM_GO_BACK_REQUEST")
    game.wait(0.8)
    assert is_at_board(game) and room(game, "seats") == []

    tap(game, "Hud/Renovate")
    tap(game, "FixPage/Choices/Third")
    tap(game, "FixPage/Fix", FIXING_SECONDS)
    assert (story(game, "styles")["alley_tables"], story(game, "stars")) == (2, 0)
    assert "Choose a layout" in game.texts("RestylePage")
    tap(game, "RestylePage/Choices/Second")
    tap(game, "RestylePage/Done")
    assert "Earn stars" in game.texts("FixPage") and not game.is_shown("FixPage/Fix")
    tap(game, "FixPage/Restyle")
    tap(game, "RestylePage/Choices/First")
    assert (story(game, "styles")["alley_tables"], story(game, "layouts")["alley_tables"]) == (0, 1)


def test_a_card_opened_while_a_piece_is_restored_makes_way_for_the_plans(game):
    go_to_fix(game, "alley_tables")
    tap(game, "FixPage/Fix", 0.2)
    game.ask("call_on", "MergeShop/Cards", "show_item", ["toolbox"])
    game.ask("call_on", "MergeShop/Cards", "show_shop", [])
    assert game.is_shown("ItemShop") and not game.is_shown("ItemCard")
    game.wait(FIXING_SECONDS)
    assert game.is_shown("Plans") and not game.is_shown("ItemShop")


@pytest.mark.parametrize(("renovation", "is_small"), [("alley_counter", True), ("harbour_tables", False)])
def test_the_camera_closes_in_on_a_piece_without_cropping_it(game, renovation, is_small):
    go_to_fix(game, renovation)
    left, right = game.ask("story_sides_of", renovation)
    width = game.ask("boxes", "Renovating", "Plans")[0][2]
    assert 0 <= left < left + width / 2.5 < right <= width
    assert (game.ask("on_screen", -4.5, 0, 0)[0] < 0) == is_small


def test_the_stranger_comes_into_the_room_unmasks_and_leaves(game):
    go_to_fix(game, "glasshouse_beds")
    tap(game, "FixPage/Fix", FIXING_SECONDS)
    callers = []
    while game.is_shown("Dialogue"):
        callers.append(room(game, "callers"))
        game.press("Enter")
    assert callers == [["Stranger"]] * 3 + [["Dumpling"]] * 2
    assert room(game, "callers") == [] and game.is_shown("FixPage")


def test_a_gamepad_finishes_a_chapter_opens_the_next_and_restyles_the_last(game):
    def press(*buttons, seconds=0.8):
        for button in buttons:
            gamepad.press(game, button)
        game.wait(seconds)

    go_to_fix(game, "alley_lights")
    press(gamepad.RIGHT, gamepad.RIGHT, gamepad.A, gamepad.DOWN, gamepad.A, seconds=FIXING_SECONDS)
    assert story(game, "styles")["alley_lights"] > 0
    press(gamepad.B, gamepad.A, seconds=2)
    assert "Chapter 1 done!" in game.texts("ChapterCard")
    press(gamepad.A, seconds=2)
    assert room(game, "rooms") == ["Harbour"] and "Captain Anchovy" in game.texts("Dialogue")
    press(gamepad.B)
    assert is_at_board(game)

    tap(game, "Hud/Renovate")
    press(gamepad.UP, gamepad.UP, gamepad.A)
    assert room(game, "rooms") == ["Alley"]
    press(gamepad.RIGHT_SHOULDER, gamepad.RIGHT_SHOULDER)
    assert "Hanok" in game.texts("RestylePage")
    press(gamepad.B)
    assert is_at_board(game) and room(game, "rooms") == ["Harbour"]


def test_the_ending_survives_being_killed_in_mid_fix_and_in_mid_talk_and_play_goes_on(launch):
    def reopen(game=None):
        if game:
            game.kill()
        game = launch("--mode", "merge", "--lang", "en", "--size", "1280x720", rate=10)
        game.wait(0.5)
        return game

    game = reopen()
    go_to_fix(game, "glasshouse_chandelier")
    tap(game, "FixPage/Fix", 0.2)
    assert room(game, "is_moving")

    game = reopen(game)
    assert "five years late" in game.text("Dialogue")
    game.press("Enter")
    assert "2/6" in game.texts("Dialogue")

    game = reopen(game)
    assert "1/6" in game.texts("Dialogue")
    game.press("Escape")
    game.wait(2)
    assert "The End" in game.texts("ChapterCard")
    game.press("Enter")
    game.wait(2)
    assert is_at_board(game) and story(game, "is_over")
    assert sorted(room(game, "callers")) == ["Dumpling", "Grandma"]
    tap(game, "Hud/Renovate")
    assert game.is_shown("RestylePage")
