"""Runs the engine and reads its log, because it exits with 0 even after a script has failed."""

import re
import subprocess
import sys
import threading
from pathlib import Path

from tools.launcher import environment
from tools.launcher.errors import LauncherError
from tools.launcher.places import ROOT
from tools.launcher.processes import describe_exit, started, with_evidence

PYTHON_ERROR = "PYTHON ERROR: "
FATAL = re.compile(r"PYTHON ERROR: |SCRIPT ERROR: |ERROR: Failed (to load script|loading (resource|scene))")
ANY_ERROR = re.compile(r"([A-Z]+ )?ERROR: ")
COLOUR = re.compile(r"\x1b\[[0-9;]*m")
SECONDS_TO_REPORT = 1.0
"""How long a failing game may go on, so that the lines that name the Python source arrive."""


def project_command(engine: Path, arguments: list[str]) -> list[str]:
    return [str(engine), "--no-header", "--path", str(ROOT), *arguments]


def plugin_variables() -> dict[str, str]:
    """Tells the editor plugin which Python has the compiler's dependencies."""
    return {"GODOT_PYTHON": str(environment.supplied_python() or environment.PYTHON)}


def run_game(engine: Path, arguments: list[str], *, unattended: bool, variables: dict[str, str]) -> int:
    """Plays until the game ends, and returns its exit status. A script error raises.

    An unattended game is stopped at its first error: it might never end, and nobody is there to close it.
    """
    failures: list[str] = []
    with started(project_command(engine, arguments), variables=variables, stderr=subprocess.PIPE) as game:
        stop = threading.Timer(SECONDS_TO_REPORT, game.kill)
        stop.daemon = True
        seen: set[str] = set()
        muted = False
        for line in game.stderr or ():
            plain = COLOUR.sub("", line).rstrip()
            # An error in a callback repeats every frame. Once is enough, with its indented trace.
            if not plain.startswith((" ", "\t")):
                muted = plain in seen
            if FATAL.match(plain) and not muted:
                if unattended and not failures:
                    stop.start()
                failures.append(plain)
                seen.add(plain)
            if not muted:
                print(line, end="", file=sys.stderr, flush=True)
        status = game.wait()
        stop.cancel()
    if failures:
        first = next((line for line in failures if line.startswith(PYTHON_ERROR)), failures[0])
        raise LauncherError(f"the game had an error: {first.partition('ERROR: ')[2]}")
    if status < 0:
        raise LauncherError(f"the engine crashed ({describe_exit(status)})")
    return status


def run_editor_task(
    engine: Path, goal: str, arguments: list[str], variables: dict[str, str] | None = None
) -> list[str]:
    """Runs the editor with no window. Any error that it logs fails the task. Returns its warnings."""
    command = project_command(engine, ["--headless", *arguments])
    with started(
        command,
        variables=plugin_variables() | (variables or {}),
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    ) as editor:
        log = COLOUR.sub("", editor.communicate()[1]).splitlines()
    if editor.returncode or any(ANY_ERROR.match(line) for line in log):
        cause = f" ({describe_exit(editor.returncode)})" if editor.returncode else ""
        raise LauncherError(with_evidence(f"could not {goal}{cause}", log))
    return [line for line in log if line.startswith("WARNING: ")]
