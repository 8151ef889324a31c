import csv
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from addons.locale.reader import Refused, merged, read_table
from tests.locale.forms import FORMS, HEADER, TABLE, texts_of, written

SIGNS = " \n\t,;|\"'\\{}[]%=#"
KOREAN = st.text("가나똠뷁힣 카페" + SIGNS, max_size=12).map(lambda text: f"카{text}페")
ENGLISH = st.text("abAB01" + SIGNS, max_size=12).map(str.strip)
TABLES = st.lists(st.tuples(KOREAN, ENGLISH, ENGLISH), min_size=1, max_size=5).map(
    lambda rows: [HEADER, *([f"KEY_{number}", *row] for number, row in enumerate(rows))]
)
repeatable = settings(max_examples=150, deadline=None, derandomize=True, database=None)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    file = tmp_path_factory.mktemp("fuzz") / "shop.csv"

    def read_bytes(data):
        file.write_bytes(data)
        return merged([read_table(file)])

    return read_bytes


@repeatable
@given(
    table=TABLES,
    order=st.permutations(range(len(HEADER))),
    separator=st.sampled_from(",;\t"),
    end=st.sampled_from(["\n", "\r\n", "\r"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp949"]),
    is_decomposed=st.booleans(),
    title=st.lists(st.lists(ENGLISH, max_size=3), max_size=2),
)
def test_any_mix_of_forms_gives_back_what_was_typed(
    read, table, order, separator, end, quoting, encoding, is_decomposed, title
):
    shuffled = [[row[index] for index in order] for row in table]
    text = written([*title, *shuffled], separator, end, quoting=quoting)
    if is_decomposed and encoding != "cp949":
        text = unicodedata.normalize("NFD", text)
    assert read(text.encode(encoding)) == texts_of(table)


@repeatable
@given(form=st.sampled_from(list(FORMS)), start=st.integers(0, 400), lost=st.integers(0, 9), junk=st.binary())
def test_a_damaged_file_is_read_or_refused_and_nothing_else(read, form, start, lost, junk):
    data = FORMS[form](TABLE)
    try:
        texts = read(data[:start] + junk + data[start + lost :])
    except Refused as refusal:
        assert "shop.csv" in str(refusal) and "\n" not in str(refusal)
    else:
        cells = "".join(text for column in texts.values() for text in column.values())
        assert not set(cells) & set("\0\r\ufffd")


@repeatable
@given(table=TABLES, encoding=st.sampled_from(["ascii", "cp1252", "cp932"]))
def test_korean_saved_in_a_code_page_without_hangul_is_always_refused(read, table, encoding):
    with pytest.raises(Refused, match="row 2"):
        read(written(table).encode(encoding, "replace"))
