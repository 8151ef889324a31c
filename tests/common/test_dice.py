from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from scripts.common.dice import Dice

seeds = st.integers(-(10**18), 10**18)


def rolls(seed):
    dice = Dice(seed)
    return [dice.below(1000) for _ in range(10)]


@given(seeds)
def test_a_seed_repeats_and_its_neighbour_differs(seed):
    assert rolls(seed) == rolls(seed) != rolls(seed + 1)


@given(seeds, st.integers(1, 100))
def test_rolls_stay_in_range(seed, count):
    dice = Dice(seed)
    assert 0 <= dice.below(count) < count
    assert 7 <= dice.between(7, 10) <= 10


def test_the_first_roll_of_small_seeds_is_fair():
    faces = Counter(Dice(seed).below(4) for seed in range(4000))
    assert all(900 < faces[face] < 1100 for face in range(4))
