"""Plays the running restaurant game by finger. A place is a cell's number, or a point of the canvas."""

from tests.game.remote import Game

ROWS = [
    ". . . . . . .",
    ". . . . . . .",
    ". . . . . . .",
    ". plank . plank . spoon .",
    ". . . . . . .",
    ". . . toolbox . . .",
    ". . . . . . .",
    ". . . . . . .",
    "~spoon #vase ~peas . . . .",
]
PLANK, OTHER_PLANK, SPOON, TOOLBOX = 22, 24, 26, 38
DUSTY_SPOON, BURIED, DUSTY_PEAS, FREE = 56, 57, 58, 43
NOTHING = -1


def open_game(engine, project, folder, *options):
    options = ["--seed", "1", "--mode", "merge", "--lang", "en", "--size", "390x844", *options]
    game = Game(engine, project, folder, options, (), rate=10)
    game.ask("listen_to_input")
    return game


class Player:
    def __init__(self, game):
        self.game = game
        self._events_before = 0

    def start(self, rows=ROWS):
        self.game.ask("merge_play_from", rows)
        self._events_before = len(self.game.events())
        self.game.wait(0.3)
        # The camera may still be on its way back from the last test's restaurant.
        if rows and not self.view("is_at_board"):
            self.game.wait(0.6)
        self.buzzes()

    def view(self, part):
        return self.game.ask("merge_controls_view")[part]

    def point(self, place):
        return self.game.ask("merge_point_of_cell", place) if isinstance(place, int) else place

    def refusals(self):
        return self.game.ask("merge_refusals")

    def buzzes(self):
        """In milliseconds, since the last call."""
        return [news[1] for news in self.game.ask("heard") if news[0] == "buzzed"]

    def events(self, name=None):
        """Since `start`."""
        return [each for each in self.game.events()[self._events_before :] if name in (None, each["event"])]

    def tap(self, place, finger=0):
        point = self.point(place)
        self.game.ask("touch", *point, True, finger)
        self.game.ask("touch", *point, False, finger)

    def hold(self, start, end):
        """Drags, and keeps the finger down."""
        start, end = self.point(start), self.point(end)
        self.game.ask("touch", *start, True)
        for step in (0.5, 1):
            self.game.ask("slide", *(a + (b - a) * step for a, b in zip(start, end, strict=True)), 0)
        self.game.wait(0.1)

    def lift(self):
        self.game.ask("touch", 0, 0, False)
        self.game.wait(0.1)

    def drag(self, start, end):
        self.hold(start, end)
        self.lift()
