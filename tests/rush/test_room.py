"""The diner's room shows what the rules hold, every upgrade and weather, and fits any window."""

from collections import Counter

import pytest

from scripts.common.screen_shape import Edges
from scripts.rush.scenery.framing import Cover, Landmark, frame_for

LAST_LEVEL_OF_EACH_FLOOR = [5, 8, 14]
RANKS = {"tables": 2, "flowers": 2, "pictures": 2, "blinds": 1, "cook": 2, "drinks": 1}
WINDOWS = [(1280, 720), (1680, 720), (1024, 768), (800, 450), (540, 1200)]
LAWN, NEAR, FAR = 80, 1, 140
HURRY = 32
"""How much faster the bot plays without a display."""
COMINGS_AND_GOINGS = {"chair_red", "star", "reserved", "menu", "ticket", "meal", "dishes", "cash"}
DIAMOND = [Landmark(-8, 0), Landmark(8, 0), Landmark(0, -4), Landmark(0, 4)]


def stars_at(table):
    sitting = [] if table["stage"] == "WALKING" else table["taken"]
    return sum(run for chair, run in enumerate(table["runs"]) if chair not in sitting)


def models_for(state):
    tables = state["tables"]

    def guests(stage):
        return sum(len(table["taken"]) for table in tables if table["stage"] == stage)

    wanted = Counter(f"chair_{colour}".rstrip("_") for table in tables for colour in table["colours"])
    wanted.update(
        table=len(tables),
        star=sum(stars_at(table) for table in tables),
        reserved=guests("WALKING"),
        menu=guests("READING"),
        meal=guests("EATING") + state["hatch"],
        dishes=sum(table["loads"] for table in tables),
        cash=sum(table["loads"] > 0 for table in tables),
    )
    return +wanted


def test_chairs_tables_hatch_and_wheel_follow_the_rules_through_a_shift(launch):
    game = launch("--mode", "rush", "--level", "3", "--autoplay", rate=HURRY * 20)
    seen, turns = set(), set()
    while not seen >= COMINGS_AND_GOINGS or len(turns) < 4:
        assert not game.events("ended"), f"never drawn: {COMINGS_AND_GOINGS - seen}; the wheel: {turns}"
        # A command is answered between the rules' step and the drawing, so the picture is a frame behind.
        state = game.ask("diner_state")
        game.ask("frames", 2)
        if game.ask("diner_state") != state:
            continue
        drawn = Counter(game.ask("instanced"))
        seen |= set(+drawn)
        turn = game.ask("read", "Wheel/Drum", "rotation")[1]
        turns.add(round(turn, 1))
        # Tickets ride round the wheel for a moment after they are sent.
        tickets = drawn.pop("ticket")
        assert tickets == state["wheel"] or round(turn, 3) not in (0, 12.566)
        assert +drawn == models_for(state)


def test_every_rank_and_weather_shows(launch):
    game = launch("--mode", "rush", "--level", "1")

    def models(level, **ranks):
        game.ask("show_diner", level, ranks)
        return Counter(game.ask("models_in_diner"))

    for level in LAST_LEVEL_OF_EACH_FLOOR:
        bare = models(level)
        for upgrade, ranks in RANKS.items():
            steps = [bare] + [models(level, **{upgrade: rank + 1}) for rank in range(ranks)]
            assert all(steps[rank + 1] - steps[rank] for rank in range(ranks)), (level, upgrade)
    assert [name for name in models(5, cook=1) if name.startswith("stove")] == ["stove_double"]
    assert set(models(9) - models(8)) == {"rainy_pane", "puddle"}
    assert set(models(10) - models(8)) == {"sunset_pane", "sunbeam"}
    assert "sunbeam" not in models(10, blinds=1)
    assert set(models(13) - models(12)) == {"jukebox"}
    assert set(models(15) - models(14)) == {"night_pane", "bunting", "balloons"}


def test_each_floor_fills_any_window_with_ground_to_its_corners(launch):
    game = launch("--mode", "rush", "--level", "1")
    for level in LAST_LEVEL_OF_EACH_FLOOR:
        game.ask("show_diner", level, RANKS)
        for window in WINDOWS:
            width, height = game.ask("resize", *window)
            across, down = zip(*game.ask("landmarks_on_screen"), strict=True)
            assert 0 < min(across) < max(across) < width and 0 < min(down) < max(down) < height
            assert max((max(across) - min(across)) / width, (max(down) - min(down)) / height) > 0.78
            for x, z, distance in game.ask("ground_at_corners"):
                assert abs(x) < LAWN and abs(z) < LAWN and NEAR < distance < FAR


def test_a_cover_costs_nothing_where_the_picture_is_empty():
    corners = [Cover(0, 200, 80, True), Cover(600, 800, 80, True)]
    frame = frame_for(DIAMOND, 800, 400, Edges(), corners)
    assert (frame.scale, frame.x, frame.y) == (50, 400, 200)


def test_the_picture_shrinks_just_enough_to_clear_a_cover_and_a_notch():
    frame = frame_for(DIAMOND, 800, 400, Edges(left=40), [Cover(300, 500, 80, False)])
    assert frame.scale == pytest.approx(40, rel=0.01)
    assert frame.y - 4 * frame.scale >= 0 and frame.y + 4 * frame.scale <= 320
    assert frame.x == pytest.approx(420)


def test_a_window_that_the_covers_fill_still_shows_the_picture():
    assert frame_for(DIAMOND, 800, 400, Edges(), [Cover(0, 800, 500, True)]).scale == 50
