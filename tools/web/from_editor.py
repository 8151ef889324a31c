"""How addons/web_page starts the work: it can choose neither a working folder nor a module path."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[2])
    try:
        from tools.web.site import finish
    except ModuleNotFoundError as error:
        sys.exit(f"Python lacks {error.name}. Any `python3 run.py` command installs it into .venv.")
    from tools.launcher.errors import LauncherError

    try:
        finish(Path(sys.argv[1]))
    except (LauncherError, OSError) as error:
        sys.exit(str(error))
