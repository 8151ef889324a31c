"""What holds in the diner after any play at all."""

from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.rush.rules.reflexes import Reflexes
from scripts.rush.rules.shift import Shift
from scripts.rush.rules.tactics import STEADY
from scripts.rush.rules.waitress import PAWS
from tests.rush.small_diner import NEIGHBOUR, TERMS
from tools.balance.diner import make_move

MOVES = st.lists(
    st.tuples(st.sampled_from(["seat", "tap", "tap", "cancel"]), st.integers(0, 83)), max_size=120
)
CROWD = replace(TERMS, length=900, waves=[4, 4, 3, 1], kinds=[NEIGHBOUR, replace(NEIGHBOUR, loads=2)])


def pick(items, number):
    return items[number % len(items)]


@given(st.integers(0, 2**32), MOVES)
@settings(max_examples=40, deadline=None)
def test_no_play_loses_a_won_or_a_party_or_leaves_the_waitress_stuck(seed, moves):
    shift = Shift(CROWD, seed)
    for move, number in moves:
        if move == "seat" and shift.queue():
            shift.seat(pick(shift.queue(), number), pick(shift.tables, number), number)
        elif move == "cancel" and shift.waitress.tasks:
            shift.cancel(pick(shift.waitress.tasks, number))
        else:
            shift.send_to(pick(shift.spots(), number))
        shift.advance(number % 7 / 4)
        assert len(shift.waitress.loads) <= PAWS
        assert all(1 <= party.hearts <= 5 for party in shift.parties)
        assert not any(box.holds(shift.waitress.walk.place) for box in shift.ways.furniture)

    reflexes = Reflexes(STEADY)
    while not shift.is_over:
        shift.advance(0.5)
        make_move(shift, reflexes.next_move(shift, 0.5))
    assert shift.parties == []
    assert all(table.is_free for table in shift.tables)
    assert shift.takings.served + shift.takings.walk_outs == 12
    details = [event.details for event in shift.take_events()]
    assert sum(each.get("cash", 0) - each.get("penalty", 0) for each in details) == details[-1]["score"] >= 0
