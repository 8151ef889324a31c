"""Any order of commands keeps the invariants. They are checked from the events alone, as a stranger would."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.cafe.rules.advice import advise
from scripts.cafe.rules.shift import Refusal, Shift
from scripts.cafe.rules.terms import Terms
from tests.cafe.audit import PRICES, audit

commands = st.lists(
    st.one_of(
        st.tuples(st.just("wait"), st.floats(0, 12) | st.just(51.0)),
        st.tuples(st.just("table"), st.integers(0, 2)),
        st.tuples(st.just("bar"), st.none()),
        st.tuples(st.just("sit"), st.integers(0, 9)),
        # Chance alone would hardly ever finish a shift.
        st.tuples(st.just("follow advice"), st.integers(1, 15)),
    ),
    min_size=10,
    max_size=80,
)
seeds = st.integers(0, 2**32)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def obey(shift, command, value):
    if command == "wait":
        shift.advance(value)
    elif command == "table":
        return shift.work_at_table(value)
    elif command == "bar":
        return shift.work_at_bar()
    elif command == "sit" and shift.visits:
        shift.sit_down(value % len(shift.visits) + 1)
    elif command == "follow advice":
        for _ in range(value):
            shift.advance(1.0)
            for visit in shift.present():
                shift.sit_down(visit.customer)
            if advice := advise(shift):
                done = shift.work_at_bar() if advice.is_at_bar else shift.work_at_table(advice.seat)
                assert done is advice.job
    return None


def play(seed, script):
    shift = Shift(Terms(PRICES, 3), seed)
    records = []
    for command, value in [*script, ("wait", 180.0)]:
        result = obey(shift, command, value)
        events = shift.take_events()
        assert not (isinstance(result, Refusal) and events)
        assert shift.takings.money == shift.takings.sales
        assert 0 <= shift.takings.satisfaction <= 100
        records += [event.as_record() for event in events]
    return records


@seeded
@given(seeds, commands)
def test_any_order_of_commands_gives_a_lawful_shift(seed, script):
    audit(play(seed, script))


@seeded
@given(seeds, commands)
def test_the_same_seed_and_commands_give_the_same_events(seed, script):
    assert play(seed, script) == play(seed, script)


@seeded
@given(seeds)
def test_following_the_advice_wins(seed):
    records = play(seed, [("follow advice", 180)])
    audit(records)
    assert records[-1]["outcome"] == "won"


@seeded
@given(seeds, st.integers(1, 500))
def test_the_length_of_a_step_changes_nothing(seed, steps):
    assert play(seed, [("wait", 100 / steps)] * steps) == play(seed, [("wait", 100.0)])


@pytest.mark.parametrize(
    ("event", "field"), [("delivered", "points"), ("ended", "sales"), ("cleaned", "seat")]
)
def test_the_audit_notices_a_wrong_figure(event, field):
    records = play(1, [("follow advice", 180)])
    next(record for record in records if record["event"] == event)[field] += 3
    with pytest.raises(AssertionError):
        audit(records)
