"""What the restaurant game shows: its spaces, the board, the HUD and the cards."""

import pytest

from tests.merge.board_player import DUSTY_SPOON, FREE, PLANK, SPOON, TOOLBOX, Player, open_game

BRUSH_ROWS = ["scrub_brush sponge sponge . . . .", ". . . toolbox . . .", *[". " * 7] * 7]
NO_NOTCH = [0, 0, 0, 0]


@pytest.fixture(scope="module")
def running_game(engine, built_project, tmp_path_factory):
    game = open_game(engine, built_project, tmp_path_factory.mktemp("game"))
    yield game
    assert game.close() == ""


@pytest.fixture
def player(running_game):
    player = Player(running_game)
    player.start()
    return player


def press(player, path):
    player.game.click_control(path, "touch")
    player.game.wait(0.5)


def press_tile(player, card, index):
    left, top, right, bottom = player.game.ask("boxes", f"Cards/{card}/Shelf", "Contents")[index]
    player.tap([(left + right) / 2, (top + bottom) / 2])
    player.game.wait(0.5)


def coins(player):
    player.game.wait(1.3)
    return int(player.game.text("Hud/Coins"))


def test_the_room_has_two_fifths_of_a_phone_and_is_beside_the_board_in_a_wide_window(player):
    game = player.game
    for width, height in [(360, 640), (1280, 720), (390, 844)]:
        canvas = game.ask("resize", width, height)
        seen, room = game.ask("board_cells_seen"), player.view("room")
        for cell in (0, 62):
            assert seen[cell] == pytest.approx(player.point(cell), abs=0.5)
        assert room[0] < seen[0][0] if width > height else room[1] < seen[0][1]
        assert game.ask("layout_faults", "Hud") == []
    [[_, top, _, _]] = game.ask("boxes", "Hud", "BoardBelow")
    assert top / canvas[1] == pytest.approx(0.4, abs=0.01)


def test_the_hud_and_the_board_follow_a_notch_from_side_to_side(player):
    game, places = player.game, []
    game.ask("resize", 1920, 1080)
    for insets in ([90, 0, 0, 0], [0, 0, 90, 0]):
        game.ask("use_glass", 3, insets, 120)
        player.game.wait(0.5)
        player.tap(DUSTY_SPOON)
        game.wait(0.5)
        places.append((player.point(0)[0], game.ask("layout_faults", "Hud")))
    game.ask("use_glass", 1, NO_NOTCH, 0)
    game.ask("resize", 390, 844)
    assert places[0][0] > places[1][0] + 20
    assert [faults for _, faults in places] == [[], []]


def test_an_item_lifts_trails_the_finger_lights_its_twins_and_settles(player):
    player.hold(SPOON, FREE)
    early = player.game.ask("board_carried")
    player.game.wait(0.5)
    late = player.game.ask("board_carried")
    assert early["place"][0] > late["place"][0] == pytest.approx(-2, abs=0.01)
    assert (late["swell"] > 1.2, late["glows"]) == (True, 1)
    player.lift()
    player.game.wait(1)
    shown = player.game.ask("board_shown")
    assert (shown["items"], shown["astray"]) == (player.view("items"), [])


def test_the_board_is_still_only_while_its_picture_stays_the_same(player):
    player.game.wait(0.5)
    for act in (
        lambda: player.tap(PLANK),
        lambda: player.tap(TOOLBOX),
        lambda: player.drag(SPOON, DUSTY_SPOON),
    ):
        act()
        frames = player.game.ask("board_stillness", 20)
        assert [False, True] in frames and [True, True] not in frames
        assert frames[-1] == [True, False]


def test_a_board_that_is_left_alone_stops_hinting_and_rests(player):
    player.game.wait(6)
    assert [False, True] in player.game.ask("board_stillness", 30)
    player.game.wait(8)
    assert all(is_still for is_still, _ in player.game.ask("board_stillness", 30))


def test_the_coach_leads_a_newcomer_from_the_first_tap_to_the_restaurant(player):
    game, lines = player.game, []
    player.start([])
    game.wait(1)
    game.click(game.ask("merge_advice")["gesture"][0], "touch")
    assert game.ask("read", "Hud/Spaces", "modulate:a") == 0, "The board has yet to slide in"
    game.wait(1)
    while not player.view("is_in_restaurant") and len(lines) < 40:
        lines.append(game.ask("merge_coach")["line"])
        # Left alone, the player does as the bot would.
        points = game.ask("merge_coach")["points"] or game.ask("merge_advice")["gesture"]
        player.drag(*points) if len(points) == 2 else player.tap(points[0])
        game.wait(0.3)
    lessons = [line for line in dict.fromkeys(lines) if line]
    assert lessons[:3] == ["TAP", "TAP_AGAIN", "MERGE"]
    assert {"HAND_IN", "RENOVATE"} <= set(lessons)
    assert player.view("is_in_restaurant") and player.refusals() == []


def test_a_task_leads_to_the_card_of_what_it_lacks_and_takes_an_item_that_is_dropped_on_it(player):
    game = player.game
    player.start(BRUSH_ROWS)
    press(player, "Hud/Task2")
    card = game.text("Cards/ItemCard")
    assert all(name in card for name in ("Sponge", "Scrub brush", "Spray bottle", "?", "Tool box"))
    press(player, "Cards/ItemCard/Close")
    for cell in (1, 0):
        player.drag(cell, game.ask("centre_of", "Hud/Task1"))
    assert [(event["event"], event.get("item")) for event in player.events()] == [
        ("given", "scrub_brush"),
        ("handed_in", None),
    ]
    assert (coins(player), game.text("Hud/Stars")) == (5, "1/2")
    assert not game.ask("read", "Hud", "is_still"), "The coach's hand is miming a merge"
    player.drag(1, 2)
    game.wait(5)
    assert game.ask("read", "Hud", "is_still")
    press(player, "Hud/Tasks")
    assert "Done" in game.text("Cards/TaskList")


def test_a_sale_can_be_taken_back_and_a_generator_has_no_price(player):
    before = player.view("items")
    player.tap(SPOON)
    player.game.wait(0.1)
    press(player, "Hud/Sell")
    assert (coins(player), player.view("items")[SPOON]) == (1, "")
    press(player, "Hud/Undo")
    assert (coins(player), player.view("items")) == (0, before)
    player.tap(TOOLBOX)
    assert "Tool box" in player.game.text("Hud/ItemBar") and not player.game.is_shown("Hud/Sell")


def test_coins_buy_an_item_and_a_slot_and_the_inventory_gives_back_what_it_holds(player):
    player.start(BRUSH_ROWS)
    player.drag(1, 2)
    player.game.ask("board_set", "market:coins", 30)
    press(player, "Hud/Shop")
    press_tile(player, "ItemShop", 0)
    press(player, "Cards/ItemShop/Close")
    player.drag(0, player.game.ask("centre_of", "Hud/Inventory"))
    press(player, "Hud/Inventory")
    for index in (3, 4, 0):
        press_tile(player, "InventoryCard", index)
    assert player.refusals() == ["too_few_coins"]
    assert (player.view("items").count("scrub_brush"), player.game.text("Hud/Stored")) == (3, "0/4")
    assert coins(player) == 2


def test_a_generator_that_is_used_enough_says_that_it_has_grown(player):
    for _ in range(40):
        player.tap(TOOLBOX)
    player.game.wait(0.2)
    assert "level 2" in player.game.text("Hud/Toasts")
    assert "Lv 2" in player.game.text("Hud/ItemBar")
