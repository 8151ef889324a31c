import re
from pathlib import Path

from scripts.cafe.rules.shift import SPECIES
from tools.assets.recipes.ui.sheet import CELLS, FRAMES

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def test_the_theme_cuts_the_sheet_exactly_at_its_frames():
    regions = re.findall(r"region_rect = Rect2\((.*)\)", (ASSETS / "theme.tres").read_text("utf-8"))
    frames = [f"{cell.x}, {cell.y}, {cell.width}, {cell.height}" for cell in CELLS[: len(FRAMES)]]
    assert set(regions) == set(frames)


def test_each_drink_and_species_has_an_icon_of_its_own():
    names = [drink.stem for drink in (ASSETS / "cafe/drinks").glob("*.tres")] + list(SPECIES)
    assert [name for name in names if not (ASSETS / f"icons/{name}.tres").exists()] == []
