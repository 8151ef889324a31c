"""Random input breaks nothing, and leaves nothing that the bot cannot finish."""

import pytest

from tests.endurance.visits import SHOPS, visit

LONG_SEEDS = range(1, 11)
LONG_INPUTS_A_SHOP = 2500
SHORT_INPUTS_A_SHOP = 200


def pytest_generate_tests(metafunc):
    if "seed" in metafunc.fixturenames:
        seeds = LONG_SEEDS if metafunc.config.getoption("long", False) else [0]
        metafunc.parametrize("seed", seeds, ids=lambda seed: f"seed{seed:02}")


@pytest.fixture
def let_loose(engine, built_project, tmp_path):
    def run(name, seed, shops, inputs_a_shop, hands_over=True):
        """An odd seed begins with careers under way, and an even one as a newcomer."""
        plan = {"seed": seed, "shops": shops, "inputs_a_shop": inputs_a_shop, "hands_over": hands_over}
        saved = SHOPS if seed % 2 else []
        return visit(engine, built_project, tmp_path / name, "monkey.gd", plan, saved)

    return run


def test_no_error_and_the_bot_finishes_what_the_monkey_left(let_loose, seed, is_long):
    inputs_a_shop = LONG_INPUTS_A_SHOP if is_long else SHORT_INPUTS_A_SHOP
    report = let_loose("run", seed, SHOPS, inputs_a_shop)
    print(report)
    assert report["finished"] == SHOPS
    assert sum(report["inputs"].values()) == inputs_a_shop * len(SHOPS)
    for shop in SHOPS:
        assert report["places"][f"{shop}/play"] > inputs_a_shop / 5, "the monkey was kept out of play"


def test_a_seed_replays(let_loose, is_long):
    shops, inputs_a_shop = (SHOPS, 400) if is_long else (["merge"], 120)
    first, second = (let_loose(name, 21, shops, inputs_a_shop, hands_over=False) for name in "ab")
    assert first == second
    assert first["events"]
