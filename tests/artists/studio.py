"""A copy of the game as `run.py edit` would open it in a fresh clone."""

import shutil

from tests.editor.driver import HERE, ROOT, Project

BUILT = ("typings", "compiled", ".godot")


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
