"""Each of the diner's sounds starts at its moment, and the music follows the hearts."""

from itertools import pairwise

import pytest

from tests.rush.player import Player

RATE = 20
SOUNDS = "Rush/Sounds"
SLACK = 0.12
"""Two frames, as a delay begins and ends on one."""

# The player, what sets it off, and the seconds between them.
IN_A_GOOD_SHIFT = [
    ("Door", "arrived", 0),
    ("Lift", "lifted", 0),
    ("Seat", "seated", 0),
    ("Call", "called", 0),
    ("Task", "queued", 0),
    ("Step", "stepped", 0),
    ("Scribble", "ordered", 0),
    ("Wheel", "sent", 0),
    ("Bell", "cooked", 0),
    ("Plate", "delivered", 0),
    ("Tip", "paid", 0),
    ("Till", "cleared", 0),
    ("Coin", "coin_landed", 0),
    ("Bin", "binned", 0),
    ("Cheer", "star_reached", 0),
    ("Hurry", "hurry_began", 0),
    ("Tick", "clock_ticked", 0),
    ("Applause", "ended", 0),
    ("Win", "ended", 0.7),
    ("Count", "counted", 0),
    ("Purchase", "upgrade_chosen", 0),
]
IN_A_BAD_SHIFT = [
    ("Soda", "poured", 0),
    ("Drinks", "refreshed", 0),
    ("Refuse", "refused", 0),
    ("Cancel", "cancelled", 0),
    ("Sigh", "sighed", 0),
    ("WalkOut", "left", 0),
    ("Closing", "ended", 0.3),
]


def assert_together(sounds, moments, delay=0, slack=SLACK):
    """Neither comes without the other."""
    assert moments
    gaps = [[abs(sound["at"] - moment["at"] - delay) for sound in sounds] for moment in moments]
    assert max(min(row) for row in gaps) <= slack, (sounds, moments)
    assert max(min(column) for column in zip(*gaps, strict=True)) <= slack, (sounds, moments)


def rungs(sounds):
    return [[0, 4, 7, 12].index(round(sound["semitones"])) + 1 for sound in sounds]


@pytest.fixture
def game(launch):
    game = launch("--mode", "rush", "--level", "3", rate=RATE)
    game.ask("listen_to_diner")
    return game


def test_a_good_shift_is_heard_and_its_streaks_climb(game):
    game.ask("call_on", "Rush", "start_bot", [])
    game.wait_for("delivered")
    game.ask("diner_set_patience", 5)
    while not game.events("ended"):
        game.wait(3)
    game.wait(6)
    game.ask("diner_buy_cheapest")
    game.wait(0.1)
    notes = game.ask("diner_notes")

    for player, moment, delay in IN_A_GOOD_SHIFT:
        assert_together(notes[player], notes[moment], delay)
    assert_together(notes["PickUp"], notes["picked_up"], slack=0.15 + SLACK)
    assert_together(notes["Delight"], [paid for paid in notes["paid"] if paid["hearts"] == 5], 0.1)
    assert_together(notes["Match"], notes["matched"], 0.2, slack=0.27 + SLACK)
    assert rungs(notes["Match"]) == [match["run"] for match in notes["matched"]]
    chains = [event["chain"] - 1 for event in game.events() if event.get("chain", 1) > 1]
    assert rungs(notes["Chain"]) == chains
    assert max(chains) > 1
    stars = notes["star_reached"] + notes["star_landed"]
    assert_together(notes["Star"], stars, slack=0.2 + SLACK)
    assert rungs(notes["Star"]) == [star["count"] for star in stars]
    assert "Closing" not in notes


def test_a_bad_shift_is_heard_and_hurries_the_music(game):
    player = Player(game)
    game.ask("diner_start_upgraded", 15)
    party = player.party(2)
    player.drag(party, player.chair(max(chairs := player.view("chairs"), key=chairs.get)))
    table = f"table {player.wait_for('seated')['table']}"
    player.wait_for("called")
    for spot in [table, "drinks", table]:
        player.tap(spot)
    player.wait_for("refreshed")
    player.tap("bin")
    player.tap("wheel")
    game.ask("call_on", "Rush/Usher", "undo", [])
    assert set(game.ask("diner_paces", RATE)) == {1}

    game.ask("diner_set_patience", 1.001)
    rising = game.ask("diner_paces", 2 * RATE)
    game.ask("diner_set_patience", 5)
    falling = game.ask("diner_paces", 2 * RATE)
    assert rising == sorted(rising)
    assert falling == sorted(falling, reverse=True)
    assert (rising[-1], falling[-1]) == (pytest.approx(1.06), 1)
    assert max(abs(after - before) for before, after in pairwise(rising + falling)) < 0.004

    game.ask("diner_set_patience", 0.001)
    game.wait(0.5)
    game.ask("diner_skip_to_last", 0)
    game.wait(1)
    notes = game.ask("diner_notes")
    for name, moment, delay in IN_A_BAD_SHIFT:
        assert_together(notes[name], notes[moment][-1:] if moment == "ended" else notes[moment], delay)
    assert not {"Win", "Applause"} & notes.keys()


def test_pausing_abandoning_and_leaving_are_silent_and_the_cards_are_not(game):
    game.wait(3)
    assert "Music" in game.ask("sounding", SOUNDS)
    game.press("Escape")
    assert game.ask("sounding", SOUNDS) == []
    game.press("Escape")
    assert "Music" in game.ask("sounding", SOUNDS)

    game.ask("diner_notes")
    game.ask("call_on", "Rush", "abandon_round", [])
    game.wait(1)
    assert game.ask("sounding", SOUNDS) == []
    assert "Closing" not in game.ask("diner_notes")

    game.ask("diner_start", 1)
    game.wait(1)
    notes = game.ask("diner_notes")
    assert_together(notes["Coach"], notes["coached"], 0.3)
    assert "Music" in game.ask("sounding", "App")
    game.ask("call_on", "Town", "show_title", [])
    game.wait(2)
    assert game.ask("sounding", "App") == []

    game.ask("call_on", "Town", "visit", ["rush"])
    game.wait(2)
    assert "Music" in game.ask("sounding", SOUNDS)
    game.ask("listen_to_diner")
    game.wait(0.1)
    game.ask("diner_notes")
    game.ask("call_on", "Rush/Cards", "emit_signal", ["refused"])
    game.wait(0.1)
    assert game.ask("diner_notes").keys() == {"refused", "Refuse"}
