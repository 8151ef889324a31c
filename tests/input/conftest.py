import pytest


@pytest.fixture
def game(launch):
    """A shift whose camera has settled. `game.ask("heard")` gives the gestures and vibrations since."""
    game = launch("--mode", "cafe")
    game.wait(2)
    game.ask("listen_to_input")
    return game
