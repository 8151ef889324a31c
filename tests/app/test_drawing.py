"""What each shop's busiest level costs to draw, as its bot plays it."""

import pytest

from tools.bench import drawing

MOST_DRAW_CALLS = 100
MOST_TRIANGLES = 60_000
STRIDES = {"cafe": 3, "rush": 20, "toast": 25, "merge": 50}
"""In tenths of a second."""


@pytest.mark.parametrize("shop", drawing.SHOPS)
def test_a_round_keeps_to_the_budgets_and_waits_for_no_shader(engine, built_project, display, shop):
    """The shaders are field case 15."""
    counts = drawing.count(engine, display, shop, stride=STRIDES[shop], rate=10)
    assert counts.frames_counted > 40
    assert 0 < counts.draw_calls <= MOST_DRAW_CALLS
    assert 0 < counts.triangles <= MOST_TRIANGLES
    assert counts.shaders > 0
    assert counts.late_shaders == []
