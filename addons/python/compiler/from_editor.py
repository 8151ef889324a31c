"""How the editor plugin starts a build: it can choose neither a working folder nor a module path."""

import importlib.util
import runpy
import sys

UNFIT_PYTHON = 3
OLDEST_PYTHON = (3, 11)

if __name__ == "__main__":
    project, engine = sys.argv[1:]
    sys.path[0] = project
    if sys.version_info < OLDEST_PYTHON or importlib.util.find_spec("mypy") is None:
        sys.exit(UNFIT_PYTHON)
    sys.argv[1:] = ["build", "--project", project, "--engine", engine]
    runpy.run_module("addons.python.compiler", run_name="__main__")
