"""What days add up to, and that all of it is saved."""

from dataclasses import replace

from scripts.toast.rules.career import Career, Tally
from scripts.toast.rules.day import Day
from scripts.toast.rules.moves import Act
from scripts.toast.rules.save_form import LAST_DAY, MOST_KEYS, TOAST_FORM
from scripts.toast.rules.terms import Crowd
from tests.saves.samples import LOADS_AS
from tests.toast.small_shop import BUSY, SHOP, day_with_a_ticket, follow_advice, play, toast_onto_rack


def good_day():
    return follow_advice(Day(BUSY, 1))


def bad_day():
    day = day_with_a_ticket(replace(SHOP, crowd=Crowd(1)))
    toast_onto_rack(day, "white", "white")
    play(day, Act.SLICE)
    play(day, Act.PLATE)
    play(day, Act.SERVE, order=1)
    return follow_advice(day)


def test_a_bad_day_earns_less_and_still_opens_the_next():
    career = Career()
    career.add_day(1, bad_day())
    assert (career.day, career.starred, career.count_of(Tally.SERVED)) == (2, [], 1)
    assert 0 < career.wallet < 500


def test_playing_a_day_again_earns_its_star_once_and_opens_nothing():
    career, day = Career(day=4), good_day()
    for _ in range(2):
        career.add_day(2, day)
    assert (career.day, career.starred, career.count_of(Tally.STARS)) == (4, [2], 1)
    assert (career.wallet, career.experience) == (2 * day.tips, 2 * 100 * day.customers)
    assert (career.count_of(Tally.FRIENDS), career.count_of(Tally.HAPPY_VIPS)) == (4, 2)


def test_an_upgrade_costs_its_next_price_until_there_is_none():
    career = Career(wallet=250)
    assert [career.buy("grill", [100, 200]) for _ in range(2)] == [True, False]
    career.wallet += 1000
    assert [career.buy("grill", [100, 200]) for _ in range(2)] == [True, False]
    assert (career.wallet, career.upgrades) == (950, {"grill": 2})


def test_the_challenge_keeps_each_dates_best_and_earns_nothing():
    career, bad = Career(), bad_day()
    career.add_challenge(20270101, good_day(), True)
    career.add_challenge(20270101, bad, True)
    assert (career.challenge_best, career.count_of(Tally.CHALLENGES)) == (100, 1)
    career.add_challenge(20270102, bad, True)
    career.add_challenge(20270102, good_day(), False)
    assert (career.challenge_best, career.count_of(Tally.CHALLENGES)) == (bad.mean, 2)
    assert (career.day, career.wallet, career.experience) == (1, 0, 0)


def test_the_longest_career_still_fits_its_save():
    career, day = Career(day=LAST_DAY - MOST_KEYS - 5), good_day()
    for _ in range(MOST_KEYS + 10):
        career.add_day(career.day, day)
    assert career.day == LAST_DAY
    assert TOAST_FORM.shape.fault(career.as_save()) == ""


def test_a_save_comes_back_whole():
    assert Career.from_save(LOADS_AS["toast-v1"]).as_save() == LOADS_AS["toast-v1"]
