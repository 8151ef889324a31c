"""A copy of the game as `run.py edit` would open it in a fresh clone."""

import re
import shutil

from tests.editor.driver import HERE, ROOT, Project

ROOM = "res://scenes/cafe/room.tscn"
SCENES = sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / "scenes").rglob("*.tscn"))
BUILT = ("typings", "compiled", ".godot")
REIMPORT_NOISE = re.compile(
    r"requires the node cache|at: find_node_by_path|disconnect a nonexistent connection|at: _disconnect"
)


def copy_of_the_game(engine, folder):
    """It borrows what the build made, which is slow to make, but nothing of an editor's open tabs."""
    project = Project(engine, folder).add_game()
    for built in BUILT:
        shutil.copytree(ROOT / built, project.root / built, ignore=shutil.ignore_patterns("*layout.cfg"))
    for made in (ROOT / "locale").iterdir():
        if made.is_file():
            shutil.copy2(made, project.root / "locale")
    shutil.copytree(HERE / "remote", project.root / "addons/remote")
    shutil.copytree(ROOT / "tests/artists/remote", project.root / "addons/remote", dirs_exist_ok=True)
    project.hands = "res://addons/remote/artist.gd"
    project.replace("project.godot", 'plugin.cfg")', 'plugin.cfg", "res://addons/remote/plugin.cfg")')
    return project


def without_reimport_noise(errors):
    """The engine prints these itself as it swaps a model inside an open scene (godotengine/godot#91767)."""
    return [line for line in errors if not REIMPORT_NOISE.search(line)]
