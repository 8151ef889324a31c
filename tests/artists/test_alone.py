"""A scene by itself looks as it does in the game, and F6 runs it."""

import re
from pathlib import Path

import pytest

from tests.artists.studio import SCENES
from tests.editor.driver import Project


@pytest.mark.parametrize(
    ("scene", "runs"),
    [("props/sofa", "addons/workshop/viewer"), ("cafe/room", "scenes/app/app")],
)
def test_f6_runs_the_viewer_for_a_prop_and_the_game_for_the_room(editor, scene, runs):
    editor.printed()
    editor.do(f"""
        ProjectSettings.set_setting("editor/run/main_run_args", "--headless --verbose --quit-after 5")
        await play_alone("res://scenes/{scene}.tscn")
    """)

    loaded = re.findall(r"Loading resource: res://(.*)\.tscn", "\n".join(editor.printed()))
    assert {f"scenes/{scene}", runs} <= set(loaded)


def test_the_viewer_shows_every_scene_that_it_is_given_without_an_error(engine, built_project, tmp_path):
    scenes = [f"res://{scene}" for scene in SCENES]
    script = Path(__file__).with_name("view_each.gd")

    result = Project(engine, tmp_path).run("--script", script, "--", *scenes, folder=built_project)

    shown = result.stderr.split("SHOWING ")
    assert [part for part in shown[1:] if len(part.splitlines()) > 1] == []
    assert shown[0] == "" and len(shown) > 100


def test_a_lone_scene_borrows_the_rooms_light_and_the_room_does_not(editor):
    suns = editor.do("""
        var suns := []
        for path in ["characters/barista_cat", "cafe/room"]:
            await open("res://scenes/%s.tscn" % path)
            var lights := tree.root.find_children("", "DirectionalLight3D", true, false)
            var shining := lights.filter(func(light): return light.get_world_3d() == scene.get_world_3d())
            suns.append(shining.map(func(sun): return [sun.name, sun.light_energy, sun.owner == scene]))
        return suns
    """)

    (borrowed,), (own,) = suns
    assert borrowed == [*own[:2], False] and own[2]
