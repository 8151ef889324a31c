"""Each rule of a day in the toast shop."""

from dataclasses import replace

import pytest

from scripts.toast.rules.board import TALLEST
from scripts.toast.rules.counter import LONGEST_QUEUE, RAIL_LENGTH
from scripts.toast.rules.day import Day
from scripts.toast.rules.finishing import RACK_LENGTH
from scripts.toast.rules.heat import GREEN_FROM, GREEN_TO, Colour
from scripts.toast.rules.marks import FARTHEST
from scripts.toast.rules.menu import Slicing
from scripts.toast.rules.moves import Act, Move, Refusal
from scripts.toast.rules.terms import Crowd, Occasion, Perks
from tests.toast.small_shop import (
    BUSY,
    GOLDEN,
    GUESTS,
    SHOP,
    build,
    day_with_a_ticket,
    follow_advice,
    perfect_plate,
    play,
    toast_onto_rack,
)


def names(day):
    return [event.name for event in day.take_events()]


def orders_over_many_days(terms):
    return [order for seed in range(60) for order in Day(terms, seed).counter.coming]


def test_one_order_has_an_event_for_each_step():
    day = follow_advice(Day(replace(SHOP, crowd=Crowd(1, fries_share=1.0)), 1))
    steps = [name for name in dict.fromkeys(names(day)) if name != "befriended"]
    assert " ".join(steps) == (
        "arrived called ordered fry_started stacked grill_started ready fried seasoned flipped grilled"
        " sliced plated garnished side_added served ended"
    )
    assert day.mean == 100


def test_nobody_walks_out_however_long_they_wait():
    day = day_with_a_ticket(BUSY)
    for _ in range(3600):
        day.advance(1.0)
    assert (len(day.counter.tickets), day.is_over) == (1, False)
    assert 1 <= len(day.counter.queue) <= LONGEST_QUEUE
    assert follow_advice(day).is_won


def test_several_orders_run_at_once_until_the_rail_is_full():
    crowd = replace(SHOP, guests=[replace(GUESTS[2], id=str(n)) for n in range(8)], crowd=Crowd(8, gap=1.0))
    day = Day(crowd, 1)
    for _ in range(60):
        day.advance(1.0)
        refusal = day.play(Move(Act.TAKE_ORDER))
    assert (len(day.counter.tickets), refusal) == (RAIL_LENGTH, Refusal.RAIL_FULL)


def test_a_stack_starts_and_ends_with_bread_and_has_a_limit():
    day = Day(SHOP, 1)
    assert day.play(Move(Act.STACK, "ham")) is Refusal.BREAD_FIRST
    assert day.play(Move(Act.STACK, "salt")) is day.play(Move(Act.STACK, "caviar")) is Refusal.NOT_HERE
    build(day, "white", *["ham"] * (TALLEST - 2))
    assert day.play(Move(Act.STACK, "ham")) is Refusal.STACK_TALL
    assert day.play(Move(Act.GRILL)) is Refusal.STACK_OPEN
    build(day, "rye")
    assert day.play(Move(Act.STACK, "ham")) is Refusal.STACK_CLOSED
    play(day, Act.TAKE_OFF)
    assert (day.board.sandwich.foods[-1], day.board.sandwich.is_closed) == ("ham", False)
    play(day, Act.BIN_STACK)
    assert day.board.sandwich.pieces == []


def test_a_piece_stays_where_it_is_dropped_unless_it_hangs_far_over():
    day = Day(SHOP, 1)
    for food, x in [("white", 0.5), ("ham", 0.3), ("egg", -4.0)]:
        play(day, Act.STACK, food, x=x)
    assert [piece.x for piece in day.board.sandwich.pieces] == pytest.approx([0.0, 0.3, -FARTHEST])


def test_only_the_side_that_is_down_cooks_and_it_goes_on_to_black():
    day = Day(SHOP, 1)
    build(day)
    play(day, Act.GRILL)
    assert day.play(Move(Act.LIFT_TOAST)) is Refusal.FLIP_FIRST
    day.advance(GOLDEN * SHOP.grill_seconds)
    play(day, Act.FLIP)
    assert day.play(Move(Act.FLIP)) is Refusal.FLIPPED_ALREADY
    day.take_events()
    for _ in range(60):
        day.advance(0.5)
    assert day.stove.grill[0].sides == pytest.approx([GOLDEN, 1.0])
    assert [name for name in names(day) if name not in ("arrived", "called")] == [
        "ready",
        "darkened",
        "burnt",
    ]


def test_the_grill_and_the_rack_hold_only_so_many():
    day = Day(SHOP, 1)
    for _ in range(RACK_LENGTH):
        toast_onto_rack(day)
    for _ in range(SHOP.perks.grill_places):
        build(day)
        play(day, Act.GRILL)
    build(day)
    play(day, Act.FLIP)
    assert day.play(Move(Act.GRILL)) is Refusal.GRILL_FULL
    assert day.play(Move(Act.LIFT_TOAST)) is Refusal.RACK_FULL


@pytest.mark.parametrize(("heat", "seconds_to_green"), [(1.0, 9.0), (1.5, 6.0)])
def test_a_better_flame_is_quicker_and_leaves_as_long_to_act(heat, seconds_to_green):
    day = Day(replace(SHOP, perks=Perks(heat=heat)), 1)
    build(day)
    play(day, Act.GRILL)
    for _ in range(2000):
        day.advance(0.01)
    times = {event.name: event.time for event in day.take_events()}
    assert times["ready"] == pytest.approx(seconds_to_green, abs=0.05)
    assert times["darkened"] - times["ready"] == pytest.approx((GREEN_TO - GREEN_FROM) * 20, abs=0.05)


def test_fries_are_lifted_and_then_seasoned_and_stop_cooking_once_lifted():
    day = Day(SHOP, 1)
    play(day, Act.FRY, "curly")
    assert day.play(Move(Act.FRY, "curly")) is Refusal.BASKET_BUSY
    assert day.play(Move(Act.SEASON, "salt")) is Refusal.LIFT_FIRST
    day.advance(GOLDEN * SHOP.fryer_seconds)
    play(day, Act.LIFT_BASKET)
    day.advance(60.0)
    play(day, Act.SEASON, "salt")
    [carton] = day.finishing.cartons
    assert (carton.cut, carton.seasoning) == ("curly", "salt")
    assert day.stove.zone.colour_of(carton.doneness) is Colour.GOLDEN


@pytest.mark.parametrize("angle", [0, 20, 88, 180, -95, 30, 45, 140, -50])
def test_a_stroke_slices_by_the_nearest_eighth_of_a_turn(angle):
    day = Day(SHOP, 1)
    toast_onto_rack(day)
    assert day.play(Move(Act.PLATE)) is Refusal.SLICE_FIRST
    play(day, Act.SLICE, angle=angle)
    is_square = min(angle % 90, -angle % 90) < 22.5
    assert day.finishing.rack[0].slicing is (Slicing.HALVES if is_square else Slicing.TRIANGLES)


def test_a_plate_is_marked_against_the_ticket_that_it_is_given_to():
    day = day_with_a_ticket(BUSY)
    while day.play(Move(Act.TAKE_ORDER)) is not None:
        day.advance(1.0)
    first, second = day.counter.tickets
    day.finishing.plate = perfect_plate(first.recipe)
    assert day.play(Move(Act.SERVE, order=99)) is Refusal.NO_SUCH_TICKET
    play(day, Act.SERVE, order=second.number)
    assert day.counter.tickets == [first]
    assert day.counter.verdicts[0].marks.score < 100


@pytest.mark.parametrize(("doneness", "mean", "outcome"), [(0.13, 70, "won"), (0.12, 69, "lost")])
def test_a_mean_of_70_earns_the_star(doneness, mean, outcome):
    day = day_with_a_ticket(replace(SHOP, crowd=Crowd(1)))
    day.finishing.plate = perfect_plate(day.counter.tickets[0].recipe)
    day.finishing.plate.sandwich.sides = [doneness, doneness]
    play(day, Act.SERVE, order=1)
    day.advance(10.0)
    ended = day.take_events()[-1]
    assert (ended.name, ended.details["score"], ended.details["outcome"]) == ("ended", mean, outcome)
    assert day.tips > 0


def test_a_day_left_early_is_not_won():
    day = day_with_a_ticket()
    day.finishing.plate = perfect_plate(day.counter.tickets[0].recipe)
    play(day, Act.SERVE, order=1)
    day.close()
    assert (day.mean, day.take_events()[-1].details["outcome"]) == (100, "lost")


def test_the_lessons_customer_has_the_shop_alone_and_nothing_burns():
    day = day_with_a_ticket(replace(SHOP, is_lesson=True))
    build(day)
    play(day, Act.GRILL)
    for _ in range(300):
        day.advance(1.0)
    assert (day.counter.queue, day.stove.grill[0].doneness) == ([], GOLDEN)


def test_the_free_kitchen_has_no_customers_and_no_end():
    day = Day(replace(SHOP, occasion=Occasion.FREE), 1)
    toast_onto_rack(day, "rye", "mayo", "mayo", "white")
    for act in (Act.SLICE, Act.PLATE, Act.SERVE):
        play(day, act)
    day.advance(9999.0)
    assert day.invention.sandwich.foods == ["rye", "mayo", "mayo", "white"]
    assert names(day)[-1] == "invented"


def test_regulars_order_by_their_tastes():
    orders = orders_over_many_days(BUSY)
    carnivores = [order.recipe for order in orders if order.guest.id == "carnivore"]
    assert carnivores
    assert all(
        each.bread == "rye" and "ham" in each.layers and "tomato" not in each.layers for each in carnivores
    )
    assert all(order.recipe.cut for order in orders if order.guest.id == "snacker")
    assert {bool(order.recipe.cut) for order in orders if order.guest.id == "plain"} == {True, False}
    assert {order.recipe.special for order in orders} == {"", "garden"}


def test_a_vip_orders_more_tips_more_and_never_comes_first():
    vips = [order for order in orders_over_many_days(BUSY) if order.guest.is_vip]
    assert len(vips) == 60
    assert all(order.number > 1 and len(order.recipe.layers) == 6 and order.recipe.cut for order in vips)
    tips = {each.order.guest.is_vip: each.tip for each in follow_advice(Day(BUSY, 1)).counter.verdicts}
    assert tips[True] > 2 * tips[False]


def test_a_loyal_regular_comes_more_often_and_tips_more():
    stranger = replace(SHOP, crowd=Crowd(1))
    friend = replace(stranger, loyalty={"plain": 12})
    visits = [sum(o.guest.id == "plain" for o in orders_over_many_days(each)) for each in (stranger, friend)]
    assert visits[1] > visits[0] + 5
    tips = [
        follow_advice(Day(replace(each, guests=[GUESTS[2]], loyalty=each.loyalty), 1)).tips
        for each in (stranger, friend)
    ]
    assert tips[1] == pytest.approx(1.3 * tips[0], rel=0.02)
