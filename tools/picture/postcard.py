"""`python3 -m tools.picture.postcard` photographs the cafe for the title. Run it when the room changes."""

import sys
from tempfile import TemporaryDirectory

from tools.launcher.errors import LauncherError
from tools.launcher.places import ROOT
from tools.picture.studio import run_script

POSTCARD = ROOT / "assets" / "textures" / "postcard.webp"
SCRIPT = ROOT / "addons/workshop/pictures/postcard.gd"
UNDRAWN = ["--audio-driver", "Dummy", "--disable-render-loop", "--fixed-fps", "20"]


def main() -> int:
    with TemporaryDirectory() as data:
        options = ["--mode", "cafe", "--data-dir", data]
        return run_script(SCRIPT, UNDRAWN, options, {"POSTCARD": str(POSTCARD)})


if __name__ == "__main__":
    try:
        sys.exit(main())
    except LauncherError as error:
        print(error, file=sys.stderr)
        sys.exit(error.status)
