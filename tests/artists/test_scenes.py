"""Every scene, opened and saved in the real editor."""

import re
import shutil

import pytest

from tests.artists.studio import SCENES
from tests.editor.driver import ROOT, committed_files


@pytest.fixture(scope="module")
def faults(open_editor):
    """What came of opening and saving each scene. Errors from the editor's start count against the first."""
    open_editor.do("while scene:\n    EditorInterface.close_scene()\n    await frames()")
    return {
        scene: open_editor.do(f'return await visit("res://{scene}")') + open_editor.errors()
        for scene in SCENES
    }


@pytest.mark.parametrize("scene", SCENES)
def test_a_scene_opens_without_a_mistake_and_saves_unchanged(faults, open_editor, scene):
    assert not faults[scene], "\n".join(faults[scene])
    assert not re.findall(r'path="res://(?:compiled|\.godot)/.*"', open_editor.project.read(scene))


def test_saving_every_scene_changes_no_other_file(faults, editor):
    copy = editor.project.root
    others = [name for name in committed_files() if name not in [*SCENES, "project.godot"]]
    rewritten = [name for name in others if (copy / name).read_bytes() != (ROOT / name).read_bytes()]

    # The editor writes a shared resource out in its own order, along with the first scene that uses it.
    assert [name for name in rewritten if not name.endswith(".tres")] == []
    for name in rewritten:
        after = editor.do(f'return Contents.of("res://{name}")')
        shutil.copy(ROOT / name, copy / name)
        assert editor.do(f'return Contents.of("res://{name}")') == after


def test_every_exported_field_has_a_tooltip_and_every_number_a_range(editor):
    fields = editor.do("return exported_fields()")

    assert {"name": "scripts/cafe/drink.py price", "tooltip": "In won.", "lacks_range": False} in fields
    assert [field["name"] for field in fields if not field["tooltip"]] == []
    assert [field["name"] for field in fields if field["lacks_range"]] == []
