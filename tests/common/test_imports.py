"""Imports point one way: app, then a shop, then common."""

import re

from scripts.app.catalogue import SHOPS
from tools.launcher.places import ROOT

IMPORT = re.compile(r"^\s*(?:from|import) (godot|scripts\.\w+)", re.MULTILINE)


def imports_under(folder):
    files = list((ROOT / "scripts" / folder).rglob("*.py"))
    assert files
    return {name for file in files for name in IMPORT.findall(file.read_text("utf-8"))}


def test_common_knows_no_shop_and_a_shop_no_other():
    assert imports_under("common") == {"godot", "scripts.common"}
    for shop in SHOPS:
        assert imports_under(shop.mode) == {"godot", "scripts.common", f"scripts.{shop.mode}"}


def test_rules_never_import_the_engine():
    for shop in SHOPS:
        assert "godot" not in imports_under(f"{shop.mode}/rules")
