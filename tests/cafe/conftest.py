import pytest


@pytest.fixture
def game(launch):
    """A shift that has just begun."""
    return launch("--mode", "cafe")
