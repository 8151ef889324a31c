"""`run.py edit`"""

from tools.launcher import desktop
from tools.launcher.arguments import CommandParser
from tools.launcher.build import build
from tools.launcher.engine.finder import find_engine
from tools.launcher.engine.running import plugin_variables, project_command
from tools.launcher.errors import LauncherError
from tools.launcher.places import build_folder
from tools.launcher.platforms import PLATFORMS
from tools.launcher.processes import run_openly
from tools.launcher.progress import notice

SUMMARY = "Open the project in the Godot editor."


def main(arguments: list[str]) -> int:
    CommandParser("edit", SUMMARY).parse_args(arguments)
    if not desktop.has_display():
        raise LauncherError("the editor needs a display, and there is none")
    engine = find_engine()
    build(engine, "stubs")
    try:
        build(engine, "import")
    except LauncherError:
        notice("The project does not build. Opening it anyway, so that it can be mended.")
    # The Export dialog starts in a preset's folder only if it exists.
    for name in PLATFORMS:
        (build_folder() / name).mkdir(exist_ok=True)
    command = project_command(engine.path, ["--editor", *desktop.driver_arguments()])
    return run_openly(command, plugin_variables())
