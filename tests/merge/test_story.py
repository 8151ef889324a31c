"""The story as the editor's files have it: whatever a player has done, a solver still finishes it."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.merge.rules.advice import next_move
from scripts.merge.rules.board import CELLS
from scripts.merge.rules.faults import faults_of
from scripts.merge.rules.game import Game
from scripts.merge.rules.moves import Act, Move
from scripts.merge.rules.save_form import MERGE_FORM
from scripts.merge.rules.saving import as_save, from_save
from tests.saves.samples import LOADS_AS
from tools.balance.merge import moves_in, read_levels, solve

WHIMS = st.sampled_from(["advice", "anything", "fill", "merge all", "sell all", "hoard", "reload"])
SLOW_SECONDS_A_MOVE = 4


@pytest.fixture(scope="module")
def levels(engine, built_project):
    return read_levels(engine)


@pytest.fixture(scope="module")
def terms(levels):
    return levels[0].terms


def reloaded(game):
    document = json.loads(json.dumps(MERGE_FORM.seal(as_save(game))), parse_int=float)
    return from_save(game.terms, MERGE_FORM.unseal(document).data)


def move_on_a_whim(game, whim, chance):
    cell = chance.randrange(CELLS)
    match whim:
        case "advice":
            return next_move(game)
        case "fill":
            return Move(
                Act.DISPENSE,
                chance.choice([n for n in range(CELLS) if game.goods.is_generator(game.board.items[n])]),
            )
        case "merge all":
            return Move(Act.DROP, cell, chance.choice(game.twins_of(cell) or [cell]))
        case "sell all" | "hoard":
            return Move(Act.SELL if whim == "sell all" else Act.STORE, cell)
    names = [*game.market.offers(), *game.story.styles, *(task.id for task in game.story.open_tasks()), "?"]
    target, choice = chance.randrange(-1, CELLS + 1), chance.randrange(-1, 4)
    return Move(chance.choice(list(Act)), cell, target, chance.choice(names), choice)


@settings(max_examples=40, deadline=None)
@given(
    st.randoms(use_true_random=True), st.lists(st.tuples(WHIMS, st.integers(1, 150)), min_size=3, max_size=14)
)
def test_after_any_play_a_solver_finishes_the_story(terms, chance, whims):
    game = Game(terms, chance.getrandbits(40), chance.randint(1, 3))
    for whim, count in whims:
        if whim == "reload":
            saved, game = as_save(game), reloaded(game)
            assert as_save(game) == saved
            continue
        for _ in range(count):
            before = repr(as_save(game))
            assert game.play(move_on_a_whim(game, whim, chance)) is None or repr(as_save(game)) == before
    solve(game, len(game.story.renovations))
    assert (game.story.is_over, game.story.stars) == (True, 0)
    assert all(game.board.items.count(each.id) == 1 for each in terms.generators)


def test_a_game_that_is_loaded_after_every_move_goes_just_as_one_that_never_is(terms):
    kept, loaded = Game(terms, 5), Game(terms, 5)
    for _ in range(200):
        for game in (kept, loaded):
            game.play(next_move(game))
        loaded = reloaded(loaded)
    assert as_save(loaded) == as_save(kept)


def test_three_restaurants_get_harder_and_the_first_renovation_comes_within_two_minutes(levels, terms):
    assert faults_of(terms) == []
    assert [len(chapter.renovations) for chapter in terms.chapters] == [8, 8, 8]
    assert len([chain for chain in terms.chains if 5 <= len(chain.items) <= 7]) >= 6
    for seed in range(3):
        firsts, wholes = zip(*(moves_in(level, seed) for level in levels), strict=True)
        assert firsts[0] * SLOW_SECONDS_A_MOVE <= 120
        assert list(wholes) == sorted(wholes)


def test_the_kept_save_comes_back_whole_and_can_be_finished(terms):
    game = from_save(terms, LOADS_AS["merge-v1"])
    assert as_save(game) == LOADS_AS["merge-v1"]
    solve(game, len(game.story.renovations))
    assert game.story.is_over
