import threading

import pytest

from tests.launcher.checkout import Checkout
from tests.launcher.release_server import ReleaseServer
from tests.launcher.stand_in_game import write_stand_in_game


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


@pytest.fixture
def releases(checkout):
    """A release server, and a checkout that has nowhere else to get an engine."""
    with ReleaseServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        checkout.hide_system_programs()
        checkout.variables["SROLLINE_GODOT_MIRROR"] = server.url
        yield server
        server.flowing.set()
        server.shutdown()


@pytest.fixture(scope="module")
def stand_in(tmp_path_factory, engine):
    """A checkout of a tiny game on the real engine. Building takes seconds, so a module's tests share it."""
    checkout = Checkout(tmp_path_factory.mktemp("stand_in"))
    checkout.borrow_venv()
    checkout.variables["GODOT"] = str(engine)
    write_stand_in_game(checkout)
    return checkout
