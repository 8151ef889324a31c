import pytest

pytest.register_assert_rewrite("tests.cafe.audit")


@pytest.fixture
def game(launch):
    """A shift that has just begun."""
    return launch("--mode", "cafe")
