"""The recipes make the committed models again, and the engine gives them the shared material."""

import hashlib
import importlib
import subprocess

from tools.assets.__main__ import ROOT, families, main
from tools.assets.bookkeeping import Ledger
from tools.assets.kit.solids import box
from tools.assets.registry import ATLAS, Product, Recipes

PRINT_MATERIALS = """extends SceneTree
func _init():
	for file in ["ours", "replaced"]:
		var model = load("res://assets/models/%s.glb" % file).instantiate()
		var material = model.get_node("Mesh").get_active_material(0)
		print(material.resource_name, " ", material.resource_path.get_slice("::", 0))
		model.free()
	quit()
"""


def test_every_model_comes_out_as_its_ledger_says():
    made, listed = set(), set()
    for family in families():
        recipes = getattr(importlib.import_module(f"tools.assets.recipes.{family}"), "recipes", Recipes())
        for path, make in recipes.makers.items():
            if path.endswith(".glb") or path == ATLAS:
                made.add(f"{hashlib.sha256(make().content).hexdigest()}  {path}")
    for ledger in (ROOT / "tools/assets/ledger").iterdir():
        listed |= set(ledger.read_text(encoding="utf-8").splitlines())
    assert made
    assert not made - listed, "a recipe has changed: run `python3 run.py assets`"


def test_an_unknown_family_is_refused_with_the_known_ones(capsys):
    assert main(["teapots"]) == 2
    assert "cafe.furniture" in capsys.readouterr().err


def test_our_models_share_the_palette_and_a_replacement_keeps_its_own_material(engine, tmp_path):
    for path in (ATLAS, "assets/materials/palette.tres"):
        Ledger(tmp_path, "copies").deliver(path, Product((ROOT / path).read_bytes()))
    recipes = Recipes()
    recipes.model("ours")(lambda: box((1, 1, 1), "tan"))
    recipes.model("replaced")(lambda: box((1, 1, 1), "tan"))
    for path, make in recipes.makers.items():
        Ledger(tmp_path, "boxes").deliver(path, make())
    recipes.model("sculpted")(lambda: box((2, 2, 2), "tan").made_of("velvet"))
    sculpted = recipes.makers["assets/models/sculpted.glb"]().content
    (tmp_path / "assets/models/replaced.glb").write_bytes(sculpted)
    (tmp_path / "project.godot").write_text("config_version=5\n")
    (tmp_path / "look.gd").write_text(PRINT_MATERIALS)

    command = [engine, "--headless", "--no-header", "--path", tmp_path]
    subprocess.run([*command, "--import"], check=True, capture_output=True, timeout=300)
    result = subprocess.run([*command, "--script", "look.gd"], capture_output=True, text=True, timeout=60)

    assert result.stdout.splitlines() == [
        "palette res://assets/materials/palette.tres",
        "velvet res://assets/models/replaced.glb",
    ]
