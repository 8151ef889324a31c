"""Awkward destinations, on a slow device and a fast one."""

import math
from itertools import pairwise

import pytest

TABLE_TOP = (0.0, 0.72, 0.5)
OUTSIDE = (-8.0, 0.0, 0.5)
DOORWAY = (0.0, 0.0, 5.0)


def tap(game, spot):
    game.click(game.ask("on_screen", *spot), "touch")


def reversals(places):
    """How often a walker steps back the way they came, from one tick to the next."""
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(places) if math.dist(a, b) > 0.001]
    return sum(a[0] * b[0] + a[1] * b[1] < 0 for a, b in pairwise(steps))


@pytest.mark.parametrize("rate", [10, 144])
def test_the_cat_stops_at_the_nearest_free_spot_and_keeps_nobody_out(launch, rate):
    game = launch("--mode", "cafe", rate=rate)
    for spot, within in [(TABLE_TOP, 1.5), (OUTSIDE, 1.8), (DOORWAY, 0.2)]:
        tap(game, spot)
        steps = game.ask("footsteps", 200)["cat"]
        assert math.dist(steps[-1], (spot[0], spot[2])) < within
        assert abs(steps[-1][0]) < 7
        assert math.dist(steps[-1], steps[-30]) < 0.001
        assert reversals(steps) == 0
    assert len(game.events("arrived")) < 3
    for walker, places in game.ask("footsteps", 1200).items():
        # A customer may turn round once, to sit down.
        assert reversals(places) <= (0 if walker == "cat" else 1)
    assert len(game.events("seated")) == len(game.events("arrived")) == 3
