"""Whatever a player does, in whatever order, the day can still be finished."""

import pickle

from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.toast.rules.advice import next_move
from scripts.toast.rules.day import Day
from scripts.toast.rules.moves import Act, Move
from tests.toast.small_shop import BUSY, follow_advice

MOVES = st.builds(
    Move,
    act=st.sampled_from(Act),
    food=st.sampled_from([food.id for food in BUSY.foods] + ["white"] * 6 + ["", "caviar"]),
    place=st.integers(-1, 3),
    order=st.integers(0, 4),
    x=st.floats(-3, 3),
    z=st.floats(-3, 3),
    angle=st.floats(-360, 360),
)
# Good moves take a game to the later stations, where random ones alone would seldom get.
TURNS = st.tuples(st.integers(0, 12), st.floats(0.0, 8.0), st.lists(MOVES, max_size=4))


@settings(max_examples=150, deadline=None)
@given(st.integers(0, 2**40), st.lists(TURNS, max_size=25))
def test_after_any_play_everyone_is_served_once_and_a_refusal_has_changed_nothing(seed, turns):
    day = Day(BUSY, seed)
    for good_moves, seconds, moves in turns:
        for _ in range(good_moves):
            day.advance(seconds)
            if (advised := next_move(day)) is not None:
                day.play(advised)
        for move in moves:
            before = pickle.dumps(day)
            assert day.play(move) is None or pickle.dumps(day) == before
    events = follow_advice(day).take_events()
    served = [event.details for event in events if event.name == "served"]
    mean = sum(each["score"] for each in served) // len(served)
    assert sorted(each["order"] for each in served) == list(range(1, BUSY.crowd.customers + 1))
    assert [event.name for event in events].index("ended") == len(events) - 1
    assert events[-1].details == {
        "outcome": "won" if mean >= 70 else "lost",
        "score": mean,
        "tips": sum(each["tip"] for each in served),
        "served": len(served),
    }
