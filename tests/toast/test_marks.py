"""A perfect plate gets 100, and no mistake ever raises a score."""

from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.toast.rules.dishes import Fries, Piece
from scripts.toast.rules.heat import Zone
from scripts.toast.rules.marks import FARTHEST, VIP_STRICTNESS, Standard, marks_of
from scripts.toast.rules.menu import Recipe, Shelf, Slicing
from scripts.toast.rules.tips import speed_tip_for, tip_for
from tests.toast.small_shop import GOLDEN, PANTRY, perfect_plate

LAYERS = PANTRY[Shelf.CHEESE] + PANTRY[Shelf.FILLING] + PANTRY[Shelf.SAUCE]
RECIPES = st.builds(
    Recipe,
    bread=st.sampled_from(PANTRY[Shelf.BREAD]),
    layers=st.lists(st.sampled_from(LAYERS), min_size=1, max_size=7),
    slicing=st.sampled_from(Slicing),
    garnish=st.just("olive"),
    cut=st.sampled_from(["", "curly"]),
    seasoning=st.just("salt"),
)
STANDARDS = st.builds(
    Standard,
    zone=st.sampled_from([0.0, 0.04, 0.08]).map(Zone.widened),
    centring_slack=st.sampled_from([0.0, 0.2]),
    strictness=st.sampled_from([1.0, VIP_STRICTNESS]),
)
HAM_AND_EGG = Recipe("white", ["cheddar", "ham", "egg"], Slicing.HALVES, "olive", "curly", "salt")


def away_from_golden(doneness, amount):
    """Further on the side that it has erred to, or to either side at first."""
    step = amount - 0.5 if doneness == GOLDEN else amount if doneness > GOLDEN else -amount
    return min(max(doneness + step, 0.0), 1.0)


def leave_out(plate, recipe, index, amount):
    """Taking a spare piece away is no mistake, so only a wanted one goes."""
    foods = plate.sandwich.foods
    if foods and foods.count(food := foods[index % len(foods)]) <= recipe.stack.count(food):
        del plate.sandwich.pieces[index % len(foods)]


def add_a_spare(plate, recipe, index, amount):
    food = LAYERS[round(amount * (len(LAYERS) - 1))]
    if plate.sandwich.foods.count(food) >= recipe.stack.count(food):
        plate.sandwich.pieces.insert(index % (len(plate.sandwich.pieces) + 1), Piece(food))


def use_a_wrong_food(plate, recipe, index, amount):
    if pieces := plate.sandwich.pieces:
        pieces[index % len(pieces)].food = "anchovy"


def push_off_centre(plate, recipe, index, amount):
    if pieces := plate.sandwich.pieces:
        pieces[index % len(pieces)].x += amount * FARTHEST


def mistime_a_side(plate, recipe, index, amount):
    plate.sandwich.sides[index % 2] = away_from_golden(plate.sandwich.sides[index % 2], amount)


def slice_wrongly(plate, recipe, index, amount):
    plate.sandwich.slicing = next(each for each in Slicing if each is not recipe.slicing)


def slice_off_centre(plate, recipe, index, amount):
    plate.sandwich.slice_miss += amount


def garnish_wrongly(plate, recipe, index, amount):
    plate.garnish = ["", "parsley"][index % 2]


def mistake_the_side(plate, recipe, index, amount):
    plate.side = None if recipe.cut else Fries("curly")


def spoil_the_fries(plate, recipe, index, amount):
    if (fries := plate.side) is not None:
        spoilt = {"cut": "waffle", "seasoning": "soap", "doneness": away_from_golden(fries.doneness, amount)}
        part = list(spoilt)[index % 3]
        setattr(fries, part, spoilt[part])


MISTAKES = {
    leave_out: "build",
    add_a_spare: "build",
    use_a_wrong_food: "build",
    push_off_centre: "build",
    mistime_a_side: "grill",
    slice_wrongly: "finish",
    slice_off_centre: "finish",
    garnish_wrongly: "finish",
    mistake_the_side: "sides",
    spoil_the_fries: "sides",
}
SLIPS = st.tuples(st.sampled_from(list(MISTAKES)), st.integers(0, 8), st.floats(0.0, 1.0))


@given(RECIPES, STANDARDS)
def test_a_perfect_plate_gets_100_in_every_part(recipe, standard):
    marks = marks_of(perfect_plate(recipe), recipe, standard)
    assert (marks.score, marks.stars, set(marks.parts.values())) == (100, 5, {100})
    assert ("sides" in marks.parts) == bool(recipe.cut)


@settings(max_examples=600, deadline=None)
@given(RECIPES, STANDARDS, st.data(), st.lists(SLIPS, max_size=12))
def test_no_mistake_raises_any_mark_whatever_was_wrong_before(recipe, standard, data, slips):
    plate = perfect_plate(recipe)
    plate.sandwich.pieces[1:-1] = data.draw(st.permutations(plate.sandwich.pieces[1:-1]))
    before = marks_of(perfect_plate(recipe), recipe, standard)
    for mistake, index, amount in [(lambda *_: None, 0, 0.0), *slips]:
        mistake(plate, recipe, index, amount)
        after = marks_of(plate, recipe, standard)
        assert 0 <= after.score <= before.score
        assert all(0 <= mark <= before.parts[part] for part, mark in after.parts.items())
        before = after


@pytest.mark.parametrize("mistake", MISTAKES, ids=lambda mistake: mistake.__name__)
def test_each_mistake_costs_in_its_own_part_and_a_vip_minds_it_more(mistake):
    plate = perfect_plate(HAM_AND_EGG)
    mistake(plate, HAM_AND_EGG, 2, 0.8)
    marks = marks_of(plate, HAM_AND_EGG, Standard())
    strict = marks_of(plate, HAM_AND_EGG, Standard(strictness=VIP_STRICTNESS))
    assert [part for part, mark in marks.parts.items() if mark < 100] == [MISTAKES[mistake]]
    assert strict.score < marks.score or marks.parts[MISTAKES[mistake]] == 0


def test_two_layers_in_the_wrong_order_cost_less_than_one_left_out():
    swapped = perfect_plate(HAM_AND_EGG)
    short = deepcopy(swapped)
    swapped.sandwich.pieces[1:3] = swapped.sandwich.pieces[2:0:-1]
    del short.sandwich.pieces[1]
    assert [marks_of(each, HAM_AND_EGG, Standard()).parts["build"] for each in (swapped, short)] == [88, 80]


def test_the_tip_follows_the_score_with_at_most_a_fifth_more_for_speed():
    tips = [tip_for(3000, score) for score in range(101)]
    assert tips == sorted(tips)
    assert (tips[0], tips[50], tips[100]) == (0, 750, 3000)
    assert [speed_tip_for(3000, seconds) for seconds in (0, 60, 120, 180, 999)] == [600, 600, 300, 0, 0]
