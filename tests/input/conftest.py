import pytest

from tests.game.remote import Game


@pytest.fixture(scope="module")
def running_game(engine, built_project, tmp_path_factory):
    """One launch for a whole file. It fails if the engine reports an error or a warning."""
    options = ["--mode", "cafe", "--seed", "1"]
    game = Game(engine, built_project, tmp_path_factory.mktemp("game"), options, ())
    game.ask("listen_to_input")
    yield game
    assert game.close() == ""


@pytest.fixture
def game(running_game):
    """A new shift with default settings, in which `game.ask("heard")` gives gestures and vibrations."""
    running_game.ask("start_afresh")
    running_game.wait(2)
    running_game.ask("heard")
    return running_game
