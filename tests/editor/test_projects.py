"""Opening a project for the first time, and exporting it."""

import pytest

from tests.editor.driver import AS_SAVED, ROOT, Project, committed_files
from tests.launcher.pack_listing import files_in


def test_the_addon_works_when_copied_into_another_project(first_opening):
    project, opening = first_opening

    assert opening.stderr == ""
    assert project.run("--quit-after", "3").stdout.splitlines() == AS_SAVED


def test_a_fresh_copy_of_the_game_opens_without_a_complaint(engine, tmp_path):
    project = Project(engine, tmp_path).add_game()

    assert project.run("--import").stderr == ""
    assert (project.root / "compiled/scripts/app/app.gd").exists()


def test_no_committed_scene_or_resource_names_compiled_output():
    kinds = (".tscn", ".tres", ".scn", ".res", ".import", ".godot")
    contents = {name: (ROOT / name).read_bytes() for name in committed_files() if name.endswith(kinds)}

    assert any(b".py" in content for content in contents.values())
    assert [name for name, content in contents.items() if b"res://compiled/" in content] == []
    assert [name for name, content in contents.items() if b"\nvalid=false" in content] == []


@pytest.mark.parametrize("preset", ["Everything", "Selection"])
def test_an_export_is_compiled_first_and_holds_only_the_runtime(new_shop, tmp_path, preset):
    project, pack = new_shop(), tmp_path / "shop.pck"

    export = project.run("--export-pack", preset, pack)

    assert (export.returncode, export.stderr) == (0, "")
    folders = {name.rpartition("/")[0] for name in files_in(pack) if name.startswith("addons/")}
    assert folders == {"addons/python/runtime"}
    played = project.run("--main-pack", pack, "--quit-after", "3", folder=tmp_path)
    assert (played.stdout.splitlines(), played.stderr) == (AS_SAVED, "")


def test_an_export_fails_on_a_refusal_though_old_output_is_there(first_opening, tmp_path):
    project, pack = first_opening[0], tmp_path / "shop.pck"
    with project.changed("prices.py", "price + TIP", "price + TAX"):
        export = project.run("--export-pack", "Everything", pack)
    project.run("--import")

    assert export.returncode == 1
    assert "prices.py:5: " in export.stderr and "Nothing was exported" in export.stderr
    assert not pack.exists()


def test_enabling_the_plugin_turns_off_warnings_for_compiled_output_alone(editor):
    before, after = editor.do("""
        var setting := "debug/gdscript/warnings/directory_rules"
        var before: Dictionary = ProjectSettings.get_setting(setting).duplicate()
        EditorInterface.set_plugin_enabled("python", false)
        EditorInterface.set_plugin_enabled("python", true)
        return [before, ProjectSettings.get_setting(setting)]
    """)

    assert "res://compiled" not in before
    assert after == before | {"res://compiled": 0}
