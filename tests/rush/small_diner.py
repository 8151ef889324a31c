"""A diner of three tables, for trying the rules."""

from dataclasses import replace

from scripts.rush.rules.party import Party, Stage
from scripts.rush.rules.shift import Shift
from scripts.rush.rules.terms import Colour, FloorPlan, Kind, Pay, Perks, TablePlan, Terms, Timings
from scripts.rush.rules.ways import Box, Point, Ways

RED, BLUE, YELLOW = Colour
NEIGHBOUR = Kind(
    "neighbour", queue_patience=10, table_patience=10, reading_seconds=2, eating_seconds=5, tip=100
)
TICK = 0.05


def table(x, chairs, **more):
    return TablePlan(Point(x, 0), chairs, [Point(x - 1.05, -1.05), Point(x + 1.05, 1.05)], **more)


TABLES = [table(-3, 2, is_by_window=True), table(0, 4), table(3, 4)]
TERMS = Terms(
    floor=FloorPlan(
        Ways(Box(-5, -3, 5, 4), [Box(each.centre.x - 1, -1, each.centre.x + 1, 1) for each in TABLES]),
        TABLES,
        start=Point(0, -2),
        podium=Point(0, 3),
        wheel=[Point(-1, -2.5)],
        hatch=[Point(1, -2.5)],
        bin=[Point(4, -2.5)],
        drinks=[Point(-4, -2.5)],
    ),
    perks=Perks(),
    pay=Pay(),
    timings=Timings(),
    length=140,
    goal=10_000,
    expert_goal=30_000,
    waves=[2, 3, 2],
    kinds=[NEIGHBOUR],
    sizes=[2, 3, 4],
)


def quiet_shift(**changes):
    """Nobody comes but those whom the test brings."""
    shift = Shift(replace(TERMS, **{"length": 1000, **changes}), 1)
    shift._arrivals.admit = lambda clock: None
    return shift


def bring(shift, *colours, kind=NEIGHBOUR):
    shift.parties.append(Party(100 + len(shift.parties), kind, list(colours or (RED, RED))))
    return shift.parties[-1]


def wait(shift, seconds):
    for _ in range(round(seconds / TICK)):
        shift.advance(TICK)


def wait_until(shift, is_so, within=60):
    for _ in range(round(within / TICK)):
        if is_so():
            return
        shift.advance(TICK)
    raise AssertionError(f"It never happened: {shift.take_events()}")


def tap(shift, *spots):
    for spot in spots:
        assert shift.send_to(spot)
    wait_until(shift, lambda: not shift.waitress.tasks)


def seat_until_ordering(shift, number, *colours, kind=NEIGHBOUR):
    party = bring(shift, *colours, kind=kind)
    assert shift.seat(party, shift.tables[number], 0)
    wait_until(shift, lambda: party.stage is Stage.ORDERING)
    return party


def feed(shift, party):
    spot = shift.tables[party.table]
    tap(shift, spot)
    tap(shift, shift.wheel, shift.hatch)
    tap(shift, spot)
    wait_until(shift, lambda: party.stage is Stage.GONE)


def happened(shift, name):
    return [event.details for event in shift.take_events() if event.name == name]
