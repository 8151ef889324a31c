"""The toast shop by finger and mouse."""

import pytest

from tests.game.remote import Game
from tests.toast.player import Player

FIRST_DAY = 1
BARE_COUNTER = [900, 560]


@pytest.fixture(scope="module")
def running_game(engine, built_project, tmp_path_factory):
    options = ["--seed", "1", "--mode", "toast", "--level", "2", "--lang", "en"]
    game = Game(engine, built_project, tmp_path_factory.mktemp("game"), options, (), rate=10)
    game.ask("listen_to_input")
    yield game
    assert game.close() == ""


@pytest.fixture
def player(running_game):
    player = Player(running_game)
    player.start(8)
    player.go_to("build")
    # Pieces ride higher above a finger than above the mouse.
    player.tap(BARE_COUNTER)
    return player


def moved(point, across, down=0):
    return [point[0] + across, point[1] + down]


def binned(player):
    return [event["what"] for event in player.events("binned")]


def test_a_day_is_won_by_the_gestures_that_the_coach_shows(player):
    player.start(2, career_day=2)
    while advice := player.game.ask("toast_advice"):
        gesture = advice["gesture"]
        if len(gesture) == 1:
            player.tap(gesture[0])
        else:
            player.drag(*gesture)
    assert [(each["outcome"], each["score"]) for each in player.events("ended")] == [("won", 100)]
    assert player.events("seasoned")
    assert player.refusals() == []


def test_the_tray_scrolls_sideways_and_places_nothing(player):
    assert player.view("arrows") == [False, True]
    start = player.point("food cheddar")
    player.drag(start, moved(start, -200, -30))
    assert player.view("scroll") == pytest.approx(200)
    assert (player.view("arrows"), player.view("station"), player.stack()) == ([True, True], "build", [])
    player.flick(start, moved(start, -100))
    player.game.wait(1.5)
    assert player.view("scroll") > 400
    for _ in range(12):
        player.game.ask("wheel", *start, False)
    player.game.wait(0.6)
    assert (player.view("scroll"), player.view("arrows")) == (player.view("scroll_length"), [True, False])
    player.hold(start, moved(start, -300))
    assert 10 < player.view("scroll") - player.view("scroll_length") < 60
    player.lift()
    player.game.wait(0.6)
    assert player.view("scroll") == player.view("scroll_length")
    player.tap([player.view("tray")[0] + 10, start[1]])
    player.game.wait(0.6)
    assert player.view("arrows") == [True, True]


def test_the_tray_has_only_what_is_unlocked_and_used_at_the_station(player):
    player.start(FIRST_DAY, career_day=FIRST_DAY)
    foods = []
    for station in ["grill", "fry", "finish"]:
        player.go_to(station)
        foods.append(player.view("foods"))
    assert foods == [[], ["straight", "salt"], ["olive"]]
    assert player.view("arrows") == [False, False]


def test_the_camera_follows_a_swipe_and_a_short_one_goes_back(player):
    rest = player.view("camera")
    player.hold(BARE_COUNTER, moved(BARE_COUNTER, -50))
    assert player.view("camera") > rest + 0.2
    player.lift()
    player.game.wait(0.6)
    assert (player.view("station"), player.view("camera")) == ("build", rest)
    player.flick(BARE_COUNTER, moved(BARE_COUNTER, -50))
    assert player.view("station") == "grill"
    for _ in range(3):
        player.game.wait(0.6)
        player.drag(moved(BARE_COUNTER, -300), BARE_COUNTER)
    assert player.view("station") == "order"


def test_a_piece_rides_above_the_finger_and_lands_where_it_is_seen(player):
    player.tap("food white")
    player.tap("food cheddar")
    assert player.stack() == ["white"]
    assert player.game.text("Controls/Caption") == "Cheddar | Drag it up onto the bread."
    seen = player.on_bread(0.4, -0.3)
    player.game.ask("heard")
    player.hold("food cheddar", moved(seen, 0, 46))
    assert player.view("held_at") == pytest.approx(seen, abs=0.5)
    player.lift()
    assert player.view("pieces")[1][1:] == pytest.approx([0.4, -0.3], abs=0.01)
    assert [news for news in player.game.ask("heard") if news[0] == "buzzed"] == [["buzzed", 25]] * 2
    player.drag("food cheddar", moved(player.point("bin"), 0, -100))
    assert player.stack() == ["white", "cheddar"]


def test_a_shallow_drag_from_the_trays_end_still_carries(player):
    start = player.point("food white")
    player.game.ask("touch", *start, True)
    for point in [moved(start, 30, -5), player.point("stack")]:
        player.game.ask("slide", *point, 0)
    player.lift()
    assert player.stack() == ["white"]


def test_the_top_piece_comes_off_and_a_long_press_lifts_the_whole_stack(player):
    player.prepare(("STACK", "white"), ("STACK", "ham"), ("STACK", "egg"), ("STACK", "white"))
    player.drag("stack", player.on_bread(0, -3.5))
    assert player.stack() == ["white", "ham", "egg"]
    player.drag("stack", player.on_bread(0.6, 0.3))
    assert player.stack() == ["white", "ham", "egg"]
    player.drag("stack", "bin")
    assert player.stack() == ["white", "ham"]
    player.drag("stack", "bin", pause=0.7)
    assert (player.stack(), binned(player)) == ([], ["stack"])


def test_a_swipe_that_ends_on_the_bin_loses_nothing_and_a_double_tap_only_flips(player):
    player.prepare(("STACK", "white"), ("STACK", "white"))
    player.flick("stack", "bin")
    assert player.stack() == ["white", "white"]
    player.drag("stack", "way_to_grill")
    player.go_to("grill")
    player.tap("toast 0")
    player.tap("toast 0")
    assert (len(player.events("flipped")), player.events("grilled")) == (1, [])
    player.game.wait(0.4)
    player.tap("toast 0")
    assert len(player.events("grilled")) == 1


def test_fries_go_to_the_basket_that_they_are_dropped_on(player):
    player.go_to("fry")
    player.drag("food curly", "basket 1")
    player.drag("food salt", "basket 1")
    player.tap("food waffle")
    started = [(each["food"], each["place"]) for each in player.events("fry_started")]
    assert started == [("curly", 1), ("waffle", 0)]
    assert player.refusals() == ["lift_first"]
    player.drag("basket 0", "bin")
    player.tap("basket 1")
    player.drag("food salt", "basket 1")
    assert (binned(player), [each["place"] for each in player.events("seasoned")]) == (["basket"], [1])


def test_a_stroke_cuts_as_it_was_drawn_and_one_that_misses_does_not(player):
    player.prepare_toast()
    player.prepare_toast("rye")
    player.go_to("finish")

    def stroke(start, end):
        player.drag(player.on_bread(*start, "knife"), player.on_bread(*end, "knife"))

    stroke((-1.5, 1.4), (1.5, 1.4))
    stroke((0, -1.5), (0, -0.4))
    assert (player.events("sliced"), player.view("station")) == ([], "finish")
    stroke((0.5, 1.4), (0.5, -1.4))
    player.tap("rack 1")
    stroke((1.1, -1.1), (-1.1, 1.1))
    assert player.view("rack") == [pytest.approx(each, abs=0.01) for each in ([135, 0], [90, 0.5])]


def test_a_plate_goes_to_a_ticket_and_anything_at_the_finish_can_be_binned(player):
    player.prepare_tickets(1)
    for _ in range(3):
        player.prepare_toast()
    player.prepare_carton()
    player.prepare("SLICE", "PLATE")
    player.go_to("finish")
    player.drag("rack 0", "bin", pause=0.7)
    player.drag("carton 0", "bin")
    player.drag("plate", "bin")
    assert binned(player) == ["toast", "carton", "plate"]
    player.prepare("SLICE")
    player.drag("ticket 1", "plate")
    assert player.refusals() == ["plate_first"]
    player.tap("rack 0")
    player.drag("plate", "ticket 1")
    assert [each["order"] for each in player.events("served")] == [1]


def test_a_tap_opens_a_ticket(player):
    player.prepare_tickets(2)
    opened = []
    for ticket in ["ticket 1", "ticket 2"]:
        player.tap(ticket)
        opened.append(player.view("open_ticket"))
    assert opened == [1, 2]


def test_a_piece_stays_with_its_own_finger(player):
    player.hold("food white", "stack")
    player.tap("food rye", finger=1)
    assert (player.view("held"), player.stack()) == ("food white", [])
    player.lift()
    assert player.stack() == ["white"]


def pause_and_resume(game):
    game.press("P")
    game.wait(0.5)
    game.press("P")


def resize_and_restore(game):
    game.ask("resize", 720, 1280)
    game.ask("resize", 1280, 720)


def press_a_tab_with_another_finger(game):
    Player(game).tap(game.ask("centre_of", "ToastShop/Hud/BuildTab"), finger=1)


INTERRUPTIONS = [
    pause_and_resume,
    resize_and_restore,
    press_a_tab_with_another_finger,
    lambda game: game.ask("cancel_touch", 0, 0, 0),
]


@pytest.mark.parametrize("interrupt", INTERRUPTIONS)
def test_a_cancelled_drag_puts_things_back(player, interrupt):
    player.prepare(("STACK", "white"), ("STACK", "white"))
    rest = player.view("camera")
    for start, end in [("stack", "bin"), (BARE_COUNTER, moved(BARE_COUNTER, -300))]:
        player.hold(start, end)
        interrupt(player.game)
        player.lift()
        player.game.wait(0.6)
        assert (player.view("held"), player.stack()) == ("", ["white", "white"])
        assert (player.view("station"), player.view("camera")) == ("build", rest)
    player.tap("stack")
    assert len(player.events("grill_started")) == 1
