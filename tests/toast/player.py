"""Plays the running toast shop by finger. Things go by name: "stack", "toast 1", "food ham"."""

STATIONS = ["order", "build", "grill", "fry", "finish"]
WHOLE_PANTRY = 30
"""A day by which everything is unlocked and bought."""


class Player:
    def __init__(self, game):
        self.game = game
        self._events_before = 0

    def start(self, level, career_day=WHOLE_PANTRY):
        self.game.ask("toast_start", level, career_day)
        self._events_before = len(self.game.events())
        self.game.wait(0.5)

    def view(self, part):
        return self.game.ask("toast_view")[part]

    def stack(self):
        return [food for food, _x, _z in self.view("pieces")]

    def point(self, target):
        return self.game.ask("toast_point", target) if isinstance(target, str) else target

    def on_bread(self, x, z, sandwich="stack"):
        return self.game.ask("toast_point_on_bread", sandwich, x, z)

    def refusals(self):
        return self.game.ask("toast_refusals")

    def events(self, name):
        """Of this day."""
        return [event for event in self.game.events()[self._events_before :] if event["event"] == name]

    def go_to(self, station):
        self.game.ask("slide_kitchen_to", station.upper())
        self.game.wait(0.6)

    def prepare(self, *moves):
        """Stands in for earlier work: each is an act's name and the fields of its move."""
        for move in moves:
            assert self.game.ask("make_in_kitchen", *([move] if isinstance(move, str) else move)) is None
        self.game.wait(0.3)

    def prepare_toast(self, bread="white"):
        """A sandwich on the rack."""
        self.prepare(("STACK", bread), ("STACK", bread), "GRILL", "FLIP", "LIFT_TOAST")

    def prepare_carton(self):
        self.prepare(("FRY", "straight"), "LIFT_BASKET", ("SEASON", "salt"))

    def prepare_tickets(self, count):
        while len(self.events("ordered")) < count:
            self.game.wait(2)
            self.game.ask("make_in_kitchen", "TAKE_ORDER")

    def tap(self, target, finger=0):
        point = self.point(target)
        self.game.ask("touch", *point, True, finger)
        self.game.ask("touch", *point, False, finger)
        self.game.wait(0.1)

    def hold(self, start, end, pause=0):
        """Drags, and keeps the finger down."""
        start, end = self.point(start), self.point(end)
        self.game.ask("touch", *start, True)
        self.game.wait(pause)
        for step in range(1, 5):
            self.game.ask("slide", *(a + (b - a) * step / 4 for a, b in zip(start, end, strict=True)), 0)
        self.game.wait(0.2)

    def lift(self):
        self.game.ask("touch", 0, 0, False)
        self.game.wait(0.1)

    def drag(self, start, end, pause=0):
        self.hold(start, end, pause)
        self.lift()

    def flick(self, start, end):
        """Lifts while still moving."""
        self.game.ask("touch", *self.point(start), True)
        self.game.wait(0.1)
        self.game.ask("slide", *self.point(end), 0)
        self.game.ask("touch", *self.point(end), False)
