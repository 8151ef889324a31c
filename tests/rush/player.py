"""Plays the running diner by finger. Things go by name: "table 0", "party 1", "wheel"."""

from scripts.common.wording import without_glue

MIDDLE = 0.75
LONGER_THAN_A_DOUBLE_TAP = 0.45


class Player:
    def __init__(self, game):
        self.game = game
        self._events_before = 0

    def start(self, level):
        self.game.ask("diner_start", level)
        self._events_before = len(self.game.events())
        self.game.wait(0.1)

    def view(self, part):
        return self.game.ask("diner_view")[part]

    def point(self, target, height=MIDDLE):
        return self.game.ask("diner_point", target, height)

    def chair(self, table, chair=0):
        return self.game.ask("diner_chair", table, chair)

    def refusals(self):
        return [without_glue(reason) for reason in self.game.ask("diner_refusals")]

    def events(self, name):
        """Of this shift."""
        return [event for event in self.game.events()[self._events_before :] if event["event"] == name]

    def wait_for(self, name, count=1):
        for _ in range(100):
            if len(events := self.events(name)) >= count:
                return events[count - 1]
            self.game.wait(0.25)
        raise AssertionError(f"No {name} number {count} in {self.game.events()[self._events_before :]}")

    def party(self, number):
        """Once it has come in and stands in the queue."""
        self.wait_for("arrived", number)
        self.game.wait(2)
        return f"party {number}"

    def tap_at(self, point, finger=0):
        """Down and up at once."""
        self.game.ask("touch", *point, True, finger)
        self.game.ask("touch", *point, False, finger)

    def tap(self, target):
        self.tap_at(self.point(target))
        self.game.wait(LONGER_THAN_A_DOUBLE_TAP)

    def hold(self, party, end):
        """Drags, and keeps the finger down."""
        start = self.point(party)
        self.game.ask("touch", *start, True)
        for step in range(1, 5):
            self.slide([a + (b - a) * step / 4 for a, b in zip(start, end, strict=True)])

    def slide(self, point):
        self.game.ask("slide", *point, 0)
        self.game.wait(0.05)

    def lift(self, point):
        self.game.ask("touch", *point, False)
        self.game.wait(0.05)

    def drag(self, party, end):
        self.hold(party, end)
        self.lift(end)
