"""The part of `locale check` and `locale preview` that runs the game."""

import re
import subprocess
import sys

from addons.locale.reader import read_table
from tests.launcher.stand_in_game import png_size
from tests.locale.forms import FORMS
from tools.launcher.places import ROOT
from tools.locale.check import review_project
from tools.locale.preview import write_page
from tools.locale.screens import bare_keys, shown_instead
from tools.locale.stretch import STRETCHED, with_stretched
from tools.screens.walk import SIZES, walk

TOO_LONG = {
    "HUD_INTERACT": "Interact with whatever happens to be nearest to the cat right now",
    "END_RESTART": "Play " + "a" * 60 + "gain",
    "TOAST_ORDERED": "Donaudampfschifffahrtsgesellschaftskaffeehausbestellungsannahme: {drink}",
}


def test_check_blames_each_text_that_overflows_and_no_other(built_project, tmp_path):
    rows = read_table(ROOT / "locale/cafe.csv").rows
    table = [["keys", "de"], *([row.key, TOO_LONG.get(row.key, row.texts["en"])] for row in rows)]
    (tmp_path / "german.csv").write_bytes(FORMS["semicolons"](table))

    command = [sys.executable, ROOT / "run.py", "locale", "check", "german.csv"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")

    found = re.findall(r"german\.csv: row (\d+): (\w+): ([a-z ]+): ", result.stdout)
    expected = [(str(row.number), row.key, "overflow") for row in rows if row.key in TOO_LONG]
    assert (result.returncode, found) == (1, expected), result.stdout + result.stderr


def test_the_preview_pictures_a_screen_in_every_language_and_a_bare_key_is_noticed(
    engine, built_project, display, tmp_path
):
    review = review_project(ROOT)
    for cells in review.texts.values():
        cells.pop("GUEST_CAT", None)
        cells.pop("GUEST_DOG", None)
    texts = with_stretched(review.texts)
    languages = ["ko", STRETCHED]
    with shown_instead(texts) as variables:
        pictures = tmp_path / "pictures"
        sights = walk(
            engine,
            ROOT,
            SIZES[:1],
            languages,
            pictures,
            variables,
            display=display,
            pictured="^title$",
            shops=["cafe"],
        )

    page = write_page(tmp_path, sights, texts).read_text("utf-8")
    sources = re.findall(r'<img src="([^"]+)"', page)
    assert len({(tmp_path / source).read_bytes() for source in sources}) == len(languages)
    assert all(min(png_size(tmp_path / source)) > 300 for source in sources)
    assert "한국어 (ko)" in page and "Stretched" in page
    assert any(shown["text"] == texts[STRETCHED]["TITLE_START"] for sight in sights for shown in sight.texts)
    assert {found.key for found in bare_keys(review, sights)} & {"GUEST_CAT", "GUEST_DOG"}
