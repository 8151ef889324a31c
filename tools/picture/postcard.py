"""`python3 -m tools.picture.postcard` photographs the cafe for the title. Run it when the room changes."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.launcher.errors import LauncherError
from tools.launcher.places import ROOT
from tools.picture.studio import run_script

POSTCARD = ROOT / "assets" / "textures" / "postcard.webp"
UNDRAWN = ["--audio-driver", "Dummy", "--disable-render-loop", "--fixed-fps", "20"]


def main() -> int:
    with TemporaryDirectory() as data:
        options = ["--mode", "cafe", "--data-dir", data]
        return run_script(Path(__file__).with_suffix(".gd"), UNDRAWN, options, {"POSTCARD": str(POSTCARD)})


if __name__ == "__main__":
    try:
        sys.exit(main())
    except LauncherError as error:
        print(error, file=sys.stderr)
        sys.exit(error.status)
