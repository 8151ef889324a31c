"""Each of the diner's rules, under CPython."""

from dataclasses import replace

import pytest

from scripts.rush.rules.career import Career, leanest_career
from scripts.rush.rules.comfort import Comfort
from scripts.rush.rules.party import Stage
from scripts.rush.rules.save_form import CAREER_FORM
from scripts.rush.rules.shift import Shift
from scripts.rush.rules.tactics import STEADY
from scripts.rush.rules.terms import Liking, Pay, Perks
from scripts.rush.rules.upgrades import Benefit, Offer, perks_of
from scripts.rush.rules.waitress import MOST_TASKS, Ware
from tests.rush.small_diner import (
    BLUE,
    NEIGHBOUR,
    RED,
    TERMS,
    YELLOW,
    bring,
    feed,
    happened,
    quiet_shift,
    seat_until_ordering,
    tap,
    wait,
    wait_until,
)
from tools.balance.diner import play

PAY = Pay()
SHOES = Offer("shoes", Benefit.WALKING, 0.25, [100, 500])
BLINDS = Offer("blinds", Benefit.BLINDS, 0.1, [300])


def test_one_party_goes_through_the_whole_loop():
    shift = quiet_shift()
    party = seat_until_ordering(shift, 1, RED, BLUE, RED)
    feed(shift, party)
    tap(shift, shift.tables[1], shift.bin)
    steps = [event.name for event in shift.take_events() if event.name != "queued"]
    assert " ".join(steps) == "seated called ordered sent cooked picked_up delivered paid cleared binned"
    service = PAY.seating + PAY.order + PAY.delivery + PAY.clearing
    assert shift.takings.cash == service + 3 * PAY.bill + 3 * NEIGHBOUR.tip * party.hearts
    assert shift.tables[1].is_free
    assert shift.waitress.loads == []


def test_a_party_needs_a_free_clean_table_that_fits():
    shift = quiet_shift()
    three = bring(shift, RED, RED, RED)
    assert not shift.seat(three, shift.tables[0], 0)
    assert shift.seat(three, shift.tables[1], 0)
    assert not shift.seat(three, shift.tables[2], 0)
    assert not shift.seat(bring(shift), shift.tables[1], 0)
    wait_until(shift, lambda: three.stage is Stage.ORDERING)
    feed(shift, three)
    assert not shift.seat(bring(shift), shift.tables[1], 0)


def test_the_drop_decides_who_sits_where_as_the_preview_said():
    shift = quiet_shift()
    table, party = shift.tables[1], bring(shift, RED, BLUE, YELLOW)
    preview = [(placing.chair, placing.colour) for placing in table.placings(party, 3)]
    assert preview == [(3, RED), (0, BLUE), (1, YELLOW)]
    shift.seat(party, table, 3)
    assert [chair.colour for chair in table.chairs] == [BLUE, YELLOW, None, RED]


def test_a_match_grows_to_four_times_and_a_mismatch_resets_it():
    shift = quiet_shift()
    bonuses = []
    for colour in [RED] * 6 + [BLUE, BLUE]:
        party = seat_until_ordering(shift, 0, colour)
        bonuses.append(sum(match["cash"] for match in happened(shift, "matched")) // PAY.match)
        feed(shift, party)
        tap(shift, shift.tables[0], shift.bin)
    assert bonuses == [0, 1, 2, 3, 4, 4, 0, 1]


def test_the_same_action_in_a_row_multiplies_and_chores_do_not_break_the_chain():
    shift = quiet_shift()
    parties = [seat_until_ordering(shift, number) for number in range(3)]
    tap(shift, shift.tables[0], shift.wheel, shift.tables[1])
    assert [order["cash"] for order in happened(shift, "ordered")] == [PAY.order, 2 * PAY.order]
    wait_until(shift, lambda: shift.kitchen.hatch)
    tap(shift, shift.hatch, shift.tables[0], shift.tables[2])
    assert parties[0].stage is Stage.EATING
    assert happened(shift, "ordered")[0]["chain"] == 1


def test_she_carries_two_things_at_most():
    shift = quiet_shift()
    for number in range(3):
        seat_until_ordering(shift, number)
    tap(shift, *shift.tables, shift.wheel)
    wait_until(shift, lambda: len(shift.kitchen.hatch) == 3)
    tap(shift, shift.hatch, shift.drinks)
    assert (len(shift.waitress.loads), len(shift.kitchen.hatch)) == (2, 1)
    assert happened(shift, "skipped")[0]["reason"] == "paws_full"


def test_a_task_can_be_cancelled_and_a_senseless_one_is_skipped_at_once():
    shift = quiet_shift()
    party = seat_until_ordering(shift, 2)
    task = shift.send_to(shift.tables[2])
    wait(shift, 0.2)
    shift.cancel(task)
    place = shift.waitress.walk.place
    for spot in (shift.bin, shift.tables[0], shift.wheel, shift.hatch):
        shift.send_to(spot)
    wait(shift, 0.05)
    assert (shift.waitress.tasks, shift.waitress.walk.place, party.stage) == ([], place, Stage.ORDERING)


def test_she_waits_for_a_meal_only_while_she_has_nothing_else_to_do():
    shift = quiet_shift(timings=replace(TERMS.timings, cooking_seconds=15))
    seat_until_ordering(shift, 0)
    other = seat_until_ordering(shift, 1)
    tap(shift, shift.tables[0], shift.wheel)
    shift.send_to(shift.hatch)
    wait(shift, 3)
    assert len(shift.waitress.tasks) == 1
    tap(shift, shift.tables[1])
    assert (other.stage, shift.kitchen.hatch) == (Stage.HUNGRY, [])


def test_the_list_of_tasks_takes_no_double_tap_and_has_an_end():
    shift = quiet_shift()
    assert [bool(shift.send_to(shift.bin)) for _ in range(2)] == [True, False]
    for index in range(20):
        shift.send_to(shift.tables[index % 2])
    assert len(shift.waitress.tasks) == MOST_TASKS


def test_a_party_with_no_hearts_leaves_and_its_meal_becomes_dishes():
    shift = quiet_shift()
    party = seat_until_ordering(shift, 0)
    tap(shift, shift.tables[0], shift.wheel, shift.hatch)
    shift.takings.tips = 10_000
    before = shift.takings.cash
    wait_until(shift, lambda: party.stage is Stage.GONE)
    assert shift.takings.cash == before - 2 * PAY.walk_out
    assert [load.ware for load in shift.waitress.loads] == [Ware.DISHES]
    assert shift.tables[0].is_free


def test_service_and_drinks_refill_hearts_and_hearts_raise_the_tip():
    tips = []
    for dawdle in (0, 25):
        shift = quiet_shift()
        party = seat_until_ordering(shift, 0)
        wait(shift, dawdle)
        feed(shift, party)
        tips.append(shift.tables[0].tip)
    assert tips[0] > tips[1] > 0
    party = seat_until_ordering(shift, 1)
    tap(shift, shift.tables[1], shift.drinks)
    wait(shift, 20)
    before = party.patience
    tap(shift, shift.tables[1])
    assert party.patience > before + 1


@pytest.mark.parametrize(
    ("liking", "table", "changes", "comfort", "hearts_lost"),
    [
        (Liking.ANYWHERE, 0, {}, Comfort.CONTENT, 1),
        (Liking.WINDOW, 0, {}, Comfort.PLEASED, 1 / 1.3),
        (Liking.WINDOW, 2, {}, Comfort.CONTENT, 1),
        (Liking.WINDOW, 0, {"has_glare": True}, Comfort.DAZZLED, 1 / 0.7),
        (Liking.WINDOW, 0, {"has_glare": True, "perks": Perks(has_blinds=True)}, Comfort.PLEASED, 1 / 1.3),
        (Liking.QUIET, 2, {}, Comfort.DISTURBED, 1 / 0.7),
    ],
)
def test_a_seat_changes_how_long_hearts_last(liking, table, changes, comfort, hearts_lost):
    shift = quiet_shift(**changes)
    seat_until_ordering(shift, 1, kind=replace(NEIGHBOUR, is_noisy=True))
    party = seat_until_ordering(shift, table, kind=replace(NEIGHBOUR, liking=liking))
    before = party.patience
    wait(shift, 10)
    assert shift.comfort_at(shift.tables[table], party) is comfort
    assert before - party.patience == pytest.approx(hearts_lost)


def test_messy_guests_fill_both_paws():
    shift = quiet_shift()
    feed(shift, seat_until_ordering(shift, 0, kind=replace(NEIGHBOUR, loads=2)))
    tap(shift, shift.drinks, shift.tables[0])
    assert shift.tables[0].loads == 2
    tap(shift, shift.bin, shift.tables[0])
    assert shift.waitress.free_paws == 0


def test_a_lesson_waits_for_the_player():
    shift = Shift(replace(TERMS, is_lesson=True, waves=[1, 2]), 1)
    wait(shift, 300)
    assert (len(shift.parties), shift.parties[0].hearts, shift.is_over) == (1, 4, False)
    assert play(replace(TERMS, is_lesson=True, waves=[1, 2]), 1, STEADY).takings.served == 3


def test_an_endless_shift_outlasts_its_waves_and_ends_at_the_third_walk_out():
    shift = play(replace(TERMS, is_endless=True), 1, STEADY)
    assert shift.takings.served > sum(TERMS.waves)
    assert shift.takings.walk_outs >= 3


def test_decorations_draw_more_parties():
    shift = play(replace(TERMS, perks=Perks(parties=2)), 1, STEADY)
    assert len(happened(shift, "arrived")) == sum(TERMS.waves) + 2


def test_a_career_banks_buys_and_survives_its_save():
    career = Career()
    assert not career.buy(SHOES)
    assert career.add_shift(1, 450, is_won=False, sets_record=True)
    assert not career.is_open(2)
    assert not career.add_shift(1, 900, is_won=True, sets_record=False)
    assert (career.is_open(2), career.is_open(3), career.best_at(1)) == (True, False, 450)
    assert [career.buy(SHOES) for _ in range(3)] == [True, True, False]
    assert (career.wallet, perks_of(career.ranks, [SHOES, BLINDS]).walking) == (750, 1.5)
    assert Career.from_save(CAREER_FORM.unseal(CAREER_FORM.seal(career.as_save())).data) == career


def test_a_bot_has_only_what_the_earlier_goals_pay_for():
    assert leanest_career([], [SHOES, BLINDS]).ranks == {}
    assert leanest_career([200, 250], [SHOES, BLINDS]).ranks == {"shoes": 1, "blinds": 1}
