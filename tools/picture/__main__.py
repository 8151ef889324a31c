"""`python3 -m tools.picture` photographs a real shift, played by a bot slow enough for the tables to fill."""

import sys

from tools.launcher.commands import play
from tools.launcher.errors import LauncherError
from tools.launcher.places import ROOT
from tools.picture.studio import run_script

PICTURE = ROOT / "docs" / "images" / "shift.png"
SCRIPT = ROOT / "addons/workshop/pictures/unhurried.gd"
MOMENT = ["--autoplay", "--seed", "1", "--at", "26", "--size", "1600x900"]


def main(overrides: list[str]) -> int:
    """Any option of `run.py play` replaces the one chosen here."""
    options = play.parse([*MOMENT, "--screenshot", str(PICTURE), *overrides])
    return run_script(SCRIPT, play.engine_arguments(options), play.game_arguments(options), {})


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except LauncherError as error:
        print(error, file=sys.stderr)
        sys.exit(error.status)
