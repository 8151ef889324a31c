"""The HUD, the signpost and the cards, in the real engine."""

import pytest

from tests.cafe.test_shift import make_drink, serve, take_order

MOST_DRAW_CALLS = 35


def overlap(a, b):
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def busiest_moment(game):
    """Three customers, one of them with an order, and a long toast."""
    game.wait_for("seated", customer=3, within=40)
    take_order(game, 1)
    game.press("E")
    game.wait(0.5)


def test_the_clock_warns_and_the_end_card_counts_up(game):
    sold = serve(game, 1)["price"]
    game.wait(149 - game.events()[-1]["t"])
    assert game.ask("read", "Hud/Clock", "theme_type_variation") == "Chip"
    game.wait_for_toast("마감까지 30초 남았어요!")
    assert game.text("TimeLeft") == "0:30"
    assert game.ask("read", "Hud/Clock", "theme_type_variation") == "AlarmChip"

    game.wait(29)
    game.wait_for("ended")
    figures = []
    for _ in range(35):
        figures.append(int(game.text("EndCard/Sales").strip("₩").replace(",", "")))
        game.wait(0.1)
    assert figures == sorted(figures) and (figures[0], figures[-1]) == (0, sold) and len(set(figures)) > 3

    game.click_control("Restart")
    assert game.ask("read", "Hud/Clock", "theme_type_variation") == "Chip"


@pytest.mark.parametrize("size", ["1280x720", "360x640"])
def test_tapping_nothing_but_the_signpost_serves_a_customer(launch, size):
    game = launch("--mode", "cafe", "--size", size)
    assert not game.is_shown("Signpost")
    game.wait_for("seated")
    for step in ("ordered", "brew_started", "brew_done", "delivered"):
        game.click_control("Signpost")
        game.wait_for(step, within=6)
        game.wait(0.3)
    assert "1 / 6" in game.texts("Hud")


def test_the_bubble_shows_the_drink_and_a_ring_that_runs_down(game):
    take_order(game, 1)
    drink = game.events("arrived")[0]["drink"]
    assert game.ask("read", "SpeechBubble/Picture", "texture:resource_path").endswith(f"/{drink}.tres")
    game.wait(25)
    assert game.ask("read", "SpeechBubble/Patience", "value") == pytest.approx(0.5, abs=0.02)
    assert not game.is_shown("SpeechBubble/Alarm")
    game.wait(11)
    assert game.is_shown("SpeechBubble/Alarm")


@pytest.mark.parametrize("size", ["1280x720", "640x360", "360x640"])
def test_no_toast_covers_the_cat_a_seated_customer_or_a_bubble(launch, size):
    game = launch("--mode", "cafe", "--size", size, "--lang", "en")
    game.wait_for("seated")
    looks = 0
    for _ in range(70):
        if game.is_shown("Signpost"):
            game.click_control("Signpost")
        game.wait(0.25)
        for toast in game.ask("boxes", "Toasts", "Card"):
            looks += 1
            action = game.ask("boxes", "Crowd", "Card")
            for path in ("Player", "Table1/Seat", "Table2/Seat", "Table3/Seat"):
                x, y, z = game.position(path)
                left, top = game.ask("on_screen", x - 0.5, y + 1.4, z)
                action.append([left, top, *game.ask("on_screen", x + 0.5, y, z)])
            assert [box for box in action if overlap(box, toast)] == []
    assert looks > 30 and len(game.events("delivered")) >= 2


def test_the_busiest_hud_stays_within_its_draw_calls(launch, display):
    game = launch("--mode", "cafe", "--size", "1280x720", display=display)
    # A shop's first two drawn frames also rehearse its shaders.
    for _ in range(2):
        game.ask("canvas_draw_calls")
        game.wait(0.1)
    busiest_moment(game)
    make_drink(game, 1)
    game.wait(35)
    calls = game.ask("canvas_draw_calls")
    game.press("E")
    calls = max(calls, game.ask("canvas_draw_calls"))
    print(f"{calls} draw calls")
    assert game.is_shown("Toasts/Card") and 10 < calls <= MOST_DRAW_CALLS
