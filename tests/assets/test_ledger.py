"""`run.py assets` writes what is missing or its own, and never an artist's work."""

import pytest

from tools.assets.bookkeeping import Ledger, Outcome
from tools.assets.registry import Product

PATH = "assets/models/mug.glb"


@pytest.fixture
def deliver(tmp_path):
    """Each call is a new run of the command."""
    return lambda content: Ledger(tmp_path, "mugs").deliver(PATH, Product(content, "settings"))


def test_a_changed_recipe_replaces_its_own_file(deliver, tmp_path):
    assert [deliver(b"one"), deliver(b"one"), deliver(b"two")] == [
        Outcome.WRITTEN,
        Outcome.UNCHANGED,
        Outcome.WRITTEN,
    ]
    assert (tmp_path / PATH).read_bytes() == b"two"


def test_a_replaced_file_is_kept_until_it_is_deleted(deliver, tmp_path):
    deliver(b"one")
    (tmp_path / PATH).write_bytes(b"sculpted")
    assert {deliver(b"one"), deliver(b"two"), deliver(b"two")} == {Outcome.KEPT}
    assert (tmp_path / PATH).read_bytes() == b"sculpted"
    (tmp_path / PATH).unlink()
    assert deliver(b"two") is Outcome.WRITTEN


def test_a_file_that_was_there_before_any_recipe_is_kept(deliver, tmp_path):
    (tmp_path / PATH).parent.mkdir(parents=True)
    (tmp_path / PATH).write_bytes(b"sculpted")
    assert deliver(b"one") is Outcome.KEPT


def test_import_settings_are_written_once(deliver, tmp_path):
    deliver(b"one")
    settings = tmp_path / f"{PATH}.import"
    assert settings.read_text() == "settings"
    settings.write_text("tuned")
    deliver(b"two")
    assert settings.read_text() == "tuned"
