"""`run.py test`"""

import os

from tools.launcher import system_packages
from tools.launcher.arguments import CommandParser
from tools.launcher.build import build
from tools.launcher.engine.finder import find_engine
from tools.launcher.environment import prepared_python
from tools.launcher.errors import LauncherError
from tools.launcher.processes import run_openly
from tools.launcher.progress import notice

SUMMARY = "Run the linter, the type checker and the tests. Any arguments go to pytest."
WORKERS = min((os.cpu_count() or 1) + 1, 4)
"""One more than the cores, because a test often waits for a lock, a browser or an editor."""
IN_PARALLEL = ["--numprocesses", str(WORKERS), "--dist", "loadfile", "--no-loadscope-reorder"]
"""A file goes to one worker, because its tests share launches of the engine."""


def main(arguments: list[str]) -> int:
    if arguments in (["-h"], ["--help"]):
        CommandParser("test [pytest arguments]", SUMMARY).print_help()
        return 0
    python = prepared_python("test", "assets")
    system_packages.install_if_allowed()
    engine = find_engine()
    build(engine, "stubs")
    checks = {
        "ruff check": ["ruff", "check", "."],
        "ruff format": ["ruff", "format", "--check", "."],
        "mypy": ["mypy", "--strict"],
        "pytest": ["pytest", *(arguments or IN_PARALLEL)],
    }
    # Every check runs even after one has failed, so that a single run shows all there is to mend.
    failed = []
    for name, command in checks.items():
        notice(f"Running {name}...")
        if run_openly([python, "-m", *command], {"GODOT": str(engine.path)}):
            failed.append(name)
    if failed:
        raise LauncherError(f"these checks failed: {', '.join(failed)}")
    notice("All checks passed.")
    return 0
