import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.common.wording import WORD_JOINER, clock, fill, keep_words_whole, without_glue, won


@pytest.mark.parametrize(
    ("word", "particle", "expected"),
    [
        ("라떼", "을", "라떼를"),
        ("스무디", "를", "스무디를"),
        ("햄", "를", "햄을"),
        ("고양이 손님", "가", "고양이 손님이"),
        ("토스트", "은", "토스트는"),
        ("서울", "으로", "서울로"),
        ("집", "로", "집으로"),
        ("3", "를", "3을"),
        ("2", "이", "2가"),
        ("₩4,502", "를", "₩4,502을"),
        ("(햄)", "와", "(햄)과"),
        ("라떼", "도", "라떼도"),
    ],
)
def test_particles_agree_with_the_word_before_them(word, particle, expected):
    assert fill("{word:" + particle + "}", {"word": word}) == expected


def test_placeholders_are_named_and_filled_once():
    assert fill("{b} {a} {b}", {"a": "{b}", "b": "2"}) == "2 {b} 2"


@pytest.mark.parametrize("template", ["100% [b]", "{", "}{", "{other}", "{a", "{}", "{a:b:c}"])
def test_anything_else_is_only_text(template):
    assert fill(template, {"a": "1"}) == template


def test_korean_words_are_glued_and_spaces_and_english_are_not():
    glued = keep_words_whole("최고의 카페! 6명 Space\n끝")
    assert glued.replace(WORD_JOINER, "_") == "최_고_의 카_페_! 6_명 Space\n끝"


@given(st.text(st.characters(exclude_characters=WORD_JOINER)))
def test_glue_comes_off_cleanly(sentence):
    assert without_glue(keep_words_whole(sentence)) == sentence


def test_prices_and_clocks():
    assert [won(0), won(4500), won(1234567)] == ["₩0", "₩4,500", "₩1,234,567"]
    assert [clock(180), clock(64.2), clock(0.01), clock(0)] == ["3:00", "1:05", "0:01", "0:00"]
