import shutil

import pytest

from tests.editor.driver import Project

collect_ignore = ["shop"]


@pytest.fixture(scope="session")
def first_opening(engine, tmp_path_factory):
    """A project that has only had the addon copied into it, and the result of opening it once."""
    project = Project(engine, tmp_path_factory.mktemp("first")).add_shop()
    return project, project.run("--import")


@pytest.fixture(scope="session")
def new_shop(engine, first_opening, tmp_path_factory):
    """Makes shops that were never opened. They borrow the stubs and mypy's cache, which are slow to make."""

    def make():
        project = Project(engine, tmp_path_factory.mktemp("shop")).add_shop()
        for borrowed in ("typings", ".godot/python"):
            shutil.copytree(first_opening[0].root / borrowed, project.root / borrowed)
        return project

    return make


@pytest.fixture(scope="module")
def open_editor(new_shop, display):
    with new_shop().editor(display) as editor:
        yield editor


@pytest.fixture
def editor(open_editor):
    """The module's one editor. A test fails if it leaves an error or warning that it has not read."""
    yield open_editor
    assert open_editor.errors() == []
