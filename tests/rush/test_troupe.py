"""The diner's waitress, cook and guests: their models, and their life in the real engine."""

import math
import re

import pytest

from scripts.rush.cast.formation import FILE_GAP, waits
from tests.assets.test_animals import ROOT, contents_of
from tests.rush.player import Player
from tools.assets.kit.palette import COLUMNS, ROWS, SWATCHES

MODELS = sorted((ROOT / "assets/models/characters/diner").glob("*.glb"))
BADGES = {"red": "circle", "blue": "square", "yellow": "triangle"}
RATE = 30
FASTEST = 14
"""Metres a second: more than any run or leap, and far less than a jump across the room in one frame."""


def guests(game, party):
    return game.ask("troupe_parties").get(str(party), [])


def animations(game, party):
    return {guest["animation"] for guest in guests(game, party)}


def gap(party, place):
    """From the middle of a party, along the floor."""
    x, _, z = (sum(guest["place"][axis] for guest in party) / len(party) for axis in range(3))
    return math.dist((x, z), (place[0], place[2]))


def watch(game, seconds):
    seen = game.ask("troupe_watch", seconds * RATE)
    assert seen["in_furniture"] == 0
    return seen


def assert_seated(game, seating):
    chairs = game.ask("troupe_chairs", seating["table"])
    for index, guest in enumerate(guests(game, seating["party"])):
        assert gap([guest], chairs[(seating["chair"] + index) % len(chairs)]) < 0.01
        assert guest["place"][1] > 0.2


@pytest.mark.parametrize("model", MODELS, ids=lambda model: model.stem)
def test_a_model_is_one_surface_with_every_bone_that_is_animated(model):
    own = model.stem if model.stem in ("waitress", "cook") else "guest"
    libraries = "".join((ROOT / f"assets/animations/{name}.tres").read_text() for name in ("animal", own))
    contents = contents_of(model)
    bones = {contents["nodes"][joint]["name"] for joint in contents["skins"][0]["joints"]}
    assert set(re.findall(r"Skeleton3D:(\w+)", libraries)) <= bones
    assert [len(mesh["primitives"]) for mesh in contents["meshes"]] == [1]


@pytest.mark.parametrize("colour", BADGES)
def test_an_outfit_points_at_its_swatch(colour):
    shader = (ROOT / "assets/materials/outfit.gdshader").read_text()
    grid, painted = (tuple(map(float, pair)) for pair in re.findall(r"= vec2\((.+), (.+)\);", shader))
    shift = re.search(r"shift = (.+)", (ROOT / f"assets/materials/outfit_{colour}.tres").read_text())
    assert grid == (COLUMNS, ROWS)
    assert painted == SWATCHES["guest_red"][:2]
    assert (painted[0] + float(shift[1] if shift else 0), painted[1]) == SWATCHES[f"guest_{colour}"][:2]


def test_guests_fall_into_file_and_nobody_waits_for_nothing():
    assert waits([2.0, 0.0, 0.25, 2.0], 2.0) == [0.0, 0.0, (FILE_GAP - 0.25) / 2, FILE_GAP / 2]


def test_guests_queue_dangle_sit_and_storm_off(launch):
    game = launch("--mode", "rush", "--level", "7", rate=RATE)
    player = Player(game)
    ready = game.ask("troupe_size")
    arrival = player.wait_for("arrived")
    colours = arrival["colours"].split()
    assert ready >= len(colours), "They are made before they arrive."
    assert gap(guests(game, 1), game.ask("troupe_marker", "%Door")) < 1.5
    assert [guest["outfit"] for guest in guests(game, 1)] == [f"outfit_{each}.tres" for each in colours]
    assert [guest["badges"] for guest in guests(game, 1)] == [[BADGES[each]] for each in colours]

    player.party(2)
    game.wait(1)
    head = game.ask("troupe_marker", "%Queue/Place1")
    assert gap(guests(game, 1), head) < 0.15
    assert gap(guests(game, 2), game.ask("troupe_marker", "%Queue/Place2")) < 0.15

    nowhere = player.point("bin")
    player.hold("party 1", nowhere)
    game.wait(0.4)
    assert animations(game, 1) == {"guest/dangle"} and gap(guests(game, 1), head) > 2
    player.lift(nowhere)
    game.wait(1)
    assert animations(game, 1) == {"idle"} and gap(guests(game, 1), head) < 0.15

    first, second = [name for name, chairs in player.view("chairs").items() if chairs == 4][:2]
    player.hold("party 1", player.chair(first, 2))
    game.wait(0.4)
    player.lift(player.chair(first, 2))
    assert watch(game, 0.6)["longest_step"] < FASTEST / RATE
    assert_seated(game, player.wait_for("seated"))
    game.wait(0.5)
    assert gap(guests(game, 2), head) < 0.15

    player.tap("party 2")
    player.tap_at(player.chair(second))
    seen = watch(game, 4)
    assert "walk" in seen["animations"] and seen["longest_step"] < FASTEST / RATE
    assert_seated(game, player.wait_for("seated", 2))

    player.wait_for("called")
    player.party(3)
    assert animations(game, 1) == {"guest/hail"}
    for party, cross in ((1, "guest/clamour"), (3, "guest/fidget")):
        game.ask("troupe_drain", party, 0.9)
        game.wait(1)
        assert animations(game, party) == {cross}
        game.ask("troupe_drain", party, 0.001)
    seen = watch(game, 6)
    assert "storm_off" in seen["animations"] and seen["longest_step"] < FASTEST / RATE
    assert guests(game, 1) == guests(game, 3) == []

    player.start(7)
    assert game.ask("troupe_parties") == {} and game.ask("troupe_shoes") == []
    kind = "res://assets/rush/guests/elder.tres"
    for looks in ([], ["res://scenes/characters/shiba_dog.tscn"]):
        assert game.ask("troupe_mistakes_with", kind, looks) == [
            f"{kind}: Looks needs a guest from scenes/characters/diner/ in every slot."
        ]


def test_the_staff_act_out_every_job(launch):
    game = launch("--mode", "rush", "--level", "14", rate=RATE)
    game.ask("troupe_hand_to_bot")
    assert game.ask("troupe_shoes") == ["winged_l"]
    seen = watch(game, 60)
    staff = ["scribble", "send", "serve", "bin"]
    expected = [*(f"waitress/{job}" for job in staff), "wipe", "cook/fry", "cook/ring"]
    assert {*expected, "guest/read", "guest/eat", "guest/rejoice"} <= set(seen["animations"])
    assert seen["off_her_place"] < 0.001 and seen["steps"] > 20
    assert (seen["wrong_loads"], seen["most_loads"]) == (0, 2)

    game.ask("troupe_close")
    game.wait(0.5)
    outcome = game.events("ended")[0]["outcome"]
    gesture = game.ask("read", "Troupe/Waitress/Animations", "assigned_animation")
    assert gesture == {"won": "cheer", "lost": "shrug"}[outcome]
