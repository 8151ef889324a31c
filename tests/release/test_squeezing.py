"""The export compresses resources its own way, and a game must not be able to tell."""

import shutil
import subprocess
from pathlib import Path

from tests.editor.driver import ROOT, Project
from tools.launcher.build import built_pack
from tools.launcher.engine.finder import find_engine

SCRIPT = Path(__file__).with_name("list_resources.gd")
LEFT_OUT = "res://assets/icons/app/"
PRESET = """[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
binary_format/embed_pck=false
"""
TEA = """[gd_resource type="Resource" format=3]
[ext_resource type="Script" path="res://drink.gd" id="drink"]
[resource]
script = ExtResource("drink")
price = 5
"""
MENU = 'extends SceneTree\nfunc _init():\n\tprint(load("res://tea.tres").price)\n\tquit()\n'


def resources(engine, *where):
    command = [engine, "--headless", *where, "--script", SCRIPT]
    run = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert run.stderr == ""
    return {line for line in run.stdout.splitlines() if line.startswith("RESOURCE") and LEFT_OUT not in line}


def test_the_pack_lists_and_loads_all_that_the_project_does(engine, built_project):
    pack = built_pack(find_engine(), "web")

    in_project = resources(engine, "--path", built_project)

    assert "RESOURCE res://locale/toast.csv JSON" in in_project
    assert resources(engine, "--path", pack.parent, "--main-pack", pack) == in_project


def test_a_second_export_reuses_the_first_until_a_script_changes_what_is_saved(engine, tmp_path):
    project = Project(engine, tmp_path)
    shutil.copytree(ROOT / "addons/squeezer", project.root / "addons/squeezer")
    project.write("project.godot", '[editor_plugins]\nenabled=["res://addons/squeezer/plugin.cfg"]\n')
    project.write("export_presets.cfg", PRESET)
    project.write("drink.gd", "extends Resource\n@export var price := 5\n")
    project.write("tea.tres", TEA)
    project.write("menu.gd", MENU)

    def export():
        assert project.run("--export-pack", "Linux", tmp_path / "shop.pck").stderr == ""
        menu = project.run("--main-pack", "shop.pck", "--script", "res://menu.gd", folder=tmp_path)
        (kept,) = (project.root / ".godot/squeezed").iterdir()
        return menu.stdout, kept.stat().st_mtime_ns

    first = export()
    assert first[0] == "5\n"
    assert export() == first

    # The tea's price was the default, and so was left out.
    project.replace("drink.gd", "5", "7")
    assert export()[0] == "5\n"
