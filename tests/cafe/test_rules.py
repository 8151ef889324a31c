"""The rule book, one rule at a time."""

import pytest

from scripts.cafe.rules.advice import Advice, advise
from scripts.cafe.rules.shift import Job, Refusal, Shift
from scripts.cafe.rules.terms import Terms

PRICES = {"americano": 4500, "latte": 5200, "macchiato": 5800, "smoothie": 6200}


def new_shift(seed=1, **terms):
    return Shift(Terms(PRICES, **{"seats": 3, **terms}), seed)


def seat_next(shift):
    count = len(shift.visits)
    while len(shift.visits) == count:
        assert not shift.is_over
        shift.advance(0.25)
    shift.sit_down(count + 1)
    return shift.visits[-1]


def serve(shift, visit, taking=0.0):
    assert shift.work_at_table(visit.seat) is Job.TAKE_ORDER
    assert shift.work_at_bar() is Job.START_DRINK
    assert shift.work_at_bar() is Job.FINISH_DRINK
    shift.advance(taking)
    assert shift.work_at_table(visit.seat) is Job.DELIVER


def named(shift, name):
    return [event.as_record() for event in shift.take_events() if event.name == name]


@pytest.mark.parametrize("seed", range(20))
def test_three_customers_arrive_on_time_at_different_seats(seed):
    shift = new_shift(seed)
    shift.advance(100)
    first, second, third = arrivals = named(shift, "arrived")
    assert first["t"] <= 3
    assert 7 <= second["t"] - first["t"] <= 10
    assert 7 <= third["t"] - second["t"] <= 10
    assert [arrival["species"] for arrival in arrivals] == ["dog", "cat", "dog"]
    assert {arrival["seat"] for arrival in arrivals} == {0, 1, 2}


def test_every_drink_is_wanted_by_someone():
    assert {seat_next(new_shift(seed)).drink for seed in range(40)} == set(PRICES)


def test_a_fourth_table_does_not_bring_a_fourth_customer():
    shift = new_shift(seats=4)
    shift.advance(100)
    assert len(shift.present()) == 3


@pytest.mark.parametrize(
    ("taking", "points", "satisfaction"),
    [
        (0, 200, 100),
        (10, 180, 100),
        (20, 160, 87.5),
        (30.2, 140, 74.75),
        (30.3, 139, 74.625),
        (49.9, 100, 50.125),
    ],
)
def test_a_delivery_pays_by_the_patience_left(taking, points, satisfaction):
    shift = new_shift(starting_money=1000)
    visit = seat_next(shift)
    serve(shift, visit, taking)
    (delivered,) = named(shift, "delivered")
    price = PRICES[visit.drink]
    assert (delivered["price"], delivered["points"]) == (price, points)
    assert delivered["satisfaction"] == pytest.approx(satisfaction)
    assert (shift.takings.money, shift.takings.sales, shift.takings.score) == (1000 + price, price, points)
    assert shift.dirty_seats == [visit.seat]


def test_an_arrival_waits_for_a_clean_seat():
    shift = new_shift(seats=1)
    serve(shift, seat_next(shift))
    shift.advance(30)
    assert shift.present() == []
    assert shift.work_at_table(0) is Job.CLEAN
    assert shift.takings.score == 230
    shift.advance(0.01)
    assert len(shift.present()) == 1


def test_patience_runs_from_the_order_and_a_walk_out_empties_the_paws():
    shift = new_shift()
    visit = seat_next(shift)
    shift.advance(60)
    shift.work_at_table(visit.seat)
    shift.work_at_bar()
    shift.advance(49.9)
    assert shift.held_order() is visit
    shift.advance(0.2)
    assert [event["customer"] for event in named(shift, "left")] == [1]
    assert shift.work_at_bar() is Refusal.NO_ORDER
    assert (shift.takings.sales, shift.takings.satisfaction, shift.dirty_seats) == (0, 92, [])


def test_satisfaction_is_the_mean_less_eight_a_walk_out():
    shift = new_shift()
    first, second, third = seat_next(shift), seat_next(shift), seat_next(shift)
    serve(shift, first)
    serve(shift, second, 30)
    shift.work_at_table(third.seat)
    shift.advance(51)
    assert shift.takings.satisfaction == pytest.approx((100 + 75) / 2 - 8)


def test_satisfaction_stops_at_nought():
    takings = new_shift().takings
    for _ in range(13):
        takings.add_walk_out()
    assert takings.satisfaction == 0


def test_each_refusal_says_why():
    shift = new_shift()
    assert shift.work_at_table(0) is Refusal.EMPTY_TABLE
    assert shift.work_at_bar() is Refusal.NO_ORDER
    mine, other = seat_next(shift), seat_next(shift)
    shift.advance(10)
    assert shift.work_at_table(shift.visits[2].seat) is Refusal.NOT_SEATED
    shift.work_at_table(mine.seat)
    assert shift.work_at_table(other.seat) is Refusal.PAWS_FULL
    shift.work_at_bar()
    assert shift.work_at_table(mine.seat) is Refusal.NOT_MADE
    shift.work_at_bar()
    assert shift.work_at_bar() is Refusal.ALREADY_MADE
    assert shift.work_at_table(other.seat) is Refusal.WRONG_CUSTOMER
    shift.close()
    assert shift.work_at_table(mine.seat) is Refusal.CLOSED


def test_the_same_drink_is_still_only_for_its_own_customer():
    shift = Shift(Terms({"latte": 5200}, 3), 1)
    mine, other = seat_next(shift), seat_next(shift)
    shift.work_at_table(mine.seat)
    shift.work_at_bar()
    shift.work_at_bar()
    assert shift.work_at_table(other.seat) is Refusal.WRONG_CUSTOMER


def test_nobody_comes_beyond_the_sixth_and_serving_them_wins():
    shift = new_shift()
    for _ in range(5):
        visit = seat_next(shift)
        serve(shift, visit)
        shift.work_at_table(visit.seat)
    last = seat_next(shift)
    shift.advance(40)
    assert shift.present() == [last]
    serve(shift, last)
    (ended,) = named(shift, "ended")
    assert (ended["outcome"], ended["served"], ended["score"]) == ("won", 6, 6 * 200 + 5 * 30)


def test_time_runs_out_at_180_seconds():
    shift = new_shift()
    shift.advance(500)
    figures = {"score": 0, "served": 0, "sales": 0, "satisfaction": 100}
    assert named(shift, "ended") == [{"t": 180, "event": "ended", "outcome": "lost", **figures}]


def test_advice_walks_through_one_order():
    shift = new_shift()
    assert advise(shift) is None
    seat = seat_next(shift).seat
    for job in Job:
        advice = advise(shift)
        assert advice == Advice(job, seat)
        assert (shift.work_at_bar() if advice.is_at_bar else shift.work_at_table(seat)) is job
    assert advise(shift) is None
