"""Seating and tasks by finger and mouse, on a small phone. Level 2 has pairs, and three tables."""

import math

import pytest

from tests.game.remote import Game
from tests.rush.player import LONGER_THAN_A_DOUBLE_TAP, Player

PHONE = (640, 360)
UNITS_A_DP = 1.25
RIGHT_BUTTON = 2
FLOOR = [400, 372]
"""Near no table, party or panel."""


@pytest.fixture(scope="module")
def running_game(engine, built_project, tmp_path_factory):
    options = ["--seed", "1", "--mode", "rush", "--level", "2", "--lang", "en"]
    game = Game(engine, built_project, tmp_path_factory.mktemp("game"), options, (), rate=10)
    game.ask("listen_to_input")
    yield game
    assert game.close() == ""


@pytest.fixture
def player(running_game):
    running_game.ask("simulate_density", 1)
    running_game.ask("resize", *PHONE)
    player = Player(running_game)
    player.start(2)
    return player


def buzzes(player):
    return [news[1] for news in player.game.ask("heard") if news[0] == "buzzed"]


def with_an_order_ready(player):
    player.drag(player.party(1), player.chair("table 2"))
    player.wait_for("called")
    player.game.wait(0.1)


def test_a_drag_previews_the_chairs_and_seats_the_party_in_them(player):
    party = player.party(1)
    leader, second = player.events("arrived")[0]["colours"].split()
    player.hold(party, FLOOR)
    assert player.view("glows") == {party: "selection", **{f"table {n}": "wanted" for n in range(3)}}
    assert player.view("preview") == []
    for chair in range(4):
        x, y = player.chair("table 2", chair)
        player.slide([x, y])
        guests = [seat["guest"] for seat in player.view("preview")]
        assert guests[chair:] + guests[:chair] == [leader, second, "", ""]
        left, top, right, bottom = player.view("preview_box")
        assert math.dist([x, y], [min(max(x, left), right), min(max(y, top), bottom)]) >= 24 * UNITS_A_DP
        assert 0 <= left < right <= 800 and 0 <= top < y
    player.lift([x, y])
    assert [(each["table"], each["chair"]) for each in player.events("seated")] == [(2, 3)]
    assert (player.view("in_hand"), player.view("preview")) == ("", [])


def test_the_preview_promises_the_bonus_that_is_paid(player):
    player.start(1)
    player.drag(player.party(1), player.chair("table 0"))
    while not player.events("binned"):
        for spot, _ in player.game.ask("diner_advice"):
            player.tap(spot)
        player.game.wait(2)
    player.hold(player.party(2), player.chair("table 0"))
    promised = [seat["bonus"] for seat in player.view("preview")]
    player.lift(player.chair("table 0"))
    assert promised == [match["cash"] for match in player.events("matched")]
    assert len(promised) == 2 and min(promised) > 0


def test_a_tap_on_a_party_and_one_on_a_chair_seat_it(player):
    party = player.party(1)
    player.tap(party)
    assert player.view("in_hand") == party
    player.tap(party)
    assert player.view("in_hand") == ""
    # Field case 1: the emulated click, and a double tap, would each put the party back.
    player.tap_at(player.point(party))
    player.tap(party)
    player.tap_at(player.chair("table 2", 2))
    assert (player.wait_for("seated")["chair"], player.events("queued")) == (2, [])


def test_a_refused_drop_says_why_and_the_party_stays_in_the_queue(player):
    player.start(4)
    four, pair = player.party(1), player.party(2)
    assert len(player.events("arrived")[0]["colours"].split()) == 4
    player.drag(pair, player.chair("table 2"))
    buzzes(player)
    for end in [player.chair("table 0"), player.chair("table 2"), [5, 300]]:
        player.game.wait(1)
        player.drag(four, end)
        assert four in player.view("targets") and player.view("in_hand") == ""
    assert player.refusals() == [
        "That table is too small for 4.",
        "That table is taken.",
        "Drop them on a glowing table.",
    ]
    assert buzzes(player) == [70, 70, 70]


def test_a_party_that_leaves_in_mid_drag_frees_the_hand(player):
    first, second = player.party(1), player.party(2)
    player.hold(first, player.chair("table 0"))
    player.game.ask("diner_exhaust", first)
    player.wait_for("left")
    player.slide(player.chair("table 1"))
    assert (player.view("in_hand"), player.view("preview")) == ("", [])
    player.lift(player.chair("table 1"))
    assert (player.events("seated"), player.events("queued"), player.refusals()) == ([], [], [])
    player.drag(second, player.chair("table 1"))
    assert player.wait_for("seated")["party"] == 2


def test_field_case_3_a_party_stays_with_its_own_finger(player):
    first, second = player.party(1), player.party(2)
    player.hold(first, player.chair("table 0"))
    player.game.ask("touch", *player.point(second), True, 1)
    player.game.ask("slide", *player.chair("table 1"), 1)
    player.game.ask("touch", *player.chair("table 1"), False, 1)
    player.tap_at(player.point("bin"), finger=1)
    assert player.view("in_hand") == first
    player.lift(player.chair("table 0"))
    assert [(each["party"], each["table"]) for each in player.events("seated")] == [(1, 0)]
    assert [each["spot"] for each in player.events("queued")] == ["bin"]


def test_field_case_4_a_press_on_a_card_or_a_button_does_not_reach_the_room(player):
    player.game.ask("diner_cover", *player.point("table 0"))
    player.tap("table 0")
    player.game.ask("diner_uncover")
    player.game.press("P")
    player.tap("table 2")
    player.game.click_control("PauseCard/Resume", "touch")
    player.game.wait(LONGER_THAN_A_DOUBLE_TAP)
    assert player.events("queued") == []
    player.tap("table 0")
    assert len(player.events("queued")) == 1


def test_field_case_16_turning_the_window_cancels_a_drag_and_taps_still_hit(player):
    party = player.party(1)
    player.hold(party, player.chair("table 0"))
    player.game.ask("resize", *reversed(PHONE))
    player.lift(player.chair("table 0"))
    assert (player.view("in_hand"), player.events("seated")) == ("", [])
    player.game.wait(1)
    player.tap(party)
    player.tap("table 1")
    assert player.wait_for("seated")["table"] == 1


def test_taps_queue_as_ticks_along_a_path_that_shortens(player):
    with_an_order_ready(player)
    assert player.view("glows")["table 2"] == "wanted"
    for spot in ["table 2", "wheel", "hatch"]:
        player.tap_at(player.point(spot))
    player.game.wait(0.1)
    before = player.game.ask("diner_view")
    assert before["tasks"] == ["table 2", "wheel", "hatch"] and len(before["ticks"]) == 3
    assert "table 2" not in before["glows"]
    player.game.wait(0.3)
    after = player.game.ask("diner_view")
    assert 0 < len(after["dots"]) < len(before["dots"])
    assert after["dots"] == before["dots"][: len(after["dots"])]
    assert math.dist(after["dots"][-1], after["waitress"]) < 0.8
    player.wait_for("picked_up")
    player.game.wait(0.1)
    assert (player.view("ticks"), player.view("dots")) == ([], [])


def test_a_tick_a_right_click_and_the_second_action_each_cancel_one_task(player):
    with_an_order_ready(player)
    for spot in ["table 2", "wheel", "hatch", "table 1", "bin"]:
        player.tap_at(player.point(spot))
    player.game.wait(0.1)
    for _ in range(2):
        player.tap_at(player.view("ticks")[2])
    assert player.view("tasks") == ["table 2", "wheel", "table 1", "bin"]
    for is_down in (True, False):
        player.game.ask("mouse_button", *FLOOR, RIGHT_BUTTON, is_down)
    assert player.view("tasks") == ["table 2", "wheel", "table 1"]
    for is_down in (True, False):
        player.game.ask("key", "Q", is_down, 0)
    assert player.view("tasks") == ["table 2", "wheel"]


def test_a_double_tap_where_the_tick_appears_does_not_cancel(player):
    with_an_order_ready(player)
    for spot in ["table 2", "wheel"]:
        player.tap_at(player.point(spot))
    player.game.wait(0.1)
    tick = player.view("ticks")[1]
    player.game.press("Q")
    player.game.wait(LONGER_THAN_A_DOUBLE_TAP)
    player.tap_at(tick)
    player.game.wait(0.1)
    player.tap_at(tick)
    assert player.view("tasks")[-1] == "wheel" and len(player.events("cancelled")) == 1


def test_a_tap_that_slides_a_little_counts_and_a_skipped_task_says_why(player):
    x, y = player.point("wheel")
    player.game.ask("touch", x, y, True)
    player.slide([x + 20, y])
    player.lift([x + 20, y])
    for spot in ["hatch", "bin", "table 0"]:
        player.tap(spot)
    assert player.refusals() == [
        "There is no ticket to send.",
        "The kitchen has no order.",
        "She is carrying no dishes.",
        "Nobody is at that table.",
    ]


def test_the_mouse_lights_what_it_is_over_and_previews_for_a_clicked_party(player):
    player.game.click(player.point(player.party(1)))
    player.game.ask("motion", *player.chair("table 2", 1))
    player.game.wait(0.1)
    assert [bool(seat["guest"]) for seat in player.view("preview")] == [False, True, True, False]
    player.game.click(player.chair("table 2", 1))
    player.game.ask("motion", *player.point("bin"))
    player.game.wait(0.1)
    assert player.view("glows") == {"bin": "selection", "party 2": "wanted"}


@pytest.mark.parametrize("level", [10, 15])
def test_every_target_has_the_room_of_a_48_dp_square(player, level):
    player.start(level)
    player.party(2)
    step = 10
    hits = player.game.ask("diner_targets_on_grid", step * UNITS_A_DP)
    for target in player.view("targets"):
        assert hits.count(target) * step**2 >= 48**2, target


def test_a_tables_guests_and_bubble_count_as_the_table(player):
    with_an_order_ready(player)
    heads = [[x, y - 25] for x, y in (player.chair("table 2", chair) for chair in range(2))]
    assert set(player.game.ask("diner_targets_at", [*heads, player.point("table 2", 2.4)])) == {"table 2"}


def test_a_level_is_won_by_touch_alone(player):
    player.start(1)
    while moves := player.game.ask("diner_advice"):
        for spot, party in moves:
            player.game.wait(0.6)
            if party:
                player.drag(party, player.chair(spot))
            else:
                player.tap_at(player.point(spot))
    assert player.wait_for("ended")["outcome"] == "won"
    assert player.events("cancelled") == []
