import pytest

from tests.artists.studio import copy_of_the_game

ROOM = "res://scenes/cafe/room.tscn"


@pytest.fixture(scope="module")
def open_editor(engine, built_project, display, tmp_path_factory):
    with copy_of_the_game(engine, tmp_path_factory.mktemp("game")).editor(display, ROOM) as editor:
        yield editor


@pytest.fixture
def editor(open_editor):
    """The module's one editor. A test fails if it leaves an error or warning that it has not read."""
    yield open_editor
    assert open_editor.errors() == []
