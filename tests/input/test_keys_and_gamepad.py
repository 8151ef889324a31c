"""The game with a keyboard alone, and with a gamepad alone."""

import math

import pytest

from tests.input import gamepad

DIAGONAL = 0.38


class Keyboard:
    def __init__(self, game):
        self._game = game

    def steer(self, x, y):
        for key, push in [("A", -x), ("D", x), ("W", -y), ("S", y)]:
            self._game.ask("key", key, push > DIAGONAL, 0)

    def work(self):
        self._game.press("E")

    def accept(self):
        self._game.press("Enter")


class Gamepad:
    def __init__(self, game):
        self._game = game

    def steer(self, x, y):
        self._game.ask("pad_axis", gamepad.LEFT_X, x)
        self._game.ask("pad_axis", gamepad.LEFT_Y, y)

    def work(self):
        gamepad.press(self._game, gamepad.A)

    accept = work


def view(game):
    """Degrees turned and tilted, and metres from the cat, once the camera has settled."""
    game.wait(0.8)
    tilt, turn, _ = game.ask("read", "Cafe/Camera", "global_rotation")
    return math.degrees(turn), -math.degrees(tilt), math.dist(game.position("Cafe/Camera"), game.position())


def change_of_view(game, act):
    before = view(game)
    act()
    return [after - earlier for after, earlier in zip(view(game), before, strict=True)]


@pytest.mark.parametrize("device", [Keyboard, Gamepad])
def test_one_device_wins_a_shift_from_the_title_and_starts_another(launch, device):
    game = launch()
    hands = device(game)
    hands.accept()
    game.wait_for_curtain()
    for _ in range(1800):
        if game.is_shown("EndCard"):
            break
        way = game.ask("way_to_arrow")
        hands.steer(*way or (0, 0))
        if way == [0, 0]:
            hands.work()
        game.wait(0.08)
    assert [(ended["outcome"], ended["served"]) for ended in game.events("ended")] == [("won", 6)]
    hands.accept()
    assert game.is_shown("EndCard"), "a last press of the shift dismissed its result"
    game.wait(3)
    assert game.ask("focus_ring") == ["Restart", True]
    hands.accept()
    assert game.is_shown("Hud") and not game.is_shown("EndCard")


def test_keys_and_the_right_stick_work_the_camera_as_the_player_prefers(game):
    def look_right_and_down():
        game.ask("key", "K", True, 0)
        game.hold("L", 0.1)
        game.ask("key", "K", False, 0)

    def drag():
        game.drag((600, 400), (640, 410))

    for act in (look_right_and_down, drag):
        for preference, value in [
            ("camera_speed", 1.0),
            ("invert_camera_x", False),
            ("invert_camera_y", False),
        ]:
            game.ask("change_setting", preference, value)
        turn, tilt, _ = change_of_view(game, act)
        assert turn < -5 and tilt > 1
        for preference, value in [
            ("camera_speed", 1.5),
            ("invert_camera_x", True),
            ("invert_camera_y", True),
        ]:
            game.ask("change_setting", preference, value)
        assert change_of_view(game, act)[:2] == pytest.approx([-1.5 * turn, -1.5 * tilt], rel=0.02)

    assert change_of_view(game, lambda: gamepad.push(game, gamepad.RIGHT_X, 1, 0.25))[0] > 40
    assert change_of_view(game, lambda: gamepad.push(game, gamepad.RIGHT_Y, -1, 0.2))[1] > 15
    assert change_of_view(game, lambda: gamepad.push(game, gamepad.RIGHT_X, 0.15, 1))[0] == pytest.approx(
        0, abs=0.01
    )
    assert change_of_view(game, lambda: game.hold("O", 0.4))[2] < -1
    assert change_of_view(game, lambda: gamepad.press(game, gamepad.LEFT_SHOULDER, 0.4))[2] > 1
    gamepad.press(game, gamepad.X, 0.15)
    assert game.position()[1] > 0.4


def test_with_reduced_motion_the_camera_neither_sways_nor_swoops(game):
    game.click_control("Hud/Close")
    game.wait(3)
    assert abs(change_of_view(game, lambda: game.wait(1))[0]) > 1
    game.ask("change_setting", "reduced_motion", True)
    game.wait(1)
    assert change_of_view(game, lambda: game.wait(1))[0] == pytest.approx(0, abs=0.01)
    game.press("Enter")
    at_once = game.position("Cafe/Camera")
    game.wait(2)
    assert game.position("Cafe/Camera") == pytest.approx(at_once, abs=0.01)


def test_the_focus_shows_for_keys_and_gamepads_and_is_never_lost(game):
    game.click((640, 400))
    gamepad.press(game, gamepad.START)
    assert game.ask("focus_ring") == ["Resume", True]
    for device in ("button", "touch"):
        game.click((5, 5), device)
        assert game.ask("focus_ring") == ["Resume", False]
        game.press("Shift")
        assert game.ask("focus_ring") == ["Resume", True]

    for find in [
        lambda: game.press("Down"),
        lambda: game.press("Enter"),
        lambda: gamepad.press(game, gamepad.A),
        lambda: gamepad.push(game, gamepad.LEFT_Y, 1),
    ]:
        game.click((5, 5))
        game.ask("drop_focus")
        game.wait(0.1)
        find()
        assert game.ask("focus_ring") == ["Resume", True]


def test_the_stick_steps_through_a_card_and_repeats_but_not_if_it_was_walking(game):
    game.ask("pad_axis", gamepad.LEFT_Y, 1)
    game.wait(0.1)
    gamepad.press(game, gamepad.START)
    game.wait(1)
    assert game.ask("focus_ring") == ["Resume", True]
    game.ask("pad_axis", gamepad.LEFT_Y, 0)
    game.wait(0.05)
    gamepad.push(game, gamepad.LEFT_Y, 1)
    assert game.ask("focus_ring") in (["OpenSettings", True], ["StartAgain", True])
    gamepad.push(game, gamepad.LEFT_X, -1)
    assert game.ask("focus_ring") == ["OpenSettings", True]
    gamepad.press(game, gamepad.UP)
    assert game.ask("focus_ring") == ["Resume", True]
    gamepad.press(game, gamepad.DOWN, seconds=0.45)
    assert game.ask("focus_ring") == ["CloseUp", True]
    gamepad.push(game, gamepad.LEFT_Y, -1, seconds=0.45)
    assert game.ask("focus_ring") == ["Resume", True]
    gamepad.push(game, gamepad.LEFT_Y, 1, seconds=0.45)
    gamepad.press(game, gamepad.A)
    assert game.ask("focus_ring") == ["Start", True]


def test_a_button_on_the_hud_keeps_no_keys_from_the_cat(game):
    game.ask("add_button", "Plain", "Button", 640, 300, {})
    game.click((640, 300))
    game.press("Enter")
    game.hold("Space", 0.15)
    assert game.position()[1] > 0.4
    assert game.ask("heard") == [["Plain"]]
    z = game.position()[2]
    game.hold("W", 0.3, types="ㅈ")
    assert game.position()[2] < z - 0.5
