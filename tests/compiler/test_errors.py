"""Where Python raises, the engine reports the same line, having printed the same until then."""

import pytest

PRELUDE = """\
import math
from dataclasses import dataclass
from enum import Enum
from typing import Any
class Mood(Enum):
    CALM = 1
class Spilt(Exception):
    pass
@dataclass
class Loose:
    n: int
def fall(n: int) -> int:
    if n > 1:
        raise Spilt(f"milk {n}")
    return fall(n + 1)
def main() -> None:
    zero, items, table, text = 0, [1, 2], {"a": 1}, "ab"
    print("before")
"""
# The runtime checks these itself, so they hold in a release build too.
GUARDED = {
    "int_division": "print(1 // zero)",
    "int_modulo": "print(1 % zero)",
    "true_division": "print(1 / zero)",
    "float_division": "print(1.5 / 0.0)",
    "literal_zero": "print(1 // 0)",
    "float_modulo": "print(1.5 % zero)",
    "divmod": "print(divmod(1, zero))",
    "zero_power": "print(zero ** -1)",
    "negative_shift": "print(1 << (zero - 1))",
    "bad_int": 'print(int("12x"))',
    "empty_int": 'print(int(""))',
    "bad_float": 'print(float("1.2.3"))',
    "nan_to_int": "print(int(math.nan))",
    "square_root": "print(math.sqrt(zero - 1))",
    "logarithm": "print(math.log(zero))",
    "raising": "fall(0)",
    "assertion": 'assert zero, "needs one"',
    "bare_assertion": "assert zero == 1",
    "pop_empty": "items[:0].pop()",
    "remove_missing": "items.remove(9)",
    "index_missing": "items.index(9)",
    "substring_missing": 'text.index("z")',
    "delete_missing": 'del table["z"]',
    "delete_past_end": "del items[5]",
    "pop_missing": 'table.pop("z")',
    "set_remove": "{1}.remove(2)",
    "empty_max": "print(max(items[:0]))",
    "empty_next": "print(next(n for n in items if n > 5))",
    "unpack": "a, b, c = items",
    "strict_zip": "print(list(zip(items, text * 2, strict=True)))",
    "zero_step": "print(list(range(0, 5, zero)))",
    "zero_slice_step": "print(items[::zero])",
    "enum_value": "print(Mood(5))",
    "enum_name": "print(Mood[text])",
    "unhashable": "print({Loose(1): 1})",
    "bad_format": 'print(format(text, "d"))',
    "unbound": "if zero:\n        late = 1\n    print(late)",
    "unbound_after_loop": "for late in items[:0]:\n        pass\n    print(late)",
    "resized_dict": 'for key in table:\n        table[key + "x"] = 1',
    "resized_in_last_turn": "for key in table:\n        del table[key]",
    "resized_in_comprehension": "print([table.pop(key) for key in table])",
    "missing_field": "print((text + '{name}').format(1))",
}
# The editor's engine reports these; a release build does not look.
DEBUG_ONLY = {
    "bad_index": "print(items[2])",
    "bad_negative_index": "print(items[-3])",
    "bad_store": "items[2] = 0",
    "bad_character": "print(text[5])",
    "bad_constant_index": 'print("ab"[5])',
    "missing_key": 'print(table["z"])',
    "missing_key_update": 'table["z"] += 1',
    "unused_index": "items[7]",
}
CASES = GUARDED | DEBUG_ONLY


@pytest.fixture(scope="module")
def workshop(new_workshop):
    workshop = new_workshop(
        {name: f'{PRELUDE}    {code}\n    print("after")\n' for name, code in CASES.items()}
    )
    assert workshop.compile() == []
    return workshop


@pytest.fixture(scope="module")
def in_editor(workshop, engine):
    return workshop.in_engine(engine, CASES)


@pytest.fixture(scope="module")
def in_release(workshop, release_template):
    """Runs every case, since none may kill the process."""
    return workshop.in_engine(release_template, CASES)


def check(expected, actual):
    assert expected.failed_at is not None
    assert (actual.printed, actual.failed_at) == (expected.printed, expected.failed_at)


@pytest.mark.parametrize("case", CASES)
def test_reports_the_line(workshop, in_editor, case):
    check(workshop.in_cpython(case), in_editor[case])


@pytest.mark.parametrize("case", GUARDED)
def test_release_names_the_same_exception(workshop, in_release, case):
    expected = workshop.in_cpython(case)
    check(expected, in_release[case])
    assert in_release[case].message.partition(":")[0] == expected.message.partition(":")[0]
