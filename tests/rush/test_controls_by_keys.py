"""The diner by keyboard alone and by gamepad alone."""

import math

import pytest

from tests.game.remote import Game
from tests.input import gamepad
from tests.rush.player import Player

ARROWS = ["Left", "Right", "Up", "Down"]


@pytest.fixture(scope="module")
def running_game(engine, built_project, tmp_path_factory):
    options = ["--seed", "1", "--mode", "rush", "--level", "2", "--lang", "en"]
    game = Game(engine, built_project, tmp_path_factory.mktemp("game"), options, (), rate=10)
    yield game
    assert game.close() == ""


@pytest.fixture
def player(running_game):
    player = Player(running_game)
    player.start(2)
    return player


def guests(player):
    return [bool(seat["guest"]) for seat in player.view("preview")]


def push_towards(player, target):
    """One flick of the stick, the way that the target lies on the screen."""
    (x, y), (to_x, to_y) = player.point(player.view("selected")), player.point(target)
    length = math.dist((x, y), (to_x, to_y))
    for share in (1 / length, 0):
        player.game.ask("pad_axis", gamepad.LEFT_X, (to_x - x) * share)
        player.game.ask("pad_axis", gamepad.LEFT_Y, (to_y - y) * share)
        player.game.wait(0.1)


def steer_to(player, target):
    for _ in range(8):
        if player.view("selected") == target:
            return
        push_towards(player, target)
    raise AssertionError(f"The stick does not get from {player.view('selected')} to {target}")


def test_keys_pick_a_party_up_turn_it_and_seat_it(player):
    party, press = player.party(1), player.game.press
    press("E")
    assert player.view("in_hand") == party
    press("Q")
    assert (player.view("in_hand"), player.view("selected")) == ("", party)
    for key in ["E", "A", "A"]:
        press(key)
    assert (player.view("selected"), guests(player)) == ("table 2", [True, True, False, False])
    press("Z")
    assert guests(player) == [True, False, False, True]
    for key in ["X", "X", "E"]:
        press(key)
    assert [(each["table"], each["chair"]) for each in player.events("seated")] == [(2, 1)]

    player.wait_for("called")
    stops = []
    for _ in range(3):
        press("X")
        stops.append(player.view("selected"))
    assert stops == ["party 2", "table 2", "party 2"]
    press("Z")
    press("E")
    player.wait_for("ordered")


def test_b_puts_a_party_back_and_the_selection_outlives_one_that_leaves(player):
    first, second = player.party(1), player.party(2)
    gamepad.press(player.game, gamepad.A)
    gamepad.press(player.game, gamepad.B)
    assert (player.view("in_hand"), player.view("selected")) == ("", first)
    player.game.ask("diner_exhaust", first)
    player.wait_for("left")
    assert player.view("selected") == second
    player.tap_at([5, 300])
    player.game.wait(0.1)
    assert player.view("selected") == ""


def test_a_held_direction_repeats(player):
    player.start(15)
    player.party(1)
    gamepad.press(player.game, gamepad.UP)
    assert player.view("selected").startswith("table")
    gamepad.press(player.game, gamepad.UP, seconds=1)
    assert player.view("selected") in ["wheel", "hatch", "bin", "drinks"]


@pytest.mark.parametrize("level", [5, 10, 15])
def test_the_four_arrows_reach_everything_in_a_few_presses(player, level):
    player.start(level)
    player.party(2)
    targets = player.view("targets")
    hops = {}
    for target in targets:
        for arrow in ARROWS:
            hops[target, arrow] = player.game.ask("diner_hop_from", target, arrow)
    for start in targets:
        reached = {start}
        for _ in range(6):
            reached |= {hops[target, arrow] for target in reached for arrow in ARROWS}
        assert reached >= set(targets), start


def test_a_level_is_won_by_gamepad_alone(player):
    gamepad.press(player.game, gamepad.Y)
    while moves := player.game.ask("diner_advice"):
        for spot, party in moves:
            for target in [party, spot] if party else [spot]:
                # A party may still be on its way in from the door.
                player.game.wait(2 if target == party else 0.3)
                steer_to(player, target)
                gamepad.press(player.game, gamepad.A)
    assert player.wait_for("ended")["outcome"] == "won"


def test_the_hints_name_each_devices_own_controls(player):
    game = player.game
    game.ask("add_hint", "RUSH")
    game.press("Q")
    assert game.text("ExtraRUSH").endswith("Act: E · Next job: Z/X · Undo: Q")
    gamepad.press(game, gamepad.Y)
    assert game.text("ExtraRUSH").endswith("Act: A · Next job: LB/RB · Undo: Y")
    game.click([5, 300])
    assert game.text("ExtraRUSH").endswith("right click")
    game.click([5, 300], "touch")
    assert game.text("ExtraRUSH").endswith("tap its number")
