"""Fingers on the real game."""

import math

import pytest

from tests.input import gamepad

FLOOR = (640, 400)
ITEM = (500, 300)
SUCCESS, REFUSAL = ["buzzed", 25], ["buzzed", 70]


def down(game, point, finger=0):
    game.ask("touch", *point, True, finger)
    game.wait(0.05)


def slide(game, point, finger=0):
    game.ask("slide", *point, finger)
    game.wait(0.05)


def up(game, point, finger=0):
    game.ask("touch", *point, False, finger)
    game.wait(0.05)


def tap(game, point, finger=0):
    down(game, point, finger)
    up(game, point, finger)


def tap_node(game, path, height):
    x, y, z = game.position(path)
    tap(game, game.ask("on_screen", x, y + height, z))


def kinds(game):
    return [news[0] for news in game.ask("heard")]


def view(game):
    game.wait(1.5)
    return game.ask("read", "Cafe/Camera", "global_rotation")


def pick_up_item(game):
    down(game, ITEM)
    slide(game, (560, 300))
    assert game.ask("heard") == [["drag_began", 0, 560, 300]]


def test_an_order_by_touch_takes_one_step_a_touch_under_either_finger(launch):
    game = launch("--mode", "cafe")
    game.ask("listen_to_input")
    game.wait(1)
    interact = game.ask("centre_of", "Hud/Interact")
    tap(game, interact)
    assert game.ask("heard") == [REFUSAL]
    seat = f"Table{game.wait_for('arrived')['seat'] + 1}/Seat"
    game.wait_for("seated")
    tap_node(game, seat, 0.8)
    game.wait_for("ordered")
    game.wait(1)
    x, _, z = game.position("Bar/CoffeeMachine")
    tap(game, game.ask("on_screen", x, 0, z + 1.3))
    game.wait(4)
    assert not game.events("brew_started")

    tap(game, interact)
    assert (len(game.events("brew_started")), len(game.events("brew_done"))) == (1, 0)

    down(game, FLOOR)
    slide(game, (660, 400))
    turned = view(game)
    game.ask("heard")
    tap(game, interact, finger=1)
    assert len(game.events("brew_done")) == 1
    assert game.ask("heard") == [], "a second press would have been refused, with a buzz"
    assert view(game) == pytest.approx(turned, abs=1e-4)
    slide(game, (640, 400))
    game.wait(0.3)
    up(game, FLOOR)
    assert game.ask("heard") == [["dragged", -20, 0]]

    tap_node(game, seat, 0.8)
    game.wait_for("delivered")
    assert SUCCESS in game.ask("heard")


def test_only_a_phone_or_a_gamepad_vibrates_and_only_if_wanted(game):
    game.press("E")
    assert game.ask("heard") == []
    gamepad.press(game, gamepad.A)
    assert game.ask("heard") == [REFUSAL]
    game.ask("change_setting", "haptics", False)
    game.click_control("Hud/Interact", "touch")
    assert game.ask("heard") == []


def test_taps_drags_swipes_and_pinches_never_pass_for_each_other(game):
    down(game, FLOOR)
    slide(game, (646, 400))
    up(game, (646, 400))
    assert game.ask("heard") == [["tapped", *FLOOR]]

    down(game, FLOOR)
    slide(game, (660, 400))
    slide(game, FLOOR)
    up(game, FLOOR)
    assert kinds(game) == ["dragged", "dragged"]

    for rest, swipes in [(0.0, [["swiped", -1, 0]]), (0.3, [])]:
        down(game, FLOOR)
        slide(game, (540, 380))
        game.wait(rest)
        up(game, (540, 380))
        assert game.ask("heard") == [["dragged", -100, -20], *swipes]

    down(game, FLOOR)
    down(game, (740, 400), finger=1)
    slide(game, (840, 400), finger=1)
    tap(game, ITEM, finger=2)
    up(game, (840, 400), finger=1)
    up(game, FLOOR)
    assert game.ask("heard") == [["zoomed", 2.0]]

    down(game, FLOOR)
    game.ask("cancel_touch", *FLOOR, 0)
    game.ask("mouse_button", *FLOOR, 2, True)
    game.ask("mouse_button", *FLOOR, 2, False)
    assert game.ask("heard") == []


def test_the_slack_of_a_tap_is_the_same_under_the_finger_at_any_density(game):
    for density, size in [(1, (1920, 1080)), (3, (2400, 1080)), (2, (720, 1280))]:
        game.ask("simulate_density", density)
        width, height = game.ask("resize", *size)
        game.wait(0.3)
        one_dp = density * width / size[0]
        for wander, gesture in [(9, "tapped"), (11, "dragged")]:
            end = (width / 2 + wander * one_dp, height / 2)
            down(game, (width / 2, height / 2))
            slide(game, end)
            up(game, end)
            assert kinds(game) == [gesture], (density, wander)


def test_a_claimed_item_stays_with_its_own_finger(game):
    game.ask("place_item", 470, 270, 60)
    before = view(game)
    pick_up_item(game)
    tap(game, FLOOR, finger=1)
    assert game.ask("heard") == [["tapped", *FLOOR]]
    slide(game, (600, 320))
    up(game, (600, 320))
    assert game.ask("heard") == [["drag_moved", 0, 600, 320], ["drag_ended", 0, 600, 320]]
    assert view(game) == pytest.approx(before, abs=1e-4)

    down(game, FLOOR)
    down(game, ITEM, finger=1)
    slide(game, (560, 300), finger=1)
    slide(game, (660, 400))
    game.ask("cancel_touch", 560, 300, 1)
    assert kinds(game) == ["drag_began", "dragged", "drag_cancelled"]


def test_an_interruption_cancels_a_drag_and_taps_still_land_true(game):
    game.ask("place_item", 470, 270, 60)
    for interruption in [
        ("key", "P", True, 0),
        ("interrupt", "NOTIFICATION_APPLICATION_FOCUS_OUT"),
        ("interrupt", "NOTIFICATION_APPLICATION_PAUSED"),
        ("resize", 1000, 700),
        ("resize", 720, 1280),
    ]:
        pick_up_item(game)
        game.ask(*interruption)
        if game.is_shown("PauseCard"):
            game.press("Escape")
        slide(game, (300, 400))
        up(game, (300, 400))
        assert game.ask("heard") == [["drag_cancelled", 0, 560, 300]], interruption
    game.wait(1)
    spot = (1.0, 0.0, 2.5)
    tap(game, game.ask("on_screen", *spot))
    game.wait(1.5)
    assert math.dist(game.position(), spot) < 0.15


def test_the_cat_walks_for_a_tap_on_the_floor_and_not_for_one_on_a_panel_or_a_dialog(game):
    start = game.position()
    for panel in ("Takings", "GoalCard", "Guide", "Hud/Orders"):
        game.click_control(panel, "touch")
    game.press("P")
    game.click_control("PauseCard/Resume", "touch")
    game.wait(0.5)
    assert not game.is_shown("PauseCard")
    assert (game.ask("heard"), game.position()) == ([], pytest.approx(start, abs=0.001))
    tap(game, FLOOR)
    game.wait(0.5)
    assert math.dist(game.position(), start) > 0.5


def test_any_button_takes_one_press_from_any_finger(game):
    plain, check, first, second, off = [(x, 300) for x in range(400, 901, 125)]
    game.ask("add_button", "Plain", "Button", *plain, {})
    game.ask("add_button", "Check", "CheckButton", *check, {})
    for name, point in [("First", first), ("Second", second)]:
        game.ask("add_button", name, "Button", *point, {"toggle_mode": True, "button_group": True})
    game.ask("add_button", "Off", "TextureButton", *off, {"disabled": True})

    tap(game, plain)
    assert kinds(game) == ["Plain"]
    down(game, plain)
    game.ask("cancel_touch", *plain, 0)
    assert kinds(game) == []

    down(game, FLOOR)
    down(game, plain, finger=1)
    assert game.ask("read", "Plain", "button_pressed")
    up(game, plain, finger=1)
    assert not game.ask("read", "Plain", "button_pressed")
    for point in (check, first, second, second, off):
        tap(game, point, finger=1)
    assert kinds(game) == ["Plain", "Check", "First", "Second", "Second"]
    states = [
        game.ask("read", f"Cafe/Screens/{name}", "button_pressed") for name in ("Check", "First", "Second")
    ]
    assert states == [True, False, True]

    down(game, plain, finger=1)
    up(game, FLOOR, finger=1)
    down(game, plain, finger=1)
    game.ask("cancel_touch", *plain, 1)
    assert kinds(game) == []

    # The mouse passes to a later finger once the first has lifted.
    down(game, check, finger=1)
    up(game, FLOOR)
    tap(game, plain, finger=2)
    up(game, check, finger=1)
    assert kinds(game) == ["tapped", "Plain", "Check"]
