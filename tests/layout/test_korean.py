"""What the Korean tables and the wording functions say together."""

import csv
import re
from pathlib import Path

from scripts.common.wording import WORD_JOINER, fill, keep_words_whole

LOCALE = Path(__file__).resolve().parents[2] / "locale"
PARTICLE = "(을|를|이|가|은|는|과|와|으로|로|이에요|예요)"


def korean():
    cells = {}
    for table in LOCALE.glob("*.csv"):
        with table.open(encoding="utf-8-sig", newline="") as file:
            cells |= {row["keys"]: row["ko"] for row in csv.DictReader(file)}
    return cells


def test_no_row_offers_both_particles_or_fixes_one_after_a_placeholder():
    hedged = re.compile(rf"{PARTICLE}[(/]{PARTICLE}|\((이|으)\)|\}}{PARTICLE}(?![가-힣])")
    assert all(hedged.search(bad) for bad in ["라떼을(를) 주세요", "{drink}를 주세요", "{name}(으)로"])
    assert [key for key, cell in korean().items() if hedged.search(cell)] == []


def test_the_games_own_sentences_agree_with_what_fills_them():
    cells = korean()
    for word, spoken in [("라떼", "라떼를"), ("스무디", "스무디를"), ("토스트", "토스트를"), ("햄", "햄을")]:
        assert fill(cells["STATUS_START_DRINK"], {"drink": word}) == f"바에서 {spoken} 만드세요"
    assert fill(cells["TOAST_ARRIVED"], {"guest": cells["GUEST_CAT"]}) == "고양이 손님이 왔어요!"


def test_a_price_stays_with_its_sign():
    assert keep_words_whole("Served! +₩4,500") == f"Served! +{WORD_JOINER}₩4,500"
