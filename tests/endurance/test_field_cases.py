"""Faults that players of other Godot games have met. docs/testing.md lists every case and its tests."""

import pytest

from tests.game.remote import Game
from tests.rush.player import Player as DinerPlayer
from tests.toast.player import Player as ToastPlayer

ROOTS = {"rush": "Rush", "toast": "ToastShop", "merge": "MergeShop"}
CLOCKS = {
    "rush": "shift:time_left",
    "toast": "setting:day:journal:time",
    "merge": "setting:game:journal:time",
}
BARE_COUNTER = [900, 560]
NOTCH = 90
PIXELS_PER_UNIT = 2.4
"""On a phone of 1920 by 1080 at density 3."""


@pytest.fixture(scope="module")
def running_game(engine, built_project, tmp_path_factory):
    game = Game(engine, built_project, tmp_path_factory.mktemp("game"), ["--seed", "1"], (), rate=10)
    yield game
    assert game.close() == ""


@pytest.fixture
def enter(running_game):
    def start(shop):
        game = running_game
        game.ask("use_glass", 1, [0, 0, 0, 0], 0)
        game.ask("resize", 1280, 720)
        if game.ask("read", "Town", "shop:name") != ROOTS[shop]:
            game.ask("call_on", "Town", "visit", [shop])
            game.wait(2)
        if shop == "rush":
            DinerPlayer(game).start(2)
        elif shop == "toast":
            ToastPlayer(game).start(8)
        elif game.is_shown("Dialogue"):
            game.press("Escape")
        game.wait(1.5)
        return game

    return start


@pytest.fixture
def cook(enter):
    player = ToastPlayer(enter("toast"))
    player.go_to("build")
    return player


def back(game, seconds):
    game.ask("notify", "WM_GO_BACK_REQUEST")
    game.wait(seconds)


def check_the_notch(game, shop):
    game.ask("resize", 1920, 1080)
    places = []
    for insets in [NOTCH, 0, 0, 0], [0, 0, NOTCH, 0]:
        game.ask("use_glass", 3, insets, 120)
        game.wait(0.6)
        assert game.ask("layout_faults", f"{ROOTS[shop]}/Hud") == []
        left, _, right, _ = game.ask("boxes", f"{ROOTS[shop]}/Hud", "Pause")[0]
        assert insets[0] <= left * PIXELS_PER_UNIT and right * PIXELS_PER_UNIT <= 1920 - insets[2]
        places.append(left)
    assert places[0] > places[1]


def check_two_backs(game, shop):
    back(game, 0.7)
    game.click_control("PauseCard/OpenSettings", "touch")
    assert game.is_shown("SettingsCard")
    back(game, 0.015)
    back(game, 0.7)
    assert (game.is_shown("SettingsCard"), game.is_shown("PauseCard")) == (False, True)
    back(game, 0.7)
    assert not game.is_shown("PauseCard")


def check_a_minute_away(game, shop):
    def clock():
        return game.ask("read", ROOTS[shop], CLOCKS[shop])

    assert game.ask("sounding", ROOTS[shop])
    game.ask("key", "W", True, 0)
    game.ask("notify", "APPLICATION_FOCUS_OUT")
    left_at = clock()
    game.wait(60)
    assert game.is_shown("PauseCard") and game.ask("is_muted") and game.ask("sounding", ROOTS[shop]) == []
    game.ask("notify", "APPLICATION_FOCUS_IN")
    assert (clock(), game.ask("is_muted"), game.ask("is_held", "move_forward")) == (left_at, False, False)
    game.click_control("PauseCard/Resume")
    game.wait(0.3)
    assert 0 < abs(clock() - left_at) < 1


def check_the_letters(game, shop):
    missing = game.ask("missing_letters", "₩0123456789,:/%")
    assert set(missing.values()) == {""}, missing


@pytest.mark.parametrize("check", [check_the_notch, check_two_backs, check_a_minute_away, check_the_letters])
@pytest.mark.parametrize("shop", ROOTS)
def test_in_each_shop(enter, shop, check):
    """Cases 6, 7, 8 and 11."""
    check(enter(shop), shop)


def test_the_diner_takes_a_key_by_its_place_while_the_keyboard_types_hangul(enter):
    """Case 13."""
    player = DinerPlayer(enter("rush"))
    party = player.party(1)
    player.game.hold("E", 0.1, types="ㄷ")
    assert player.view("in_hand") == party
    before = player.view("selected")
    player.game.hold("A", 0.1, types="ㅁ")
    assert player.view("selected") != before


def test_the_toast_shop_takes_a_key_by_its_place_while_the_keyboard_types_hangul(cook):
    """Case 13."""
    cook.game.hold("X", 0.1, types="ㅌ")
    assert cook.view("station") == "grill"


def test_a_touch_and_its_emulated_click_place_one_slice(cook):
    """Case 1."""
    cook.tap("food white")
    assert cook.stack() == ["white"]


def test_the_action_button_acts_once_under_a_second_finger_and_the_camera_does_not_jump(cook):
    """Case 2."""
    cook.prepare(("STACK", "white"), ("STACK", "white"))
    rest = cook.view("camera")
    cook.hold(BARE_COUNTER, [BARE_COUNTER[0] - 50, BARE_COUNTER[1]])
    dragged = cook.view("camera")
    assert dragged > rest
    for is_down in True, False:
        cook.game.ask("touch", *cook.game.ask("centre_of", "ToastShop/Hud/Action"), is_down, 1)
    assert cook.view("camera") == dragged
    cook.lift()
    assert (len(cook.events("grill_started")), cook.refusals()) == (1, [])


def test_a_press_on_a_card_or_a_panel_does_not_reach_the_kitchen(cook):
    """Case 4."""
    tab = cook.game.ask("centre_of", "ToastShop/Hud/BuildTab")
    cook.drag(tab, [tab[0] - 300, tab[1]])
    cook.game.press("P")
    cook.tap("food white")
    cook.game.click_control("PauseCard/Resume", "touch")
    cook.game.wait(0.6)
    assert (cook.view("station"), cook.stack(), cook.refusals()) == ("build", [], [])
    cook.tap("food white")
    assert cook.stack() == ["white"]


def test_a_held_button_does_nothing_once_it_is_hidden_or_under_a_card(enter):
    game = enter("rush")
    back(game, 0.7)
    settings = game.ask("centre_of", "PauseCard/OpenSettings")
    game.ask("touch", *settings, True)
    back(game, 0.7)
    game.ask("touch", *settings, False)
    assert not game.is_shown("PauseCard") and not game.is_shown("SettingsCard")

    back(game, 0.7)
    resume, again = (game.ask("centre_of", f"PauseCard/{name}") for name in ["Resume", "StartAgain"])
    for finger, point in enumerate([resume, resume, again]):
        game.ask("touch", *point, True, finger)
    for finger, point in [(2, again), (1, resume), (0, resume)]:
        game.ask("touch", *point, False, finger)
    assert game.is_shown("Question") and game.is_shown("PauseCard")
    back(game, 0.7)
    back(game, 0.7)
