"""The arithmetic behind the layouts, under CPython."""

import math
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from scripts.common.elbow_room import Box, spread
from scripts.common.screen_shape import TEXT_SIZES, Edges, enlarged, margins_for, scale_for

UPRIGHT = Box(15, 42, 420, 730)
BUBBLES = st.builds(
    Box, st.integers(-900, 900), st.integers(-900, 900), st.integers(90, 260), st.integers(52, 60)
)


@given(st.lists(BUBBLES, max_size=5))
def test_bubbles_end_up_apart_and_in_bounds(wanted):
    placed = spread(wanted, UPRIGHT, 60)
    assert all(box.width in (wish.width, 60) for box, wish in zip(placed, wanted, strict=True))
    assert all(15 <= box.left <= 435 - box.width and 42 <= box.top <= 772 - box.height for box in placed)
    assert not any(first.touches(second) for first, second in combinations(placed, 2))


def test_a_bubble_slides_a_little_and_otherwise_rises():
    first = Box(20, 300, 160, 52)
    assert spread([first, Box(200, 300, 160, 52)], UPRIGHT, 60) == [first, Box(200, 300, 160, 52)]
    assert spread([first, Box(160, 300, 160, 52)], UPRIGHT, 60)[1] == Box(184, 300, 160, 52)
    assert spread([first, Box(60, 300, 160, 52)], UPRIGHT, 60)[1] == Box(60, 234, 160, 52)


def test_a_bubble_moves_out_from_under_a_panel_unless_there_is_no_other_room():
    bubble = Box(100, 100, 160, 52)
    assert spread([bubble], UPRIGHT, 60, [Box(240, 42, 195, 200)]) == [Box(76, 100, 160, 52)]
    assert spread([bubble], UPRIGHT, 60, [Box(15, 42, 420, 80)]) == [Box(100, 136, 160, 52)]
    assert spread([bubble, bubble], UPRIGHT, 60, [UPRIGHT]) == spread([bubble, bubble], UPRIGHT, 60)


def test_a_bubble_narrows_rather_than_start_a_third_row():
    placed = spread([Box(left, 300, 260, 52) for left in (-60, 95, 250)], UPRIGHT, 60)
    assert placed == [Box(15, 300, 260, 52), Box(95, 234, 260, 52), Box(350, 300, 60, 52)]


@given(st.integers(360, 2160), st.integers(640, 3840), st.floats(1, 4), st.booleans())
def test_from_the_smallest_phone_up_a_target_is_48_dp_and_text_12_sp(short, long, density, is_upright):
    width, height = (short, long) if is_upright else (long, short)
    dp_per_unit = scale_for(width * density, height * density, density) / density
    assert 60 * dp_per_unit > 47.999 and 15 * dp_per_unit > 11.999


@given(st.floats(0, 200), st.floats(0, 100))
def test_margins_clear_the_notch_and_the_rounded_corners(radius, notch):
    margins = margins_for(Edges(left=notch), radius)
    assert margins.left > notch
    assert math.hypot(max(0, radius - margins.right), max(0, radius - margins.top)) <= radius + 1e-6


def test_larger_text_keeps_the_order_of_sizes_and_leaves_headings_alone():
    assert [[enlarged(size, choice) for size in (15, 20, 25, 42)] for choice in TEXT_SIZES] == [
        [15, 20, 25, 42],
        [17, 22, 27, 42],
        [20, 25, 30, 42],
    ]
