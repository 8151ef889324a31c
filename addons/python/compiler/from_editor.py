"""How the editor plugin starts a build: it can choose neither a working folder nor a module path."""

import importlib.util
import runpy
import sys

NO_MYPY = 3

if __name__ == "__main__":
    project, engine = sys.argv[1:]
    sys.path[0] = project
    if importlib.util.find_spec("mypy") is None:
        sys.exit(NO_MYPY)
    sys.argv[1:] = ["build", "--project", project, "--engine", engine]
    runpy.run_module("addons.python.compiler", run_name="__main__")
