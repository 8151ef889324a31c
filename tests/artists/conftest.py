import pytest

from tests.artists.studio import ROOM, copy_of_the_game


@pytest.fixture(scope="package")
def open_editor(engine, built_project, display, tmp_path_factory):
    """Shared, so a test leaves every scene as it found it."""
    with copy_of_the_game(engine, tmp_path_factory.mktemp("game")).editor(display, ROOM) as editor:
        yield editor


@pytest.fixture
def editor(open_editor):
    """A test fails if it leaves an error or warning that it has not read."""
    yield open_editor
    assert open_editor.errors() == []
