"""The cat and the camera, in the real engine."""

import math

import pytest


def moved_by(game, key, **how):
    x, _, z = game.position()
    game.hold(key, 0.25, **how)
    game.wait(0.3)
    after_x, _, after_z = game.position()
    return round(after_x - x), round(after_z - z)


def test_keys_walk_by_their_place_on_the_keyboard(game):
    keys = {"S": (0, 1), "W": (0, -1), "A": (-1, 0), "D": (1, 0)}
    keys |= {"Down": (0, 1), "Up": (0, -1), "Left": (-1, 0), "Right": (1, 0)}
    assert {key: moved_by(game, key) for key in keys} == keys
    assert moved_by(game, "W", types="ㅈ") == (0, -1)


def test_a_drag_turns_the_camera_and_the_keys_with_it_and_is_no_click(game):
    start = game.position()
    game.drag((500, 450), (800, 450))
    assert math.dist(game.position(), start) < 0.01
    assert moved_by(game, "W") == (1, 0)


def test_space_jumps_and_lands(game):
    game.hold("Space", 0.15)
    assert game.position()[1] > 0.4
    game.wait(0.6)
    assert game.position()[1] == pytest.approx(0, abs=0.02)


@pytest.mark.parametrize("device", ["button", "touch"])
def test_a_click_on_the_floor_walks_round_the_table_to_a_marker(game, device):
    beyond_table = (0.9, 0.0, -2.6)
    game.click(game.ask("on_screen", *beyond_table), device)
    assert game.is_shown("Destination")
    assert math.dist(game.position("Destination"), beyond_table) < 0.1
    game.wait(2.5)
    assert math.dist(game.position(), beyond_table) < 0.15
    assert not game.is_shown("Destination")


def test_a_key_takes_over_from_a_click(game):
    game.click_spot(5.5, 0, 2.5)
    game.hold("A", 0.5)
    game.wait(2)
    assert game.position()[0] < 0


def test_a_click_on_a_panel_stays_on_the_panel(game):
    start = game.position()
    for panel in ("Takings", "GoalCard", "Guide", "Hud/Orders", "Interact"):
        game.click_control(panel)
    game.wait(0.5)
    assert math.dist(game.position(), start) < 0.01
    assert "손님이나 바, 닦을 테이블에 더 가까이 가세요" in game.texts("Toasts")


@pytest.mark.parametrize(("spot", "within"), [((0.0, 0.72, 0.5), 1.5), ((-8.0, 0.0, 0.5), 1.8)])
def test_a_click_where_the_cat_cannot_stand_stops_it_at_the_nearest_free_spot(game, spot, within):
    game.click_spot(*spot)
    game.wait(4)
    x, y, z = stopped = game.position()
    assert math.dist((x, z), (spot[0], spot[2])) < within
    assert abs(x) < 7 and y < 0.02
    game.wait(0.5)
    assert math.dist(game.position(), stopped) < 0.001


def test_the_cat_cannot_leave_the_sidewalk_or_keep_a_customer_out(game):
    game.hold("S", 2)
    game.hold("A", 4)
    x, y, z = game.position()
    assert (x > -12, z < 8.6, abs(y) < 0.02) == (True, True, True)
    game.hold("W", 0.3)
    game.hold("D", 1.2)
    game.wait_for("seated", customer=3, within=30)


def test_what_hides_the_cat_gets_out_of_the_way_and_comes_back(game):
    assert not game.is_shown("FrontSide/Awning")
    game.hold("A", 2)
    assert game.is_shown("LeftSide/Wall")
    game.drag((500, 300), (800, 300))
    assert not game.is_shown("LeftSide/Wall")
    game.drag((800, 300), (500, 300))
    assert game.is_shown("LeftSide/Wall")


def test_the_back_wall_stays_while_the_cat_stands_against_it(game):
    game.click_spot(4.5, 0, -4.5)
    game.wait(4)
    assert game.position()[2] < -4.3
    assert game.is_shown("BackSide/Wall")
