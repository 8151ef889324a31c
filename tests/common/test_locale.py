import codecs
import csv
import re
from pathlib import Path

import pytest

from scripts.cafe.rules.shift import SPECIES, Job, Refusal

ROOT = Path(__file__).resolve().parents[2]
TABLES = sorted((ROOT / "locale").glob("*.csv"))


def rows(table):
    with table.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def keys():
    return [row["keys"] for table in TABLES for row in rows(table)]


def placeholders(text):
    return set(re.findall(r"\{(\w+)", text))


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
def test_a_table_is_complete_and_opens_in_a_spreadsheet(table):
    assert table.read_bytes().startswith(codecs.BOM_UTF8 + b"keys,ko,en,_note")
    for row in rows(table):
        assert all(row.values()), row
        assert placeholders(row["ko"]) == placeholders(row["en"]), row
        assert not any(cell.startswith(("=", "+", "-", "@")) for cell in row.values()), row


def test_no_key_is_there_twice():
    assert len(keys()) == len(set(keys()))


def test_every_key_that_scenes_and_scripts_name_is_there():
    sources = [*(ROOT / "scenes").rglob("*.tscn"), *(ROOT / "scripts").rglob("*.py")]
    named = {key for file in sources for key in re.findall(r'"([A-Z]+_[A-Z_]+)"', file.read_text("utf-8"))}
    named |= {f"{area}_{job.name}" for job in Job for area in ("JOB", "STATUS")}
    named |= {f"REFUSAL_{refusal.name}" for refusal in Refusal}
    named |= {f"GUEST_{species.upper()}" for species in SPECIES}
    named |= {f"DRINK_{drink.stem.upper()}" for drink in (ROOT / "assets/cafe/drinks").glob("*.tres")}
    assert named - set(keys()) == set()
