"""The animals and the work that they show, in the real engine."""

import math
from itertools import pairwise

from tests.cafe.test_shift import deliver, make_drink, table_of, take_order


def playing(game, who):
    return game.ask("read", f"{who}/Animations", "assigned_animation")


def holds(game, holder):
    return game.ask("read", holder, "held") is not None


def is_emitting(game, path):
    return game.ask("read", path, "emitting")


def test_the_cup_goes_from_the_machine_to_the_tray_to_the_customer(game):
    places = ("DripTray", "Player/Paws", "Crowd/Customer/Paws")
    game.wait_for("seated")
    game.wait(0.1)
    assert playing(game, "Crowd/Customer") == "call"
    take_order(game, 1)
    game.wait(0.1)
    assert playing(game, "Crowd/Customer") == "sit"

    game.click_node("Bar/CoffeeMachine", 0.3)
    game.wait_for("brew_started")
    game.wait(0.1)
    assert [holds(game, place) for place in places] == [True, False, False]
    assert playing(game, "Player") == "brew"
    assert game.is_shown("CoffeeMachine/Stream") and is_emitting(game, "CoffeeMachine/Steam")

    game.press("E")
    game.wait(1)
    assert [holds(game, place) for place in places] == [False, True, False]
    assert not game.is_shown("CoffeeMachine/Stream") and not is_emitting(game, "CoffeeMachine/Steam")
    x, _, z = game.position()
    cup_x, cup_y, cup_z = game.position("Player/Paws")
    assert math.dist((x, z), (cup_x, cup_z)) > 0.6 and cup_y > 0.5, "The head would hide the cup."

    deliver(game, 1)
    game.wait(0.35)
    table = table_of(game, 1)
    assert [holds(game, place) for place in places] == [False, False, True]
    assert playing(game, "Crowd/Customer") == "delighted"
    assert is_emitting(game, f"{table}/Coins") and is_emitting(game, f"{table}/Hearts")
    game.wait(1)
    assert not game.is_shown("Crowd/Customer/Figure") and is_emitting(game, "Crowd/Customer/Puff")
    assert game.is_shown(f"{table}/Dirt/Pin")

    game.press("E")
    assert playing(game, "Player") == "wipe" and is_emitting(game, f"{table}/Bubbles")
    game.wait(1.2)
    assert playing(game, "Player") == "idle" and not game.is_shown(f"{table}/Wiping")


def test_a_customer_kept_waiting_frets_and_storms_off_and_the_tray_empties(game):
    take_order(game, 1)
    make_drink(game, 1)
    game.wait(36)
    assert playing(game, "Crowd/Customer") == "impatient" and is_emitting(game, "Crowd/Customer/Temper")
    game.wait_for("left")
    game.wait(1)
    assert playing(game, "Crowd/Customer") == "storm_off"
    assert not holds(game, "Player/Paws")


def test_a_jump_ends_in_a_landing(game):
    game.ask("key", "Space", True, 0)
    seen = []
    for _ in range(60):
        game.ask("frames", 1)
        seen.append(playing(game, "Player"))
    assert seen[0] == "jump"
    assert list(dict.fromkeys(seen)) == ["jump", "land", "idle"]


def test_the_cat_gathers_speed_turns_and_stops_by_degrees(game):
    game.click_spot(3, 0, 3.2)
    places, headings = [], []
    for _ in range(90):
        game.ask("frames", 1)
        places.append(game.position())
        headings.append(game.ask("read", "Player/Look", "rotation:y"))
    speeds = [math.dist(*pair) * 60 for pair in pairwise(places)]
    turns = [abs(math.remainder(after - before, math.tau)) for before, after in pairwise(headings)]
    assert speeds[0] < 3 < max(speeds) and speeds[-1] == 0
    assert max(abs(after - before) for before, after in pairwise(speeds)) < 1.5
    assert max(turns) < 0.35 < sum(turns)


def test_someone_strolls_past_on_the_sidewalk(game):
    before = game.position("PasserBy")
    game.wait(2)
    assert math.dist(game.position("PasserBy"), before) > 2
    assert playing(game, "PasserBy") == "walk"


def test_no_effect_compiles_a_shader_in_mid_play(launch, display, tmp_path, monkeypatch):
    # Mesa writes a file here for each program that it links. An empty data folder is a cold shader cache.
    linked = tmp_path / "linked"
    linked.mkdir()
    monkeypatch.setenv("MESA_SHADER_CAPTURE_PATH", str(linked))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    game = launch("--mode", "cafe", "--size", "1280x720", display=display)

    def programs_after(seconds):
        game.wait(seconds)
        game.ask("canvas_draw_calls")
        return len(list(linked.iterdir()))

    programs_after(0)
    programs_after(0.02)
    take_order(game, 1)
    at_first = programs_after(0)
    game.click_node("Bar/CoffeeMachine", 0.3)
    counts = [programs_after(0.3)]
    game.wait_for("brew_started")
    counts.append(programs_after(0.5))
    game.press("E")
    deliver(game, 1)
    counts += [programs_after(0.4), programs_after(1)]
    game.press("E")
    counts.append(programs_after(0.3))
    assert at_first > 0
    assert counts == [at_first] * 5
