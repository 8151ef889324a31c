"""Checks a round's event lines against the rules as docs/playing.md states them, without the game's code."""

from pytest import approx

PRICES = {"americano": 4500, "latte": 5200, "macchiato": 5800, "smoothie": 6200}
STEPS = ["arrived", "seated", "ordered", "brew_started", "brew_done", "delivered"]
FIELDS = {
    "arrived": {"customer", "species", "drink", "seat"},
    "delivered": {"customer", "price", "points", "satisfaction"},
    "cleaned": {"seat", "points"},
    "ended": {"outcome", "score", "served", "sales", "satisfaction"},
}
ROUNDING = 0.01


def audit(records):
    *during, ended = records
    times = [record["t"] for record in records]
    assert times == sorted(times)
    assert times[-1] <= 180
    for record in records:
        assert set(record) == {"t", "event"} | FIELDS.get(record["event"], {"customer"}), record
    books = Books()
    for record in during:
        books.enter(record)
    books.close(ended)


class Books:
    def __init__(self):
        self.arrivals = []
        self.present = {}
        self.dirty = set()
        self.held = None
        self.ordered_at = 0
        self.satisfactions = []
        self.walk_outs = self.score = self.sales = 0

    def enter(self, record):
        name, customer = record["event"], record.get("customer")
        assert self.held is None or record["t"] <= self.ordered_at + 50 + ROUNDING
        if name == "arrived":
            self.arrive(record)
        elif name == "cleaned":
            assert record["seat"] in self.dirty and record["points"] == 30
            self.dirty.remove(record["seat"])
            self.score += 30
        elif name == "left":
            assert customer == self.held and record["t"] == approx(self.ordered_at + 50, abs=ROUNDING)
            self.walk_outs += 1
            self.held = None
            del self.present[customer]
        else:
            visit = self.present[customer]
            assert STEPS.index(name) == STEPS.index(visit["event"]) + 1, record
            visit["event"] = name
            if name == "ordered":
                assert self.held is None
                self.held, self.ordered_at = customer, record["t"]
            elif name == "delivered":
                self.deliver(record, self.present.pop(customer))

    def arrive(self, record):
        assert record["t"] >= self.arrivals[-1] + 7 - ROUNDING if self.arrivals else record["t"] <= 3
        assert record["species"] == ("dog", "cat")[len(self.arrivals) % 2]
        assert record["seat"] not in self.dirty | {visit["seat"] for visit in self.present.values()}
        self.arrivals.append(record["t"])
        self.present[record["customer"]] = dict(record)
        assert len(self.present) <= min(3, 6 - len(self.satisfactions))

    def deliver(self, record, visit):
        left = self.ordered_at + 50 - record["t"]
        assert record["price"] == PRICES[visit["drink"]]
        assert record["points"] == approx(100 + 2 * left, abs=0.5 + ROUNDING)
        assert record["satisfaction"] == approx(min(100, 50 + 1.25 * left), abs=ROUNDING)
        self.satisfactions.append(record["satisfaction"])
        self.score += record["points"]
        self.sales += record["price"]
        self.dirty.add(visit["seat"])
        self.held = None

    def close(self, ended):
        served = len(self.satisfactions)
        mean = sum(self.satisfactions) / served if served else 100
        assert ended["event"] == "ended"
        assert ended["outcome"] == ("won" if served == 6 else "lost")
        assert (ended["served"], ended["score"], ended["sales"]) == (served, self.score, self.sales)
        assert ended["satisfaction"] == approx(max(0, mean - 8 * self.walk_outs))
