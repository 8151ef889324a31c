"""The levels as the editor's files have them, on the first seeds of those that tools/balance plays."""

import pytest

from scripts.app.catalogue import RUSH
from tools.balance.diner import measure, read_levels
from tools.launcher.commands.play import LEVELS

SEEDS = 20
FIRST_LATE_LEVEL = 6


@pytest.fixture(scope="module")
def levels(engine, built_project):
    return read_levels(engine)


def test_fifteen_levels_rise_over_three_floors_and_an_endless_one_follows(levels):
    assert len(levels) == RUSH.levels == LEVELS["rush"] == 16
    assert [terms.is_endless for terms in levels] == [False] * 15 + [True]
    assert [terms.goal for terms in levels] == sorted({terms.goal for terms in levels})
    assert len({terms.floor.ways.floor for terms in levels}) == 3
    kinds = {kind for terms in levels for kind in terms.kinds}
    for trait in ("queue_patience", "table_patience", "eating_seconds", "tip"):
        assert len({getattr(kind, trait) for kind in kinds}) >= 5


@pytest.mark.parametrize("number", range(1, 16))
def test_a_level_is_fair_to_the_steady_and_asks_chains_and_colours_of_an_expert(levels, number):
    standing = measure(levels[number - 1], SEEDS)
    assert standing.steady_passes >= 0.95
    assert standing.careless_passes == 0 or number < FIRST_LATE_LEVEL
    assert standing.expert_excels >= 0.2
    assert max(standing.without_chain_bonus, standing.without_match_bonus) <= 0.05
