"""Each kind of finding that needs no engine, in a project of a few files."""

import shutil

import pytest

from tools.launcher.places import ROOT
from tools.locale.check import review_project, review_table
from tools.locale.stretch import stretched

SHOP = """keys,ko,en,_note
SHOP_NAME,카페,Cafe,
SHOP_ORDER,{drink:을} 주세요 {웃음} 100% },"{drink}, please [b] {",
JOB_SERVE,서빙,Serve,
JOB_CLEAN,닦기,Clean,
"""
SCRIPT = """
class Job(Enum):
    SERVE = auto()
    CLEAN = auto()

say("SHOP_ORDER", values), say(f"JOB_{job.name}"), OS.get_environment("XDG_DATA_HOME")
"""
FONT_LIST = '[ext_resource type="FontFile" path="res://assets/fonts/NanumSquareRoundB.ttf" id="1"]'


@pytest.fixture
def project(tmp_path):
    files = {
        "locale/shop.csv": SHOP,
        "scripts/shop.py": SCRIPT,
        "scenes/sign.tscn": 'text = "SHOP_NAME"',
        "scenes/app/languages.tscn": FONT_LIST,
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    shutil.copytree(ROOT / "assets/fonts", tmp_path / "assets/fonts")
    return tmp_path


def places(review):
    return sorted((found.file.name, found.row, found.key, found.kind) for found in review.findings)


MISTAKES = {
    "an empty cell": (",Cafe,", ",,", 2, "SHOP_NAME", "missing text"),
    "an empty Korean cell": (",닦기,", ",,", 5, "JOB_CLEAN", "missing text"),
    "a deleted row": ("SHOP_NAME,카페,Cafe,\n", "", 0, "SHOP_NAME", "missing key"),
    "a deleted row of a family": ("JOB_CLEAN,닦기,Clean,\n", "", 0, "JOB_CLEAN", "missing key"),
    "a spare row": ("Clean,\n", "Clean,\nSHOP_OLD,옛날,Old,\n", 6, "SHOP_OLD", "unused key"),
    "a spare row of a family": ("Clean,\n", "Clean,\nJOB_DANCE,춤,Dance,\n", 6, "JOB_DANCE", "unused key"),
    "a second row": ("Clean,\n", "Clean,\n\nSHOP_NAME,다방,Cafe,\n", 7, "SHOP_NAME", "duplicate key"),
    "a renamed placeholder": ("{drink},", "{Drink},", 3, "SHOP_ORDER", "placeholders differ"),
    "a lost placeholder": ("{drink},", "Coffee,", 3, "SHOP_ORDER", "placeholders differ"),
    "a wrong particle": (":을}", ":울}", 3, "SHOP_ORDER", "unknown particle"),
    "a letter that the font lacks": ("Cafe", "Café", 2, "SHOP_NAME", "missing glyph"),
    "a syllable that the font leaves blank": ("카페", "꿻페", 2, "SHOP_NAME", "missing glyph"),
    "a column that is not read": ("_note", "French", 1, "", "unknown column"),
    "destroyed text": ("닦기", "??", 5, "", "refused"),
}


def test_a_sound_project_has_no_findings_whatever_signs_its_text_holds(project):
    assert review_project(project).findings == []


@pytest.mark.parametrize("mistake", MISTAKES)
def test_each_mistake_is_found_in_the_project_in_its_table_and_in_a_copy(project, mistake):
    old, new, *place = MISTAKES[mistake]
    copy = project / "from the translator.csv"
    copy.write_text(SHOP.replace(old, new), "utf-16")
    assert places(review_table(project, copy)) == [(copy.name, *place)]

    table = copy.replace(project / "locale/shop.csv")
    assert places(review_table(project, table)) == [("shop.csv", *place)]
    assert places(review_project(project)) == [("shop.csv", *place)]


def test_a_finding_names_file_row_key_and_letter(project):
    (project / "locale/shop.csv").write_text(SHOP.replace("Cafe", "Café"), "utf-8")
    [finding] = review_project(project).findings
    assert "shop.csv: row 2: SHOP_NAME: missing glyph: the font lacks 'é' (U+00E9) for en" in str(finding)


def test_one_table_is_checked_alone(project):
    (project / "locale/other.csv").write_text("keys,ko\nOTHER_THING,??? ??\n", "utf-8")
    assert review_table(project, project / "locale/shop.csv").findings == []


def test_a_language_in_its_own_file_is_compared_with_the_korean_of_another(project):
    (project / "locale/de.csv").write_text(
        "keys,de\nSHOP_NAME,Laden\nSHOP_ORDER,Bitte\nJOB_SERVE,Los\n", "utf-8"
    )
    differs = ("de.csv", 3, "SHOP_ORDER", "placeholders differ")
    assert places(review_project(project)) == [differs, ("shop.csv", 5, "JOB_CLEAN", "missing text")]
    assert places(review_table(project, project / "locale/de.csv")) == [differs]


def test_a_key_in_two_files_and_a_table_with_the_wrong_ending_are_found(project):
    (project / "locale/sign.csv").write_text("keys,en\nSHOP_NAME,Diner\n", "utf-8")
    (project / "locale/shop.txt").write_text(SHOP, "utf-16")
    expected = [("shop.txt", 0, "", "not read"), ("sign.csv", 2, "SHOP_NAME", "duplicate key")]
    assert places(review_project(project)) == expected


def test_the_stretched_language_keeps_placeholders_whole():
    assert stretched("Make the {drink} {") == "[Maakee thee {drink} {]"
