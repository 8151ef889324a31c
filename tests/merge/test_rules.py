"""Each rule of the restaurant game."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from scripts.merge.rules.board import CELLS, Dust
from scripts.merge.rules.faults import faults_of
from scripts.merge.rules.game import Game
from scripts.merge.rules.moves import Act, Move, Refusal
from scripts.merge.rules.saving import as_save, from_save
from scripts.merge.rules.terms import Chapter, Task
from tests.merge.small_restaurant import FLOOR, SMALL, TABLES, game_with, play, rows_of
from tools.balance.merge import solve

FULL = "box c2 c3 c1" + " c4" * (CELLS - 4)


def drops(game, count):
    found = Counter()
    for _ in range(count):
        dropped = play(game, Act.DISPENSE, game.board.items.index("box"))["dispensed"]
        found[game.board.take(dropped["cell"])] += 1
    return found


def test_a_generator_drops_a_first_level_item_into_the_nearest_free_cell():
    game = game_with("box c4")
    assert play(game, Act.DISPENSE, 0)["dispensed"] == {"item": "c1", "from": 0, "cell": 7, "rare": 0}
    assert game.play(Move(Act.DISPENSE, 1)) is Refusal.NOTHING_THERE


def test_a_generator_favours_what_is_wanted_and_rare_items_wait_for_the_first_renovation():
    game = game_with("box", rare_chance=0.05)
    assert set(drops(game, 100)) == {"c1"}
    solve(game, 1)
    later = drops(game, 600)
    assert later["t1"] > 3 * later["c1"] > 3 * later["r1"] > 0


def test_a_generator_levels_up_with_use_and_then_drops_higher_items():
    game = game_with("box", level_taps=[3, 200])
    drops(game, 2)
    assert play(game, Act.DISPENSE, 0)["levelled_up"]["level"] == 2
    assert set(drops(game, 197)) == {"c1", "c2"}
    assert set(drops(game, 200)) == {"c1", "c2", "c3"}
    assert game.dispenser.share_to_next_level("box") == 1.0


@pytest.mark.parametrize(
    ("before", "event", "after"),
    [
        ("c1 c1", "merged", ["", "c2"]),
        ("c1 ~c1", "merged", ["", "c2"]),
        ("c1 c2", "swapped", ["c2", "c1"]),
        ("c4 c4", "swapped", ["c4", "c4"]),
        ("box c1", "swapped", ["c1", "box"]),
        ("c1 .", "moved", ["", "c1"]),
    ],
)
def test_a_drop_merges_swaps_or_moves(before, event, after):
    game = game_with(before)
    assert event in play(game, Act.DROP, 0, 1)
    assert [game.board.loose_item(cell) for cell in (0, 1)] == after


@pytest.mark.parametrize(
    ("board", "refusal"),
    [
        ("c1 ~c2", Refusal.THIN_DUST),
        ("~c1 c1", Refusal.THIN_DUST),
        ("c1 #c1", Refusal.THICK_DUST),
        (". c1", Refusal.NOTHING_THERE),
    ],
)
def test_dust_holds_its_item_and_its_cell(board, refusal):
    assert game_with(board).play(Move(Act.DROP, 0, 1)) is refusal


def test_a_merge_thins_the_dust_beside_it_and_not_round_the_edge_of_the_board():
    game = game_with("c1 . . . . #t1 c1  #t1 . . . . #t1 #t1")
    play(game, Act.DROP, 0, 6)
    assert [game.board.dust[cell] for cell in (5, 13, 7, 12)] == [Dust.THIN] * 2 + [Dust.THICK] * 2


def test_a_full_board_says_so_and_consumes_nothing():
    game = game_with(FULL)
    game.market.coins, game.market.inventory, game.market.discovered = 99, ["t1"], ["t2"]
    game.market.last_sold = "t1"
    before = json.dumps(as_save(game))
    moves = [Move(Act.DISPENSE), Move(Act.BUY, name="t2"), Move(Act.FETCH), Move(Act.UNDO_SALE)]
    assert [game.play(move) for move in moves] == [Refusal.BOARD_FULL] * 4
    assert json.dumps(as_save(game)) == before


def test_a_generator_can_be_neither_sold_nor_stored():
    game = game_with("box")
    assert game.play(Move(Act.SELL)) is game.play(Move(Act.STORE)) is Refusal.GENERATOR_STAYS


def test_a_sale_can_be_undone_once_while_the_coins_are_there():
    game = game_with("box c4 c4")
    assert play(game, Act.SELL, 1)["sold"]["coins"] == game.market.coins == 8
    play(game, Act.UNDO_SALE)
    assert (game.board.items[1], game.market.coins) == ("c4", 0)
    assert game.play(Move(Act.UNDO_SALE)) is Refusal.NOTHING_THERE
    play(game, Act.SELL, 2)
    play(game, Act.BUY_SLOT)
    assert game.play(Move(Act.UNDO_SALE)) is Refusal.TOO_FEW_COINS


def test_the_shop_sells_only_what_has_been_made_for_more_than_it_pays():
    game = game_with("c1 c1")
    assert game.play(Move(Act.BUY, name="c2")) is Refusal.NOTHING_THERE
    play(game, Act.DROP, 0, 1)
    assert game.play(Move(Act.BUY, name="c2")) is Refusal.TOO_FEW_COINS
    game.market.coins = 10
    play(game, Act.BUY, name="c2")
    assert (game.market.coins, len(game.board.cells_of("c2"))) == (2, 2)


def test_the_inventory_holds_as_many_as_its_slots():
    game = game_with("c1 c2")
    play(game, Act.STORE, 0)
    assert game.play(Move(Act.STORE, 1)) is Refusal.INVENTORY_FULL
    game.market.coins = 99
    play(game, Act.BUY_SLOT)
    play(game, Act.STORE, 1)
    assert play(game, Act.FETCH, choice=0)["fetched"]["item"] == "c1"
    assert (game.market.inventory, game.market.slot_price, game.market.coins) == (["c2"], None, 92)


def test_a_task_takes_its_items_from_the_board_or_the_inventory_and_pays_stars():
    game = game_with("c1 c3 ~c2")
    play(game, Act.STORE, 0)
    assert game.play(Move(Act.HAND_IN, name="scrub")) is Refusal.ITEMS_MISSING
    assert game.play(Move(Act.HAND_IN, name="mend")) is Refusal.NOTHING_THERE
    play(game, Act.HAND_IN, name="sweep")
    assert (game.story.stars, game.market.inventory, game.board.cells_of("c3")) == (1, [], [])
    assert game.play(Move(Act.FIX)) is Refusal.TOO_FEW_STARS


def test_a_generator_found_on_a_full_board_takes_the_first_free_cell():
    game = game_with(FULL)
    game.story.stars = 5
    assert "delivered" not in play(game, Act.FIX)
    assert game.story.stars == 2
    assert play(game, Act.SELL, 9)["delivered"] == {"item": "oven", "cell": 9}


def test_styles_and_layouts_can_be_changed_for_nothing_even_from_a_later_chapter():
    game = Game(SMALL, 1)
    assert game.play(Move(Act.RESTYLE, name="tables")) is Refusal.NOTHING_THERE
    solve(game, 2)
    play(game, Act.RESTYLE, name="tables", choice=2)
    play(game, Act.ARRANGE, name="tables", choice=1)
    assert (game.story.chapter_number, game.story.styles["tables"], game.story.layouts) == (
        2,
        2,
        {"tables": 1},
    )
    assert game.play(Move(Act.ARRANGE, name="tables", choice=2)) is Refusal.NOTHING_THERE


def test_a_chapter_ends_only_once_its_last_dialogue_is_heard():
    game = Game(SMALL, 1)
    solve(game, 1)
    game.story.stars = 2
    play(game, Act.FIX, choice=1)
    assert (game.story.chapter_number, game.story.talk_due) == (1, "tables")
    play(game, Act.HEAR)
    assert (game.story.chapter_number, game.story.talk_due) == (2, "last")


def test_after_the_ending_guests_go_on_ordering_for_coins():
    game = Game(SMALL, 1)
    solve(game, 3)
    [order] = game.story.open_tasks()
    game.market.inventory, coins = list(order.wants), game.market.coins
    play(game, Act.HAND_IN, name=order.id)
    assert game.story.is_over
    assert game.market.coins > coins
    assert game.story.open_tasks() != [order]


def test_a_saved_item_that_a_designer_removes_comes_back_with_its_id():
    saved = as_save(game_with("box r2"))
    without = from_save(replace(SMALL, chains=SMALL.chains[:3]), saved)
    assert "r2" not in without.board.items
    assert from_save(SMALL, as_save(without)).board.items.count("r2") == 1


def with_floor(**changes):
    return {"chapters": [Chapter("first", [replace(FLOOR, **changes), TABLES])], "talks": []}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (with_floor(tasks=[Task("bake", ["d1"])]), '"bake" wants "d1", which cannot be made until'),
        (with_floor(tasks=[Task("dig", ["r1"])]), '"dig" wants "r1", which no generator drops'),
        (with_floor(tasks=[Task("wish", ["moon"])]), '"moon", which is in no chain'),
        (with_floor(tasks=[Task("rest", [])]), "needs from 1 to 2 items"),
        (with_floor(tasks=[Task("mend", ["c1"])]), '"mend" is used twice'),
        (with_floor(tasks=[Task("", ["c1"])]), "needs an Id"),
        (with_floor(tasks=[]), "needs a task"),
        (with_floor(gift="piano"), '"piano", is not in the storybook'),
        ({"first_board": ["box"]}, "9 rows of 7 words, but its rows have [1]"),
        ({"first_board": rows_of("box ~spong")}, '"spong"'),
        ({"first_board": rows_of("~box")}, "without dust, if it is no gift"),
        ({"first_board": rows_of("box box")}, "can be there once"),
        ({"first_board": rows_of("~c1 " * 55)}, "cells without dust"),
        ({"level_taps": [40, 40]}, "more than the one before"),
        ({"slot_prices": [0]}, "above 0"),
        ({"talks": ["nowhere"]}, '"nowhere"'),
        ({"chapters": []}, "needs a generator and a chapter"),
    ],
)
def test_terms_that_could_leave_a_player_stuck_are_named(changes, words):
    assert faults_of(SMALL) == []
    [fault] = faults_of(replace(SMALL, **changes))
    assert words in fault.text
