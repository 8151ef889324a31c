"""The restaurant game by finger and mouse."""

import pytest

from tests.merge.board_player import (
    BURIED,
    DUSTY_PEAS,
    DUSTY_SPOON,
    FREE,
    NOTHING,
    OTHER_PLANK,
    PLANK,
    SPOON,
    TOOLBOX,
    Player,
    open_game,
)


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


def beside(point, across, down):
    return [point[0] + across, point[1] + down]


@pytest.mark.parametrize("device", ["touch", "button"])
def test_one_press_on_a_generator_gives_one_item(player, device):
    """The engine follows a touch with an emulated click."""
    player.game.click(player.point(TOOLBOX), device)
    assert [event["from"] for event in player.events("dispensed")] == [TOOLBOX]


def test_quick_taps_all_count_even_if_they_overlap_or_slip(player):
    point = player.point(TOOLBOX)
    for _ in range(5):
        player.tap(point)
    for is_down, finger in [(True, 0), (True, 1), (False, 0), (False, 1)]:
        player.game.ask("touch", *point, is_down, finger)
    player.drag(point, beside(point, 18, 0))
    assert len(player.events("dispensed")) == 8


def test_a_tap_selects_an_item_and_a_tap_on_a_free_cell_lets_it_go(player):
    player.tap(SPOON)
    assert "Wooden spoon" in player.game.text("Hud/ItemBar")
    player.tap(FREE)
    assert "Wooden spoon" not in player.game.text("Hud/ItemBar")
    assert (player.events(), player.refusals()) == ([], [])


def test_a_drag_moves_swaps_or_merges_at_the_nearest_cell(player):
    player.drag(SPOON, beside(player.point(FREE), 20, -15))
    player.drag(FREE, TOOLBOX)
    player.game.drag(player.point(PLANK), beside(player.point(OTHER_PLANK), -20, 15))
    items = {cell: item for cell, item in enumerate(player.view("items")[:DUSTY_SPOON]) if item}
    assert items == {OTHER_PLANK: "stool", TOOLBOX: "spoon", FREE: "toolbox"}
    assert player.view("selected") == OTHER_PLANK


def test_a_drop_well_off_the_board_goes_home(player):
    player.drag(PLANK, player.view("room"))
    assert (player.events(), player.view("held"), player.view("is_at_board")) == ([], NOTHING, True)


def test_a_drop_on_the_inventory_stores_an_item_but_not_a_generator(player):
    for cell in (SPOON, TOOLBOX):
        player.drag(cell, player.game.ask("centre_of", "Hud/Inventory"))
    assert (player.view("inventory"), player.refusals()) == (["spoon"], ["generator_stays"])
    assert player.view("is_at_board")


def test_dust_says_why_it_refuses_and_yields_to_a_twin(player):
    player.tap(BURIED)
    player.drag(DUSTY_SPOON, FREE)
    player.drag(SPOON, DUSTY_PEAS)
    assert (player.refusals(), player.events()) == (["thick_dust", "thin_dust", "thin_dust"], [])
    assert "dust" in player.game.text("Hud/Toasts").lower()
    player.drag(SPOON, DUSTY_SPOON)
    assert [event["freed"] for event in player.events("merged")] == [1]


def test_a_full_board_says_so_and_consumes_nothing(player):
    player.start(["plank " * TOOLBOX + "toolbox " + "spoon " * 24])
    before = player.view("items")
    player.tap(TOOLBOX)
    player.game.wait(0.2)
    assert "full" in player.game.text("Hud/Toasts")
    assert (player.view("items"), player.view("taps"), player.events()) == (before, {}, [])


def test_a_merge_vibrates_for_50_ms_unless_that_is_turned_off(player):
    player.drag(SPOON, FREE)
    player.drag(PLANK, OTHER_PLANK)
    assert player.buzzes() == [50]
    player.game.ask("change_setting", "haptics", False)
    player.drag(FREE, DUSTY_SPOON)
    player.game.ask("change_setting", "haptics", True)
    assert (len(player.events("merged")), player.buzzes()) == (2, [])


def test_an_idle_board_hints_at_a_pair_until_the_next_move(player):
    player.tap(FREE)
    player.game.wait(4)
    assert player.view("hinted") == []
    player.game.wait(1.5)
    assert player.view("hinted") == [SPOON, DUSTY_SPOON]
    player.tap(TOOLBOX)
    assert player.view("hinted") == []


def test_a_held_item_stays_with_its_own_finger(player):
    player.hold(PLANK, OTHER_PLANK)
    for place in (TOOLBOX, player.view("room")):
        player.tap(place, finger=1)
    player.game.ask("touch", *player.point(SPOON), True, 1)
    player.game.ask("slide", *player.point(FREE), 1)
    player.game.ask("touch", *player.point(FREE), False, 1)
    assert (player.view("held"), player.events()) == (PLANK, [])
    player.lift()
    assert [event["cell"] for event in player.events("merged")] == [OTHER_PLANK]


def test_an_item_that_a_second_finger_sells_is_not_dropped_as_well(player):
    player.hold(PLANK, OTHER_PLANK)
    player.tap(player.game.ask("centre_of", "Hud/ItemBar/Sell"), finger=1)
    player.lift()
    assert ([event["event"] for event in player.events()], player.refusals()) == (["sold"], [])


def test_dragging_the_room_pans_it_and_tapping_it_goes_there(player):
    room, before = player.view("room"), player.view("room_origin")
    player.hold(room, beside(room, 80, 0))
    player.game.wait(0.3)
    assert player.view("room_origin")[0] > before[0] + 5
    player.lift()
    assert player.view("is_at_board")
    player.tap(room)
    player.game.wait(0.1)
    player.tap(TOOLBOX)
    player.game.wait(1.5)
    assert (player.view("is_in_restaurant"), player.events("dispensed")) == (True, [])


def test_a_tap_on_the_hud_or_on_a_card_does_not_reach_the_board_or_the_room(player):
    player.tap(player.game.ask("centre_of", "Hud/Purse"))
    player.game.wait(0.2)
    assert player.view("is_at_board")
    player.game.click_control("Hud/Shop", "touch")
    player.game.wait(0.5)
    player.game.click_control("Cards/ItemShop/Close", "touch")
    player.game.wait(0.5)
    assert (player.view("is_at_board"), player.view("selected"), player.events()) == (True, NOTHING, [])


def test_two_backs_at_once_close_one_card(player):
    player.game.click_control("Hud/Tasks", "touch")
    player.game.wait(0.5)
    assert not player.view("is_at_board")
    for _ in range(2):
        player.game.ask("notify", "WM_GO_BACK_REQUEST")
    player.game.wait(0.6)
    assert player.view("is_at_board")


def pause(player):
    player.game.press("P")
    player.game.press("P")


def open_a_card(player):
    player.tap(player.game.ask("centre_of", "Hud/Shop"), finger=1)
    player.game.wait(0.6)
    player.game.ask("notify", "WM_GO_BACK_REQUEST")


def look_away(player):
    player.game.ask("notify", "APPLICATION_FOCUS_OUT")
    player.game.wait(0.6)
    assert player.game.ask("is_muted") and player.game.is_shown("PauseCard")
    player.game.ask("notify", "APPLICATION_FOCUS_IN")
    player.game.ask("notify", "WM_GO_BACK_REQUEST")


def turn_the_phone(player):
    player.game.ask("resize", 844, 390)


def lose_the_touch(player):
    player.game.ask("cancel_touch", 0, 0, 0)


@pytest.mark.parametrize("interrupt", [pause, open_a_card, look_away, turn_the_phone, lose_the_touch])
def test_an_interrupted_drag_is_cancelled_and_the_item_survives(player, interrupt):
    player.hold(PLANK, OTHER_PLANK)
    assert player.view("held") == PLANK
    interrupt(player)
    player.game.wait(0.6)
    assert player.view("held") == NOTHING
    player.lift()
    assert player.events() == []
    player.drag(PLANK, OTHER_PLANK)
    player.game.ask("resize", 390, 844)
    assert [event["cell"] for event in player.events("merged")] == [OTHER_PLANK]


def test_killing_the_game_in_mid_drag_loses_nothing(engine, built_project, tmp_path):
    player = Player(open_game(engine, built_project, tmp_path))
    player.start()
    player.tap(TOOLBOX)
    player.drag(PLANK, OTHER_PLANK)
    before = player.view("items")
    player.hold(OTHER_PLANK, FREE)
    assert player.view("held") == OTHER_PLANK
    player.game.kill()
    player = Player(open_game(engine, built_project, tmp_path))
    after = player.view("items")
    assert player.game.close() == ""
    assert after == before and "stool" in after
