"""The checks that stand between a file and the game, under CPython."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.cafe.rules.record import Record
from scripts.cafe.rules.save_form import RECORD_FORM
from scripts.cafe.rules.takings import Takings
from scripts.common.saves import bundle
from scripts.common.saves.reading import Verdict
from scripts.common.saves.screening import MOST_DEPTH, is_safe_to_parse, is_text
from scripts.common.saves.shapes import Number, Text, Whole
from tests.saves import spoiling
from tests.saves.ledger import LEDGER, page
from tests.saves.samples import CAFE, LEDGERS

fuzz = settings(max_examples=200, deadline=None, database=None)
FORMS = [LEDGER, RECORD_FORM]


@fuzz
@given(spoiling.reshaped(LEDGERS) | spoiling.values)
def test_a_file_is_refused_or_loads_as_something_that_saves_and_loads_again(document):
    reading = LEDGER.unseal(document)
    if reading.is_good:
        assert LEDGER.unseal(json.loads(json.dumps(LEDGER.seal(reading.data), allow_nan=False))) == reading
        assert type(reading.data["till"]["coins"]) is int and type(reading.data["till"]["tip"]) is float
    else:
        assert reading.data == {}


@fuzz
@given(spoiling.reshaped([bundle.pack(FORMS, {"ledger": page(1), "cafe": CAFE})]))
def test_an_import_is_refused_or_has_a_good_part_for_each_shop_in_it(document):
    reading = bundle.unpack(FORMS, document)
    assert set(reading.data) == (set(document["data"]) if reading.is_good else set())
    assert not any(form.shape.fault(reading.data[form.name]) for form in FORMS if form.name in reading.data)


@fuzz
@given(spoiling.garbled(LEDGERS) | st.binary(max_size=5) | st.text().map(str.encode))
def test_text_is_what_python_decodes_as_utf_8_without_control_characters(contents):
    is_utf_8 = contents.decode(errors="ignore").encode() == contents
    has_controls = any(octet < 32 and octet not in b"\t\r\n" for octet in contents)
    assert is_text(list(contents)) == (is_utf_8 and not has_controls)


@fuzz
@given(st.text('[]{}"\\e9u0 '), st.integers(MOST_DEPTH - 1, MOST_DEPTH + 1))
def test_only_brackets_outside_strings_count_as_nesting(text, depth):
    assert is_safe_to_parse(f"[{json.dumps(text)}," * depth + "0" + "]" * depth) == (depth <= MOST_DEPTH)


@pytest.mark.parametrize("value", [True, "3", None, [3], 2.5, -1, 2**53, float("inf"), float("nan")])
def test_what_is_not_a_whole_number(value):
    assert Whole().fault(value)


@pytest.mark.parametrize("value", ["a\nb", "a" * 65, 3])
def test_what_is_not_a_line_of_text(value):
    assert Text().fault(value)


def test_a_number_misread_in_its_last_digit_stays_in_range():
    shape = Number(0.0, 1.3)
    assert (shape.fault(1.3000000000000003), shape.typed(1.3000000000000003)) == ("", 1.3)
    assert shape.fault(1.3001)


@pytest.mark.parametrize(
    ("change", "verdict"),
    [
        ({"version": 4, "data": "of a kind not yet invented"}, Verdict.NEWER),
        ({"version": 0}, Verdict.MISSHAPEN),
        ({"version": 2}, Verdict.MISSHAPEN),
        ({"version": 2.5}, Verdict.MISSHAPEN),
        ({"data": {**page(1), "extra": 1}}, Verdict.MISSHAPEN),
        ({"kind": "cafe", "version": 9}, Verdict.FOREIGN),
        ({"game": "another"}, Verdict.FOREIGN),
    ],
)
def test_the_envelope_decides_first(change, verdict):
    assert LEDGER.unseal({**LEDGER.seal(page(1)), **change}).verdict is verdict


def test_the_record_keeps_each_best_and_counts_shifts():
    record = Record.from_save(None)
    new_bests = []
    for score, sales, is_won in [(0, 0, False), (500, 9000, True), (500, 4500, True), (400, 12000, False)]:
        takings = Takings(0)
        takings.score, takings.sales = score, sales
        new_bests.append(record.add_shift(takings, is_won))
    assert new_bests == [False, True, False, False]
    assert Record.from_save(record.as_save()) == Record(500, 12000, shifts_won=2, shifts_played=4)
    assert RECORD_FORM.shape.fault(record.as_save()) == ""
