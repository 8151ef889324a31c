"""The kitchen shows the food where the rules have it, and as they have cooked it."""

import math

import pytest
from pytest import approx

from tools.launcher.places import ROOT

LATE_DAY = 30
EVERYTHING = {"grill": 2, "basket": 1}
TALL = "rye bulgogi onion blue mustard pickle shrimp mushroom cabbage rye"
FINISH = "ToastShop/Kitchen/Finish"


def open_kitchen(launch, **how):
    game = launch("--mode", "toast", "--level", "1", rate=10, **how)
    game.ask("furnish_kitchen", LATE_DAY, EVERYTHING)
    return game


@pytest.fixture
def game(launch):
    return open_kitchen(launch)


def make(game, act, food="", place=0, seconds=0.0, **more):
    assert game.ask("make_in_kitchen", act, food, place, more) is None
    game.wait(seconds)


def stack(game, foods):
    for food in foods.split():
        make(game, "STACK", food)


def toast(game, foods):
    stack(game, foods)
    for act in ("GRILL", "FLIP", "LIFT_TOAST"):
        make(game, act)


def fry(game, cut, seasoning):
    make(game, "FRY", cut, seconds=0.1)
    make(game, "LIFT_BASKET")
    make(game, "SEASON", seasoning)


def shown(game, scene):
    return [view for view in game.ask("kitchen_food") if view["scene"] == scene]


def distance_across(one, other):
    return math.hypot(one[0] - other[0], one[2] - other[2])


def test_every_ingredient_has_a_model_and_a_replacement_stacks_by_its_own_height(game):
    game.ask("replace_food_model", "ham", 0.5)
    thicknesses = game.ask("lay_out_pantry", 0)
    assert thicknesses.keys() == {path.stem for path in (ROOT / "assets/toast/ingredients").glob("*.tres")}
    assert min(thicknesses.values()) > 0.03

    board = game.ask("kitchen_place", "BOARD")
    stack(game, "white ham cheddar")
    game.wait(1)
    rise = game.ask("kitchen_place", "BOARD")[1] - board[1]
    assert rise == approx(thicknesses["white"] + 0.5 + thicknesses["cheddar"], abs=0.03)
    [mesh] = shown(game, "sandwich")[0]["meshes"]
    assert mesh["top"] == approx(rise, abs=0.03)
    assert mesh["surfaces"] == 2


def test_pieces_are_carried_land_where_they_are_dropped_and_are_binned(game):
    stack(game, "white")
    x, y, z = game.ask("kitchen_place", "BOARD")
    game.ask("carry_in_kitchen", "ham", x + 0.3, y + 1, z + 1)
    game.wait(0.2)
    assert shown(game, "piece")[0]["at"] == approx([x + 0.3, y + 1, z + 1])
    assert game.position("Kitchen/DropShadow") == approx([x + 0.3, y, z], abs=0.01)
    assert game.is_shown("Kitchen/DropShadow")
    game.ask("put_down_in_kitchen")
    game.wait(0.5)
    assert not shown(game, "piece")
    assert not game.is_shown("Kitchen/DropShadow")

    make(game, "STACK", "ham", seconds=0.5)
    [centred] = shown(game, "sandwich")[0]["meshes"]
    game.ask("carry_in_kitchen", "top", x, y + 1, z)
    game.wait(0.1)
    assert shown(game, "sandwich")[0]["meshes"][0]["top"] < centred["top"]
    make(game, "TAKE_OFF")
    make(game, "STACK", "ham", x=0.5)
    game.ask("put_down_in_kitchen")
    assert len(shown(game, "piece")) == 1
    game.wait(0.5)
    assert shown(game, "sandwich")[0]["meshes"][0]["right"] == approx(centred["right"] + 0.35, abs=0.01)

    game.ask("carry_in_kitchen", "stack", x + 1, y + 1, z)
    game.wait(0.2)
    assert shown(game, "sandwich")[0]["at"] == approx([x + 1, y + 1, z])
    game.ask("put_down_in_kitchen")
    game.wait(0.6)
    assert distance_across(shown(game, "sandwich")[0]["at"], [x, y, z]) < 0.01
    make(game, "BIN_STACK", seconds=0.3)
    assert distance_across(shown(game, "sandwich")[0]["at"], game.ask("kitchen_place", "BIN", 1)) < 1.4
    game.wait(0.5)
    assert game.ask("kitchen_food") == []


@pytest.mark.parametrize("is_motion_reduced", [False, True])
def test_a_sandwich_browns_flips_parts_and_leaves_on_its_plate(game, is_motion_reduced):
    game.ask("change_setting", "reduced_motion", is_motion_reduced)
    game.wait(6)
    make(game, "TAKE_ORDER")
    stack(game, "white cheddar white")
    make(game, "GRILL")
    game.ask("cook_in_kitchen", 0.5)
    make(game, "FLIP", seconds=1)
    [sandwich] = shown(game, "sandwich")
    assert distance_across(sandwich["at"], game.ask("kitchen_place", "GRILL")) < 0.01
    assert sandwich["meshes"][0]["up"] == approx(-1)
    assert sandwich["meshes"][0]["doneness"] == approx([0.5, 0.05], abs=0.02)

    make(game, "LIFT_TOAST", seconds=1)
    assert game.is_shown(f"{FINISH}/Guide")
    make(game, "SLICE", angle=45.0, seconds=1)
    assert not game.is_shown(f"{FINISH}/Guide")
    one, other = (half["at"] for half in shown(game, "sandwich")[0]["meshes"])
    assert one[0] - other[0] == approx(other[2] - one[2], abs=0.001)
    assert distance_across(one, other) > 0.2

    fry(game, "waffle", "herbs")
    for act, food in (("PLATE", ""), ("GARNISH", "olive"), ("GARNISH", "cherry"), ("ADD_SIDE", "")):
        make(game, act, food, seconds=0.1)
    game.wait(1.5)
    plate = game.ask("kitchen_place", "PLATE")
    on_plate = game.ask("kitchen_food")
    assert sorted(view["scene"] for view in on_plate) == ["fries", "piece", "sandwich"]
    assert all(distance_across(view["at"], plate) < 1.1 for view in on_plate)
    assert len(game.ask("show_plate_alone")["meshes"]) == 4

    game.ask("carry_in_kitchen", "plate", plate[0] - 3, 2, plate[2])
    game.wait(0.2)
    assert all(distance_across(view["at"], plate) > 2 for view in game.ask("kitchen_food"))
    make(game, "SERVE", order=1)
    game.ask("put_down_in_kitchen")
    assert [view["scene"] for view in game.ask("kitchen_food")] == ["dish"]
    game.wait(1)
    assert game.ask("kitchen_food") == []
    assert game.position(f"{FINISH}/Dish") == approx(game.position(f"{FINISH}/Plate"))


def test_the_fullest_stations_stay_within_their_budget(launch, display):
    game = open_kitchen(launch, display=display)
    for _ in range(6):
        toast(game, TALL)
        if game.ask("make_in_kitchen", "SLICE") is None and game.ask("make_in_kitchen", "PLATE") is None:
            make(game, "GARNISH", "olive")
            fry(game, "curly", "salt")
            make(game, "ADD_SIDE")
    for _ in range(3):
        fry(game, "curly", "chilli")
    for _ in range(4):
        stack(game, TALL)
        make(game, "GRILL")
    for station in ("GRILL", "FINISH"):
        game.ask("slide_kitchen_to", station)
        game.wait(1.5)
        draw_calls, triangles = game.ask("kitchen_cost")
        assert 10 < draw_calls <= 55
        assert triangles <= 60_000
