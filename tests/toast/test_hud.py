"""The toast shop's HUD: what it works out from a day, and what a player then sees and presses."""

import csv

import pytest

from scripts.toast.overlay.attention import Need, action_at, need_at, ticket_for
from scripts.toast.overlay.checklist import Tick, checklist_of, stage_of
from scripts.toast.overlay.lesson import Lesson
from scripts.toast.rules.advice import next_move
from scripts.toast.rules.day import Day
from scripts.toast.rules.menu import Food, Guest, Recipe, Shelf, Slicing
from scripts.toast.rules.moves import Act, Move, Refusal, Station
from scripts.toast.rules.orders import Order
from scripts.toast.rules.terms import Crowd, Terms
from tools.launcher.places import ROOT

MOST_DRAW_CALLS = 35
PANTRY = {
    "white": Shelf.BREAD,
    "cheddar": Shelf.CHEESE,
    "ham": Shelf.FILLING,
    "egg": Shelf.FILLING,
    "straight": Shelf.CUT,
    "salt": Shelf.SEASONING,
    "olive": Shelf.GARNISH,
    "cherry": Shelf.GARNISH,
}
HAM = Recipe("white", ["cheddar", "ham"], Slicing.HALVES, "olive")
EGG_AND_FRIES = Recipe("white", ["egg"], Slicing.TRIANGLES, "olive", "straight", "salt")
BLANK, NEXT, RIGHT, WRONG = Tick


def new_day(is_lesson=False, fries_share=0.0):
    foods = [Food(name, shelf) for name, shelf in PANTRY.items()]
    crowd = Crowd(customers=2, fries_share=fries_share)
    return Day(Terms(foods, [], [Guest("bori"), Guest("dubu")], crowd, is_lesson=is_lesson), 1)


def day_with(*recipes):
    day = new_day()
    day.counter.tickets = [Order(index + 1, Guest("bori"), each) for index, each in enumerate(recipes)]
    return day


def play(day, act, *foods):
    for food in foods or [""]:
        assert day.play(Move(act, food)) is None


def grill(day, recipe):
    play(day, Act.STACK, *recipe.stack)
    play(day, Act.GRILL)


def rack(day, recipe):
    grill(day, recipe)
    play(day, Act.FLIP)
    play(day, Act.LIFT_TOAST)


def english():
    with (ROOT / "locale/toast_hud.csv").open(encoding="utf-8-sig") as table:
        return {row["keys"]: row["en"] for row in csv.DictReader(table)}


def lines_of(day, lesson):
    """All that the coach says to someone who plays the whole day as advised."""
    station, lines = Station.ORDER, []
    while not day.is_over:
        cue = lesson.cue(station)
        line, move = cue.line, cue.move or next_move(day)
        if line and [line] != lines[-1:]:
            lines.append(line)
        if move is None:
            day.advance(0.5)
        elif move.station is not station:
            station = move.station
        else:
            day.play(move)
        for event in day.take_events():
            lesson.hear(event)
    return lines


def test_the_stack_is_ticked_piece_by_piece():
    day = day_with(HAM)
    (order,) = day.counter.tickets
    assert checklist_of(day, order).stack == [NEXT, BLANK, BLANK, BLANK]
    play(day, Act.STACK, "white", "egg")
    assert checklist_of(day, order).stack == [RIGHT, WRONG, BLANK, BLANK]
    play(day, Act.TAKE_OFF)
    play(day, Act.STACK, "cheddar")
    assert checklist_of(day, order).stack == [RIGHT, RIGHT, NEXT, BLANK]


def test_the_ticks_follow_a_sandwich_to_its_plate():
    day = day_with(HAM, EGG_AND_FRIES)
    ham, egg = day.counter.tickets
    rack(day, EGG_AND_FRIES)
    assert [stage_of(day, ham), stage_of(day, egg)] == [Station.BUILD, Station.FINISH]
    play(day, Act.FRY, "straight")
    assert checklist_of(day, egg).extras == [BLANK, BLANK, RIGHT, BLANK]
    play(day, Act.LIFT_BASKET)
    play(day, Act.SEASON, "salt")
    day.play(Move(Act.SLICE, angle=45.0))
    play(day, Act.PLATE)
    play(day, Act.GARNISH, "cherry")
    assert checklist_of(day, egg).extras == [RIGHT, WRONG, BLANK, BLANK]
    play(day, Act.ADD_SIDE)
    assert checklist_of(day, egg).extras == [RIGHT, WRONG, RIGHT, RIGHT]
    assert checklist_of(day, ham).extras == [BLANK, BLANK]


def test_each_station_opens_the_ticket_that_suits_it():
    day = day_with(HAM, HAM, EGG_AND_FRIES)
    assert ticket_for(day, Station.BUILD, 2) == 2
    assert ticket_for(day, Station.FRY, 1) == 3
    rack(day, HAM)
    assert ticket_for(day, Station.BUILD, 1) == 2
    assert ticket_for(day, Station.FINISH, 3) == 1
    assert ticket_for(day, Station.FINISH, 2) == 2
    play(day, Act.STACK, "white", "egg")
    assert ticket_for(day, Station.BUILD, 2) == 3
    assert ticket_for(day_with(), Station.FINISH, 2) == 0


def test_a_station_needs_the_player_more_as_its_food_darkens():
    day = day_with(EGG_AND_FRIES)
    assert [need_at(day, each) for each in Station] == [0, Need.WAITING, 0, Need.WAITING, 0]
    grill(day, EGG_AND_FRIES)
    play(day, Act.FRY, "straight")
    assert not any(need_at(day, each) for each in Station)
    for seconds, need in [(12.0, Need.READY), (5.0, Need.BURNING)]:
        day.advance(seconds)
        assert need_at(day, Station.GRILL) is need_at(day, Station.FRY) is need
    play(day, Act.LIFT_BASKET)
    assert need_at(day, Station.FRY) is Need.WAITING


def test_the_action_at_finish_plates_and_then_serves_the_open_ticket():
    day = day_with(HAM, HAM)
    assert action_at(day, Station.FINISH, 2) is None
    rack(day, HAM)
    assert action_at(day, Station.FINISH, 2) == Move(Act.PLATE)
    play(day, Act.SLICE)
    play(day, Act.PLATE)
    assert action_at(day, Station.FINISH, 2) == Move(Act.SERVE, order=2)


def test_the_coach_guides_the_first_order_only():
    day = new_day(is_lesson=True)
    cut = day.counter.coming[0].recipe.slicing.name
    lines = lines_of(day, Lesson(day, False))
    building = ["WELCOME", "TAKE_ORDER", "GO_BUILD", "BREAD", "STACK", "LID", "GRILL"]
    grilling = ["GO_GRILL", "WAIT_TOAST", "FLIP", "WAIT_TOAST", "LIFT_TOAST"]
    assert lines == [*building, *grilling, "GO_FINISH", cut, "PLATE", "GARNISH", "SERVE"]
    assert {f"TOAST_COACH_{line}" for line in lines} <= english().keys()


def test_the_coach_guides_the_first_fries_once():
    day = new_day(fries_share=1.0)
    lines = lines_of(day, Lesson(day, True))
    assert [lines.count(line) for line in ["FRY", "LIFT_BASKET", "SEASON", "ADD_SIDE"]] == [1, 1, 1, 1]
    assert "BREAD" not in lines
    assert {f"TOAST_COACH_{line}" for line in lines} <= english().keys()


@pytest.mark.parametrize("refusal", Refusal)
def test_every_refusal_has_words(refusal):
    assert english()[f"TOAST_REFUSAL_{refusal.name}"]


def go_to(game, station):
    game.click_control(f"Hud/{station}Tab")
    game.wait(0.7)


def advise(game, *acts):
    assert [game.ask("take_toast_advice") for _ in acts] == list(acts)
    game.wait(0.4)


def test_the_first_order_is_served_by_the_huds_buttons(launch):
    game = launch("--mode", "toast", "--level", "1", "--lang", "en", rate=20)
    game.wait(3)
    assert game.text("Hud/Coach") == "Press the customer to take the order."
    game.click_control("Hud/Bubble")
    stack = game.wait_for("ordered")["stack"].split()
    assert game.ask("read", "Hud/OpenTicket/Stack", "foods") == stack
    assert game.is_shown("Hud/BuildTab/Badge")

    go_to(game, "Build")
    advise(game, "STACK")
    game.click_control("Hud/Action")
    game.wait_for_toast("Top it with bread first.")
    advise(game, *["STACK"] * (len(stack) - 1))
    game.click_control("Hud/Action")
    game.wait_for("grill_started")
    assert not game.is_shown("Hud/GrillTab/Badge")
    game.ask("skip_toast_time", 14)
    assert game.is_shown("Hud/GrillTab/Badge")

    go_to(game, "Grill")
    needle, green = (game.ask("centre_of", f"Hud/Gauge1/First/{part}") for part in ["Needle", "Green"])
    assert needle[0] == pytest.approx(green[0], abs=2)
    game.click_control("Hud/Gauge1/Button")
    game.click_control("Hud/Gauge1/Button")
    assert game.wait_for("flipped")["colour"] == "golden"
    assert not game.events("grilled"), "a double tap must not lift a raw side"
    game.ask("skip_toast_time", 14)
    game.wait(0.4)
    game.click_control("Hud/Gauge1/Button")

    go_to(game, "Finish")
    advise(game, "SLICE")
    game.click_control("Hud/Action")
    advise(game, "GARNISH")
    game.click_control("Hud/Action")
    served = game.wait_for("served")
    game.wait(1.5)
    tip, speed = served["tip"] - served["speed_tip"], served["speed_tip"]
    parts = ["Build", "100", "Grill", "100", "Finish", "100"]
    assert game.texts("Hud/Verdict") == ["100%", *parts, f"+₩{tip:,}", "Fast", f"+₩{speed:,}"]
    assert game.ask("read", "Hud/Verdict", "stars_lit") == served["stars"]
    assert game.texts("Hud/Takings") == ["Day 1", "1/2", f"₩{served['tip']:,}"]
    assert not game.is_shown("Hud/Coach")
    game.wait(5)
    assert not game.is_shown("Hud/Verdict")

    game.ask("open_toast_day", 0)
    game.wait(0.2)
    assert game.texts("Hud/Takings") == ["Free kitchen"]
    game.click_control("Hud/Leave")
    assert not game.is_shown("Hud/Leave")


def test_a_full_rail_is_found_by_its_points_and_drawn_in_few_calls(launch, display):
    game = launch("--mode", "toast", "--level", "15", "--size", "1280x720", display=display, rate=10)
    game.ask("open_toast_day", 15)
    game.ask("crowd_toast_shop")
    game.wait(0.5)
    for order in range(1, 5):
        assert game.ask("toast_ticket_at", *game.ask("point_of_toast_ticket", order)) == order
    assert game.ask("toast_ticket_at", 640, 400) == 0
    game.click(game.ask("point_of_toast_ticket", 3))
    assert game.ask("read", "ToastShop/Hud", "selected") == 3
    go_to(game, "Build")
    assert game.ask("read", "ToastShop/Hud", "selected") == 1, "the others are on the grill"
    game.click_control("Hud/Action")
    go_to(game, "Grill")
    game.ask("judge_toast_plate")
    assert all(game.is_shown(f"Hud/{part}") for part in ["Gauge3", "Verdict", "Toasts/Card"])
    calls = game.ask("canvas_draw_calls")
    print(f"{calls} canvas draw calls with four tickets, three gauges, a verdict and a toast")
    assert calls <= MOST_DRAW_CALLS
