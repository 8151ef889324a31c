"""Each move in the restaurant game has its own sound, and a merge rings higher with the level."""

import math
import re

import pytest

from tests.merge.board_player import DUSTY_SPOON, FREE, OTHER_PLANK, PLANK, SPOON, TOOLBOX, Player
from tools.launcher.places import ROOT

SOUNDS = "MergeShop/Sounds"
UNASKED = {"Music", "Coach", "Coin", "Discovery"}
"""These come in their own time, whatever the move."""
EVENTS = {
    ("dispensed", "rare"): {"Dispense", "Rare"},
    ("levelled_up", "level"): {"LevelUp"},
    ("bought", "coins"): {"Purchase"},
    ("slot_bought", "slots"): {"Slot"},
    ("restyled", "style"): {"Restyle"},
    ("arranged", "layout"): {"Arrange"},
}


@pytest.fixture
def game(launch):
    game = launch("--mode", "merge", "--size", "390x844", rate=10)
    game.ask("listen_to_input")
    game.ask("listen_to_players", SOUNDS)
    return game


def heard(game, seconds=0.7):
    game.wait(seconds)
    return {name: pitch for name, pitch in game.ask("players_heard").items() if name not in UNASKED}


def test_every_move_is_heard_and_merges_climb_the_scale(game):
    player = Player(game)
    player.start()
    heard(game)
    player.tap(TOOLBOX)
    assert heard(game).keys() == {"Dispense"}
    for start, end, players in [
        (PLANK, OTHER_PLANK, {"Pop", "Chime"}),
        (OTHER_PLANK, FREE, {"PutDown"}),
        (FREE, DUSTY_SPOON, {"Refuse"}),
        (SPOON, DUSTY_SPOON, {"Pop", "Chime", "Dust", "Uncover"}),
        (FREE, DUSTY_SPOON, {"Swap", "SwapBack"}),
    ]:
        player.drag(start, end)
        assert heard(game).keys() == {"Lift", *players}
    for act, name in [("SELL", "Sale"), ("UNDO_SALE", "Undo"), ("STORE", "Store"), ("FETCH", "Fetch")]:
        game.ask("merge_sound_move", act, FREE, "", 0)
        assert heard(game).keys() == {name}
    for (event, detail), players in EVENTS.items():
        game.ask("merge_sound_event", event, detail, 1)
        assert heard(game).keys() == players

    for level, semitones in enumerate([0, 2, 4, 7, 9, 12], 2):
        game.ask("merge_sound_event", "merged", "level", level)
        pitches = heard(game)
        assert [round(12 * math.log2(pitches[name])) for name in ("Pop", "Chime")] == [semitones] * 2
        assert ("Shimmer" in pitches) == (level >= 5)

    game.click_control("Hud/Dock/Shop")
    assert heard(game).keys() == {"Click"}
    game.ask("listen_to_players", "Speakers")
    assert heard(game) == {}


def test_the_music_makes_way_for_a_chapters_end_and_stops_on_leaving(game):
    game.ask("merge_sound_chapter")
    assert {"Murmur", "Task", "Star", "Whoosh", "Sparkle", "Delivery"} <= heard(game, 0.2).keys()
    assert "Chapter" in heard(game, 2)
    assert "Music" not in game.ask("sounding", SOUNDS)
    game.wait(4)
    assert "Music" in game.ask("sounding", SOUNDS)

    game.ask("players_heard")
    game.ask("call_on", "MergeShop", "open_doors", [])
    game.wait(2)
    assert "Music" in game.ask("sounding", SOUNDS)
    assert "Music" not in game.ask("players_heard"), "It began again."

    game.ask("call_on", "Town", "show_title", [])
    game.wait(2)
    assert game.ask("sounding", "App") == []


def test_every_effect_names_an_event_of_the_rules():
    rules = "".join(file.read_text("utf-8") for file in (ROOT / "scripts/merge/rules").glob("*.py"))
    events = re.findall(r'^event = (".+")$', (ROOT / "scenes/merge/sounds.tscn").read_text("utf-8"), re.M)
    assert events
    assert [event for event in events if event not in rules] == []
