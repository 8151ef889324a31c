"""The toast shop by keyboard alone and by gamepad alone."""

import math

import pytest

from tests.game.remote import Game
from tests.input import gamepad
from tests.toast.player import STATIONS, Player

KEYS = {"use": "E", "discard": "Q", "button": "Space", "previous": "Z", "next": "X"}
KEYS |= {"left": "A", "right": "D", "up": "W", "down": "S"}
BUTTONS = {
    "use": gamepad.A,
    "discard": gamepad.Y,
    "button": gamepad.X,
    "down": gamepad.DOWN,
    "up": gamepad.UP,
}
BUTTONS |= {"previous": gamepad.LEFT_SHOULDER, "next": gamepad.RIGHT_SHOULDER}
STICK = {"left": -1, "right": 1}
TARGETS = {
    "take_order": "customer",
    "grill": "stack",
    "flip": "toast {place}",
    "lift_toast": "toast {place}",
    "lift_basket": "basket {place}",
    "slice": "rack 0",
    "plate": "rack 0",
    "add_side": "carton {place}",
    "serve": "plate",
}


@pytest.fixture(scope="module")
def running_game(engine, built_project, tmp_path_factory):
    options = ["--seed", "1", "--mode", "toast", "--level", "2", "--lang", "en"]
    game = Game(engine, built_project, tmp_path_factory.mktemp("game"), options, (), rate=10)
    yield game
    assert game.close() == ""


class Typist(Player):
    def press(self, *controls):
        for control in controls:
            self.game.press(KEYS[control])

    def push(self, x, y):
        way = ("right" if x > 0 else "left") if abs(x) > abs(y) else ("down" if y > 0 else "up")
        self.press(way)

    def select(self, target):
        def row_of(name):
            return {"ticket": 0, "food": 2}.get(name.split(" ")[0], 1)

        for _ in range(30):
            selected = self.view("selected")
            if selected == target:
                return
            self.press(["up", "right", "down"][1 + min(max(row_of(target) - row_of(selected), -1), 1)])
        raise AssertionError(f"No way from {selected} to {target}")

    def make(self, move):
        while steps := STATIONS.index(move["station"]) - STATIONS.index(self.view("station")):
            self.press("next" if steps > 0 else "previous")
        self.select(f"food {move['food']}" if move["food"] else TARGETS[move["act"]].format(**move))
        self.press("use")
        if not self.view("held"):
            return
        if move["act"] in ("stack", "slice"):
            self.press(*["next"] * round(move["angle"] / 45))
            for _ in range(8):
                x, y = self.view("aim")
                if math.hypot(x, y) > 0.18:
                    self.push(-x, -y)
        elif self.view("over") not in (f"ticket {move['order']}", f"basket {move['place']}"):
            self.press("right")
        self.press("use")


class PadHolder(Typist):
    def press(self, *controls):
        for control in controls:
            if control in STICK:
                gamepad.push(self.game, gamepad.LEFT_X, STICK[control])
            else:
                gamepad.press(self.game, BUTTONS[control])


@pytest.fixture
def player(running_game):
    player = Typist(running_game)
    player.start(8)
    player.press("next")
    return player


@pytest.mark.parametrize(("kind", "hint"), [(Typist, "Use: E"), (PadHolder, "Use: A")])
def test_a_day_is_won(running_game, kind, hint):
    player = kind(running_game)
    player.start(2, career_day=2)
    player.press("previous")
    assert hint in running_game.text("Controls/Caption")
    while move := running_game.ask("toast_advice"):
        player.make(move)
    (ended,) = player.events("ended")
    assert (ended["outcome"], ended["score"] >= 95) == ("won", True)
    assert player.events("seasoned")
    assert player.refusals() == []


def test_a_piece_that_is_not_aimed_lands_off_the_middle_and_can_be_taken_off(player):
    player.press("use", "left")
    player.game.wait(0.5)
    assert player.view("selected") == f"food {player.view('foods')[-1]}"
    assert player.view("scroll") == player.view("scroll_length") > 0
    player.press("use", "discard")
    assert (player.view("held"), player.stack()) == ("", ["white"])
    player.press("use", "use")
    assert player.view("pieces")[1][1:] == pytest.approx([-0.5, 0], abs=0.01)
    player.press("discard")
    assert player.stack() == ["white"]


def test_binning_takes_a_second_press(player):
    player.prepare(("STACK", "white"), ("STACK", "white"))
    player.press("discard")
    assert (player.view("selected"), player.stack()) == ("bin", ["white", "white"])
    player.press("use")
    assert player.stack() == []


def test_keys_reach_the_action_button_the_tickets_and_the_rack(player):
    player.prepare_tickets(2)
    player.prepare(("STACK", "white"), ("STACK", "white"))
    player.press("button")
    assert len(player.events("grill_started")) == 1
    player.select("ticket 1")
    assert player.view("open_ticket") == 1
    player.prepare("FLIP", "LIFT_TOAST")
    player.prepare_toast("rye")
    player.press("next", "next", "next", "left", "use")
    assert [each["place"] for each in player.events("picked")] == [1]
    player.prepare("SLICE", "PLATE")
    player.press("use")
    first = player.view("over")
    player.press("right", "use")
    assert {first, f"ticket {player.events('served')[0]['order']}"} == {"ticket 1", "ticket 2"}
