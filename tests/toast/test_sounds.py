"""Each move in the toast shop has its own sound, and the grill and the fryer are heard while they cook."""

import re

import pytest

from tools.launcher.places import ROOT

SOUNDS = "ToastShop/Sounds"
LATE_DAY, FREE_KITCHEN = 15, 0
LOOPS = {"Sizzle", "Fryer"}
UNASKED = {"Music", "Door", "Vip", "Call", "Coach", "Coin", "Mark", "Slide"} | LOOPS
"""These come in their own time, whatever the move."""

REACTIONS = ["Droop", "Sigh", "Hmm", "Yum", "Delight"]
CUES = [
    ("Controls", "lifted", [], "Lift"),
    ("Hud", "warned", [], "Refuse"),
    ("Hud", "coached", [], "Coach"),
    ("Hud", "coin_landed", [], "Coin"),
    ("Hud", "star_landed", [2], "Mark"),
    ("Cards", "counted", [], "Count"),
    ("Cards", "star_landed", [], "Star"),
    ("Cards", "ranked_up", [], "RankUp"),
    ("Cards", "achieved", [], "Achievement"),
    ("Cards", "refused", [], "Refuse"),
    ("Sharing", "photographed", [], "Shutter"),
]


@pytest.fixture
def game(launch):
    game = launch("--mode", "toast", "--level", "1", rate=10)
    game.ask("start_toast_day", LATE_DAY)
    game.ask("listen_to_players", SOUNDS)
    return game


def heard(game, seconds=0.4):
    game.wait(seconds)
    return game.ask("players_heard")


def play(game, act, food="", place=0, order=0, seconds=0.4):
    assert game.ask("toast_sound_move", act, food, place, order) is None
    return {name: pitch for name, pitch in heard(game, seconds).items() if name not in UNASKED}


def next_heard(game):
    for _ in range(30):
        game.ask("toast_sound_skip", 0.5)
        if sounds := heard(game, 0.1).keys() - UNASKED:
            return sounds
    return set()


def grill_a_sandwich(game):
    play(game, "STACK", "white")
    play(game, "STACK", "white")
    assert play(game, "GRILL").keys() == {"Sear"}


def cook_both(game):
    grill_a_sandwich(game)
    play(game, "FRY", "straight")
    assert loops(game) == LOOPS


def loops(game):
    return LOOPS & set(game.ask("sounding", SOUNDS))


def test_every_move_is_heard(game):
    assert {"Music", "Door", "Call"} <= heard(game, 3).keys()
    assert play(game, "TAKE_ORDER", seconds=0.8).keys() == {"Scribble", "Ticket"}
    low = play(game, "STACK", "white")["Plop"]
    assert play(game, "STACK", "ketchup").keys() == {"Squirt"}
    assert play(game, "STACK", "ham")["Plop"] > low
    assert play(game, "TAKE_OFF").keys() == {"TakeOff"}
    assert play(game, "BIN_STACK").keys() == {"Bin"}

    grill_a_sandwich(game)
    assert next_heard(game) == {"GrillReady"}
    assert play(game, "FLIP").keys() == {"Flip", "Golden"}
    assert next_heard(game) == {"GrillReady"}
    assert next_heard(game) == {"Burning"}
    assert next_heard(game) == {"Burnt"}
    assert play(game, "LIFT_TOAST").keys() == {"Spatula"}

    assert play(game, "FRY", "straight").keys() == {"Plunge"}
    assert next_heard(game) == {"FryerReady"}
    assert play(game, "LIFT_BASKET").keys() == {"Basket", "Golden"}
    assert play(game, "SEASON", "salt").keys() == {"Shaker"}

    grill_a_sandwich(game)
    assert play(game, "FLIP").keys() == {"Flip"}
    play(game, "LIFT_TOAST")
    assert play(game, "PICK", place=1).keys() == {"Pick"}
    assert play(game, "SLICE").keys() == {"Knife"}
    assert play(game, "PLATE").keys() == {"Plate"}
    assert play(game, "GARNISH", "olive").keys() == {"Garnish"}
    assert play(game, "ADD_SIDE").keys() == {"Side"}
    serving = play(game, "SERVE", order=game.events("ordered")[0]["order"], seconds=2.5)
    assert serving.keys() == {"Serve", "Till", REACTIONS[game.events("served")[0]["stars"] - 1]}

    for stars, reaction in enumerate(REACTIONS, 1):
        game.ask("toast_sound_event", "served", "stars", stars)
        assert heard(game, 2).keys() & set(REACTIONS) == {reaction}
    for part, signal, counts, player in CUES:
        game.ask("toast_sound_signal", part, signal, counts)
        assert player in heard(game, 0.6)


def test_the_loops_follow_the_cooking_and_the_camera_and_end_with_the_day(game):
    assert not loops(game)
    cook_both(game)
    sizzle, fryer = [], []
    for station in ["BUILD", "GRILL", "FRY", "FINISH"]:
        game.ask("toast_sound_visit", station)
        assert "Slide" in heard(game, 0.6)
        sizzle.append(game.ask("read", f"{SOUNDS}/Sizzle", "volume_linear"))
        fryer.append(game.ask("read", f"{SOUNDS}/Fryer", "volume_linear"))
    assert [volume / max(sizzle) for volume in sizzle] == pytest.approx([0.4, 1, 0.4, 0.2], abs=0.01)
    assert [volume / max(fryer) for volume in fryer] == pytest.approx([0.2, 0.4, 1, 0.4], abs=0.01)
    game.ask("toast_sound_visit", "FINISH")
    assert "Slide" not in heard(game)

    game.press("Escape")
    assert game.ask("sounding", SOUNDS) == []
    game.press("Escape")
    assert loops(game) == LOOPS
    play(game, "LIFT_BASKET")
    assert loops(game) == {"Sizzle"}
    play(game, "FLIP")
    play(game, "LIFT_TOAST")
    assert not loops(game)

    grill_a_sandwich(game)
    game.ask("toast_sound_close")
    assert "Closing" in heard(game, 1)
    assert not {"Music", *LOOPS} & set(game.ask("sounding", SOUNDS))
    assert "Music" in heard(game, 6)
    behind_the_cards = game.ask("read", f"{SOUNDS}/Music", "volume_linear")

    game.ask("start_toast_day", FREE_KITCHEN)
    game.wait(1)
    assert "Music" in game.ask("sounding", SOUNDS)
    assert 0 < behind_the_cards < game.ask("read", f"{SOUNDS}/Music", "volume_linear") / 2
    assert not loops(game)
    grill_a_sandwich(game)
    game.ask("toast_sound_signal", "Hud", "leave_pressed", [])
    game.wait(1)
    assert not loops(game)

    game.ask("start_toast_day", LATE_DAY)
    cook_both(game)
    game.press("Escape")
    game.ask("call_on", "Town", "show_title", [])
    game.wait(2)
    assert game.ask("sounding", "App") == []


def test_every_effect_names_an_event_of_the_rules():
    rules = "".join(file.read_text("utf-8") for file in (ROOT / "scripts/toast/rules").glob("*.py"))
    events = re.findall(r'^event = (".+")$', (ROOT / "scenes/toast/sounds.tscn").read_text("utf-8"), re.M)
    assert events
    assert [event for event in events if event not in rules] == []
