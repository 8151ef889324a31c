"""`python3 -m tools.picture` photographs a real shift, played by a bot slow enough for the tables to fill."""

import sys

from tools.launcher import desktop
from tools.launcher.build import build
from tools.launcher.commands import play
from tools.launcher.engine.finder import find_engine
from tools.launcher.engine.running import run_game
from tools.launcher.errors import LauncherError
from tools.launcher.places import ROOT

PICTURE = ROOT / "docs" / "images" / "shift.png"
SCENE = "res://tools/picture/unhurried.tscn"
MOMENT = ["--autoplay", "--seed", "1", "--at", "26", "--size", "1600x900"]


def main(overrides: list[str]) -> int:
    """Any option of `run.py play` replaces the one chosen here."""
    options = play.parse([*MOMENT, "--screenshot", str(PICTURE), *overrides])
    engine = find_engine()
    build(engine, "import")
    arguments = [*play.engine_arguments(options), SCENE, "--", *play.game_arguments(options)]
    if desktop.has_display():
        return run_game(engine.path, arguments, unattended=True, variables={})
    with desktop.virtual_display() as display:
        return run_game(engine.path, arguments, unattended=True, variables={"DISPLAY": display})


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except LauncherError as error:
        print(error, file=sys.stderr)
        sys.exit(error.status)
