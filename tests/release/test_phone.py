"""The Android preset's pack in the desktop engine, at a phone's size, played with one finger."""

import pytest

from tests.release.contents import check_pack
from tests.release.exporting import export

SCREEN = (2400, 1080)
DENSITY = 2.625
NOTCH = 90
TAPS_TO_GET_THERE = 12


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = tmp_path_factory.mktemp("phone")
    # The engine reads this file beside a pack, and then answers `OS.has_feature` as a phone does.
    (folder / "override.cfg").write_text('_custom_features="android,mobile"\n')
    return export("android", "--pack-only", into=folder)


def tap_until(game, event, customer, target, height):
    """Taps the target if it can be seen, and otherwise the floor on the way to it."""
    for _ in range(TAPS_TO_GET_THERE):
        (x, y, z), (cat_x, _, cat_z) = game.position(target), game.position("Player")
        on_the_way = [(cat_x + (x - cat_x) * part, 0, cat_z + (z - cat_z) * part) for part in (0.6, 0.4, 0.2)]
        points = (game.ask("within_reach", *spot) for spot in [(x, y + height, z), *on_the_way])
        game.click(next(filter(None, points)), "touch")
        for _ in range(20):
            game.wait(0.1)
            if any(seen["customer"] == customer for seen in game.events(event)):
                return
    raise AssertionError(f"No {event} for customer {customer} in {game.events()}")


def test_the_pack_holds_the_game_and_its_licences_and_nothing_else(pack):
    check_pack(pack.read_bytes())


def test_touches_alone_win_a_shift_half_in_landscape_and_half_in_portrait(launch, pack):
    game = launch(project=pack)
    assert game.ask("hold_phone", *SCREEN, DENSITY, NOTCH)

    game.click_control("Title/Start", "touch")
    for customer in range(1, 7):
        if customer == 4:
            game.ask("hold_phone", *reversed(SCREEN), DENSITY, NOTCH)
        seat = f"Table{game.wait_for('arrived', customer=customer)['seat'] + 1}/Seat"
        game.wait_for("seated", customer=customer)
        tap_until(game, "ordered", customer, seat, 0.8)
        tap_until(game, "brew_started", customer, "Bar/CoffeeMachine", 0.3)
        game.click_control("Interact", "touch")
        game.wait_for("brew_done", customer=customer)
        tap_until(game, "delivered", customer, seat, 0.8)
        if customer < 6:
            game.click_control("Interact", "touch")

    ended = game.wait_for("ended")
    assert (ended["outcome"], ended["served"]) == ("won", 6)
    game.wait(4)
    assert "마을 최고의 카페 달성!" in game.texts("EndCard")
