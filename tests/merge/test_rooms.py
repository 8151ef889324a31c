"""The three restaurants: what each piece looks like, who sits there, and what an artist is warned of."""

import math
from itertools import combinations

import pytest

from tests.merge.board_player import open_game

LEAST_RENOVATIONS = 8
ELBOW_ROOM = 0.75
"""Metres between two guests."""


@pytest.fixture(scope="module")
def game(engine, built_project, tmp_path_factory):
    game = open_game(engine, built_project, tmp_path_factory.mktemp("rooms"))
    game.wait(0.5)
    yield game
    assert game.close() == ""


def after(game, act, renovation, choice=0, seconds=0.6):
    assert game.ask("renovate", act, renovation, choice) is None
    game.wait(seconds)
    return game.ask("room_state")


@pytest.mark.parametrize(("chapter", "name"), [(1, "Alley"), (2, "Harbour"), (3, "Glasshouse")])
def test_every_renovation_style_and_layout_changes_the_room_and_the_guests_come_back(game, chapter, name):
    renovations = game.ask("restaurants")[chapter - 1]["renovations"]
    game.ask("enter_restaurant", chapter)
    states = [game.ask("room_state")]
    assert (states[0]["rooms"], states[0]["guests"]) == ([name], [])
    assert len(renovations) >= LEAST_RENOVATIONS
    assert {styles for _, styles, _ in renovations} == {1, 3}
    assert any(layouts == 3 for _, _, layouts in renovations)

    for renovation, styles, layouts in renovations:
        states.append(after(game, "FIX", renovation, seconds=1.7))
        states += [after(game, "RESTYLE", renovation, style) for style in range(1, styles)]
        states += [after(game, "ARRANGE", renovation, layout) for layout in range(1, layouts)]

    assert len({state["fingerprint"] for state in states}) == len(states)
    assert not any(state["is_moving"] for state in states)
    counts = [len(state["guests"]) for state in states]
    assert counts == sorted(counts) and counts[-1] == 6
    for state in states:
        assert all(guest["place"] in state["seats"] for guest in state["guests"] if guest["is_seated"])
        assert all(math.dist(*pair) > ELBOW_ROOM for pair in combinations(state["seats"], 2))
    game.wait(2)
    assert {guest["animation"] for guest in game.ask("room_state")["guests"]} == {"guest/eat"}


def test_a_fix_sweeps_with_sparkles_unless_motion_is_reduced_and_ends_alike(game):
    ends = []
    for is_reduced in (False, True):
        game.ask("change_setting", "reduced_motion", is_reduced)
        game.ask("enter_restaurant", 1)
        during = after(game, "FIX", "alley_floor", seconds=0.2)
        assert (during["is_moving"], during["sparkles"]) == (not is_reduced, not is_reduced)
        game.wait(1.5)
        ends.append(game.ask("room_state"))
        assert (ends[-1]["transformations"], ends[-1]["host"]) == (during["transformations"] + 1, "cheer")
        game.wait(2)
    game.ask("change_setting", "reduced_motion", False)
    assert ends[0]["fingerprint"] == ends[1]["fingerprint"]


@pytest.mark.parametrize(
    ("edit", "path", "words"),
    [
        ("delete", "Host", "a Marker3D named Host"),
        ("delete", "Callers", "a Node3D named Callers"),
        ("delete", "Stove", "a piece whose Renovation is alley_stove"),
        ("delete", "Stove/Style3", "a Node3D named Style3"),
        ("delete", "Tables/Layout2", "a Node3D named Layout2"),
        ("delete", "Tables/Style1/SeatLeft/Plate", "a Marker3D named Plate"),
        ("duplicate", "Stove", "Another piece has the same Renovation"),
        ("duplicate", "Floor/Style1", "Style2 is none of its looks"),
    ],
)
def test_an_artists_slip_is_named(game, edit, path, words):
    (mistake,) = game.ask("room_mistakes_after", edit, path)
    assert words in mistake
