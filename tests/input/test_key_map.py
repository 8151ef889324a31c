"""The rules of rebinding, under CPython."""

from hypothesis import given
from hypothesis import strategies as st

from scripts.common.input.key_map import KeyMap, can_bind

W, E, F, SPACE, ESCAPE = ord("W"), ord("E"), ord("F"), ord(" "), 0x400001
DEFAULTS = {"walk": W, "interact": E, "jump": SPACE}


def test_a_key_that_is_taken_is_swapped():
    key_map = KeyMap(DEFAULTS, {})
    key_map.bind("interact", SPACE)
    assert key_map.changes() == {"interact": SPACE, "jump": E}


def test_bad_stored_values_are_ignored_and_the_rest_kept():
    stored = {"fly": F, "walk": ESCAPE, "interact": F, "jump": ord("e")}
    assert KeyMap(DEFAULTS, stored).changes() == {"interact": F}


@given(st.dictionaries(st.sampled_from([*DEFAULTS, "fly"]), st.sampled_from([W, E, F]) | st.integers()))
def test_whatever_is_stored_each_action_has_a_key_of_its_own(stored):
    keys = KeyMap(DEFAULTS, stored).keys
    assert list(keys) == list(DEFAULTS)
    assert len(set(keys.values())) == len(DEFAULTS)
    assert all(can_bind(key) for key in keys.values())


@given(st.lists(st.tuples(st.sampled_from(list(DEFAULTS)), st.sampled_from([W, E, F, SPACE]))))
def test_what_is_stored_gives_the_same_keys_back_in_any_order(choices):
    key_map = KeyMap(DEFAULTS, {})
    for action, key in choices:
        key_map.bind(action, key)
    stored = key_map.changes()
    assert KeyMap(DEFAULTS, stored).keys == key_map.keys
    assert KeyMap(DEFAULTS, dict(reversed(stored.items()))).keys == key_map.keys
