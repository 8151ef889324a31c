import pytest

from addons.python.compiler.stubs import STUBS, write_stubs
from tests.compiler.harness import ROOT, Workshop


@pytest.fixture(scope="session")
def new_workshop(engine, tmp_path_factory):
    """Makes throwaway projects. They share mypy's cache, which takes seconds to fill."""
    if not (ROOT / STUBS).exists():
        write_stubs(engine, ROOT)
    cache = tmp_path_factory.mktemp("mypy")
    return lambda sources: Workshop(tmp_path_factory.mktemp("project"), cache).write(sources)


@pytest.fixture(scope="session", params=["editor", "release"])
def binary(request):
    """Each build of the engine in turn: the release template leaves out most of the editor's checks."""
    return request.getfixturevalue("engine" if request.param == "editor" else "release_template")
