"""The pictures that the screens show of the items."""

import pytest


def test_every_item_and_generator_fills_its_own_picture(launch, display):
    game = launch("--mode", "merge", display=display)
    spans = game.ask("board_portrait_spans")
    assert len(spans) >= 55
    assert spans == pytest.approx([game.ask("read", "Portraits", "fill")] * len(spans), abs=0.04)
