"""Zoom, even motion, and presses that are answered at once."""

import math
from itertools import pairwise

import pytest

from tests.cafe.test_shift import make_drink, take_order

WALK_SPEED = 4.2


def camera_distance(game):
    game.wait(1.5)
    return math.dist(game.position("Camera"), game.position())


def test_the_wheel_zooms_within_limits(game):
    distances = [camera_distance(game)]
    for is_up in (True, True, False, False):
        for _ in range(20):
            game.ask("wheel", 640, 400, is_up)
        distances.append(camera_distance(game))
    start, near, nearest, far, farthest = distances
    assert 5 < near < start * 0.7 < start * 1.2 < far < 20
    assert (nearest, farthest) == pytest.approx((near, far), abs=0.05)


def test_a_pinch_zooms_and_neither_turns_nor_walks(game):
    before, start = camera_distance(game), game.position()
    game.ask("touch", 560, 420, True, 0)
    game.ask("touch", 660, 420, True, 1)
    for x in range(670, 730, 10):
        game.ask("slide", x, 420, 1)
    game.ask("touch", 720, 420, False, 1)
    game.ask("touch", 560, 420, False, 0)
    assert camera_distance(game) < before * 0.8
    assert game.ask("read", "Camera", "rotation")[1] == pytest.approx(0, abs=0.001)
    assert math.dist(game.position(), start) < 0.01


def speeds(game, path, rate, seconds):
    return [math.dist(a, b) * rate for a, b in pairwise(game.ask("track", path, round(rate * seconds)))]


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_the_cat_and_the_camera_move_evenly(launch, rate):
    game = launch("--mode", "cafe", rate=rate)
    game.hold("A", 1)
    game.wait(1)
    game.ask("key", "D", True, 0)
    game.wait(0.5)
    cat = speeds(game, "Player", rate, 0.4)
    camera = speeds(game, "Camera", rate, 0.4)
    jolt = max(abs(after / before - 1) for before, after in pairwise(camera))
    print(f"{rate}: cat {min(cat):.3f} to {max(cat):.3f} m/s, camera within {jolt:.1%} from frame to frame")
    assert cat == pytest.approx([WALK_SPEED] * len(cat), rel=0.01)
    assert min(camera) > 0.5 and jolt < 0.05


def test_a_walk_and_a_jump_begin_on_the_next_frame(game):
    x, y, _ = game.position()
    game.ask("key", "D", True, 0)
    game.ask("key", "Space", True, 0)
    game.ask("frames", 1)
    after = game.position()
    assert after[0] > x + 0.002 and after[1] > y + 0.02


def test_a_tap_shows_its_marker_and_a_refusal_its_reason_before_the_next_frame(game):
    game.wait_for("arrived")
    point = game.ask("on_screen", 2, 0, 2.5)
    game.ask("button", *point, True)
    game.ask("button", *point, False)
    game.ask("key", "E", True, 0)
    assert game.is_shown("Destination")
    assert game.texts("Toasts") == ["손님이나 바, 닦을 테이블에 더 가까이 가세요"]


def test_the_big_button_works_as_it_goes_down(game):
    take_order(game, 1)
    make_drink(game, 1)
    game.click(game.ask("on_screen", *game.position(f"Table{game.events('arrived')[0]['seat'] + 1}/Seat")))
    game.wait_for("delivered")
    game.wait(0.1)
    assert "닦으세요" in game.text("Status")
    game.ask("button", *game.ask("centre_of", "Interact"), True)
    assert len(game.events("cleaned")) == 1
    assert "닦으세요" not in game.text("Status")
    game.ask("frames", 1)
    assert not game.is_shown("Offer")
