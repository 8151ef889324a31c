"""The days as the editor's files have them, on the first seeds of those that tools/balance plays."""

from collections import Counter

import pytest

from scripts.toast.rules.menu import Shelf
from tools.balance.toast import CARELESS, SLOW, STEADY, play, read_levels

SEEDS = range(5)


@pytest.fixture(scope="module")
def days(engine, built_project):
    return read_levels(engine)


def test_fifteen_days_unlock_the_whole_menu_and_every_regular(days):
    first, last = days[0], days[-1]
    shelves = Counter(food.shelf for food in last.foods)
    regulars = [guest for guest in last.guests if not guest.is_vip]
    assert [terms.is_lesson for terms in days] == [True] + [False] * 14
    assert [shelves[each] for each in (Shelf.BREAD, Shelf.CHEESE, Shelf.FILLING)] == [4, 5, 12]
    assert (len(last.specials), len(regulars), len(last.guests)) == (8, 12, 15)
    assert len({tuple(guest.likes) for guest in regulars}) == 12
    assert {food.shelf for food in first.foods} == set(Shelf)
    assert len(first.foods) < len(last.foods) / 2


def test_each_day_has_the_vips_and_the_specials_that_it_promises(days):
    for terms in days:
        assert terms.crowd.vips <= sum(guest.is_vip for guest in terms.guests)
        assert terms.specials or not terms.crowd.special_share


@pytest.mark.parametrize("number", range(1, 16))
def test_a_day_is_kind_to_the_slow_and_pays_for_care(days, number):
    steady, slow, careless = (
        [play(days[number - 1], seed, cook) for seed in SEEDS] for cook in (STEADY, SLOW, CARELESS)
    )
    assert all(day.is_won for day in steady + slow)
    assert sum(day.tips for day in careless) < 0.8 * sum(day.tips for day in steady)
