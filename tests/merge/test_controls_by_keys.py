"""The restaurant game by keyboard alone and by gamepad alone."""

import pytest

from scripts.merge.rules.board import COLUMNS
from tests.input import gamepad
from tests.merge.board_player import FREE, NOTHING, OTHER_PLANK, PLANK, SPOON, TOOLBOX, Player, open_game

KEYS = {"use": "E", "second": "Q", "short_cut": "Space", "next": "X", "choose": "Enter", "back": "Escape"}
KEYS |= {"left": "A", "right": "D", "up": "W", "down": "S"}
BUTTONS = {"use": gamepad.A, "second": gamepad.Y, "short_cut": gamepad.X, "next": gamepad.RIGHT_SHOULDER}
BUTTONS |= {"choose": gamepad.A, "back": gamepad.B, "up": gamepad.UP, "down": gamepad.DOWN}
STICK = {"left": -1, "right": 1}


@pytest.fixture(scope="module")
def running_game(engine, built_project, tmp_path_factory):
    game = open_game(engine, built_project, tmp_path_factory.mktemp("game"))
    yield game
    assert game.close() == ""


class Typist(Player):
    def press(self, *controls):
        for control in controls:
            self.send(control, True)
            self.send(control, False)
            self.game.wait(0.1)

    def send(self, control, is_down):
        self.game.ask("key", KEYS[control], is_down, 0)

    def go_to(self, cell):
        here = self.view("cursor")
        down, across = cell // COLUMNS - here // COLUMNS, cell % COLUMNS - here % COLUMNS
        self.press(*["down"] * down, *["up"] * -down, *["right"] * across, *["left"] * -across)

    def go_to_button(self, name):
        for _ in self.view("buttons"):
            self.press("next")
            if str(self.view("cursor")).endswith(name):
                return
        raise AssertionError(f"No {name} among {self.view('buttons')}")

    def follow_advice(self):
        move = self.game.ask("merge_advice")
        if not self.view("is_at_board"):
            self.press("choose")
            self.game.wait(0.4)
        elif move["act"] in ("hand_in", "fix"):
            self.press("short_cut")
        else:
            for cell in [move["cell"]] if move["act"] == "dispense" else [move["cell"], move["target"]]:
                self.go_to(cell)
                self.press("use")


class PadPlayer(Typist):
    def send(self, control, is_down):
        if control in BUTTONS:
            self.game.ask("pad_button", BUTTONS[control], is_down)
        else:
            self.game.ask("pad_axis", 0, STICK[control] if is_down else 0)
            self.game.wait(0.1 if is_down else 0)


@pytest.fixture(params=[Typist, PadPlayer])
def player(request, running_game):
    player = request.param(running_game)
    player.start()
    return player


@pytest.fixture
def typist(running_game):
    typist = Typist(running_game)
    typist.start()
    return typist


def test_a_newcomer_reaches_the_first_renovation(player):
    player.start([])
    for _ in range(120):
        player.follow_advice()
        if player.events("fixed"):
            break
    assert [event["renovation"] for event in player.events("fixed")] == ["alley_floor"]
    assert player.refusals() == []


def test_an_item_is_put_back_taken_to_its_twin_and_stored_and_a_generator_is_moved(player):
    player.go_to(PLANK)
    player.press("use", "down", "second")
    assert (player.view("held"), player.view("cursor"), player.events()) == (NOTHING, PLANK, [])
    player.press("use", "short_cut", "use")
    assert player.view("items")[OTHER_PLANK] == "stool"
    assert player.buzzes() == ([50] if isinstance(player, PadPlayer) else [])
    player.press("use", "next", "use")
    assert player.view("inventory") == ["stool"]
    player.go_to(TOOLBOX)
    player.press("second")
    player.go_to(FREE)
    player.press("use")
    assert player.view("items")[FREE] == "toolbox"


def test_the_cursor_reaches_the_huds_buttons_and_keeps_the_selection(player):
    player.go_to(SPOON)
    player.go_to_button("Sell")
    player.press("use")
    assert [event["item"] for event in player.events("sold")] == ["spoon"]
    player.go_to_button("Undo")
    player.press("use")
    assert player.view("items")[SPOON] == "spoon"
    for name in ("Tasks", "Shop", "Inventory", "Pause"):
        player.go_to_button(name)
        player.press("use")
        assert not player.view("is_at_board")
        player.press("back", "second")
        assert (player.view("is_at_board"), player.view("cursor")) == (True, SPOON)


def test_a_held_direction_repeats_and_runs_off_the_board_onto_the_hud(typist):
    typist.game.hold("S", 1.5)
    assert typist.view("cursor") in typist.view("buttons")
    typist.press("up", "up")
    assert isinstance(typist.view("cursor"), int)


def test_a_key_counts_by_its_place_while_the_keyboard_types_hangul(typist):
    typist.game.hold("W", 0.1, types="ㅈ")
    assert typist.view("cursor") == TOOLBOX - COLUMNS


def test_a_key_that_is_held_as_the_player_looks_away_lets_go(typist):
    typist.press("second")
    typist.send("up", True)
    typist.game.ask("notify", "APPLICATION_FOCUS_OUT")
    typist.game.wait(1)
    typist.game.ask("notify", "APPLICATION_FOCUS_IN")
    typist.press("back")
    typist.game.wait(1)
    cursor = typist.view("cursor")
    typist.send("up", False)
    assert (cursor, typist.view("held"), typist.events()) == (TOOLBOX - COLUMNS, NOTHING, [])


def test_rebound_keys_work_and_are_named_and_a_finger_hides_the_cursor(typist):
    typist.game.ask("change_setting", "keys", {"interact": ord("F")})
    typist.game.press("E")
    typist.game.press("F")
    caption = typist.game.text("Controls/OverHud/Marks")
    typist.game.ask("change_setting", "keys", {})
    assert len(typist.events("dispensed")) == 1
    assert caption.startswith("Take out: F")
    typist.tap(SPOON)
    typist.game.wait(0.1)
    assert (typist.game.is_shown("Controls/OverHud/Marks"), typist.view("cursor")) == (False, SPOON)
