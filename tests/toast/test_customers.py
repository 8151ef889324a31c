"""The toast shop's customers keep up with the rules, and out of each other's way."""

import pytest

LATE_DAY = 15
REACTIONS = ["sulk", "ponder", "nod", "savour", "cheer"]
FEELINGS = ["SAD", "UNSURE", "CONTENT", "HAPPY", "THRILLED"]
CROSSING_SECONDS = 8


@pytest.fixture
def game(launch):
    return launch("--mode", "toast", "--level", "1", rate=20)


def on_show(game):
    return {int(number): seen for number, seen in game.ask("customers_on_show").items()}


def stands_at(game, order, marker):
    return on_show(game)[order]["feet"] == pytest.approx(game.position(f"Kitchen/{marker}"), abs=0.01)


def waiting_places(game):
    return [game.position(f"Finish/Waiting/Place{number}") for number in ["", 2, 3, 4]]


def is_waiting(game, order):
    return any(
        on_show(game)[order]["feet"] == pytest.approx(place, abs=0.01) for place in waiting_places(game)
    )


def take_order(game, order):
    """At the first moment that the rules allow, by which they must be at the counter."""
    game.wait_for("called", order=order)
    game.wait(0.05)
    assert stands_at(game, order, "Order/Queue/Place")
    assert game.ask("take_customers_order") is None


def test_they_queue_wait_react_and_leave(game):
    guests = ["bori", "dubu", "kongi", "hodu", "maru", "mayor"]
    game.ask("open_to_customers", LATE_DAY, 1.2, guests)
    assert on_show(game) == {}
    game.wait_for("arrived", order=1)
    game.wait(0.8)
    assert on_show(game)[1]["animation"] == "walk"
    assert not game.ask("is_on_asking_customer", *on_show(game)[1]["point"])

    game.wait(4)
    queue = on_show(game)
    assert [each["guest"] for each in queue.values()] == guests[:3]
    assert [each["animation"] for each in queue.values()] == ["ask", "idle", "idle"]
    assert [game.ask("is_on_asking_customer", *each["point"]) for each in queue.values()] == [
        True,
        False,
        False,
    ]
    assert stands_at(game, 2, "Order/Queue/Place2") and stands_at(game, 3, "Order/Queue/Place3")

    for order in [1, 2, 3, 4]:
        take_order(game, order)
    game.wait(CROSSING_SECONDS)
    assert all(is_waiting(game, order) for order in [1, 2, 3, 4])
    assert [each["guest"] for each in on_show(game).values() if "Glamour" in each["effects"]] == ["mayor"]

    for stars in [1, 2, 3, 4, 5]:
        assert game.ask("serve_customer", stars, stars) is None
        game.wait(0.2)
        seen = on_show(game)[stars]
        assert game.events("served")[-1]["stars"] == stars
        assert (seen["animation"], seen["has_plate"]) == (REACTIONS[stars - 1], True)
        assert seen["remark"].startswith(f"TOAST_SAYS_{FEELINGS[stars - 1]}_")
        befriended = [event["guest"] for event in game.events("befriended")]
        assert ("Hearts" in seen["effects"]) == (seen["guest"] in befriended)
        if stars == 1:
            take_order(game, 5)
            game.wait(CROSSING_SECONDS)
    assert befriended

    game.wait(CROSSING_SECONDS)
    assert min(on_show(game)) == 6
    assert game.ask("least_room_between_customers") >= 1


def test_they_keep_up_with_a_cook_who_is_ahead_of_them(game):
    game.ask("open_to_customers", LATE_DAY, 2.0, ["bori", "dubu", "bori"])
    game.wait_for("arrived", order=2)
    take_order(game, 1)
    take_order(game, 2)

    assert not is_waiting(game, 1)
    assert game.ask("serve_customer", 1, 5) is None
    assert is_waiting(game, 1)
    game.wait_for("arrived", order=3)
    assert [each["guest"] for each in on_show(game).values()] == ["bori", "dubu", "bori"]

    game.ask("open_to_customers", LATE_DAY, 30)
    assert on_show(game) == {}
    game.wait(3)
    assert stands_at(game, 1, "Order/Queue/Place")


def test_a_full_row_with_a_delighted_vip_keeps_to_its_draw_calls(launch, display):
    game = launch("--mode", "toast", "--level", "1", rate=10, display=display)
    game.ask("open_to_customers", LATE_DAY, 1.0, ["mayor", "dubu", "kongi", "hodu"])
    for order in [1, 2, 3, 4]:
        take_order(game, order)
    game.ask("slide_kitchen_to", "FINISH")
    game.wait(CROSSING_SECONDS)
    game.ask("serve_customer", 1, 5)
    game.wait(0.4)

    assert len(on_show(game)[1]["effects"]) == 3
    assert 4 < game.ask("customers_draw_calls") <= 20
