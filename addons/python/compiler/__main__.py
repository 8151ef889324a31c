"""The compiler's commands. Run them from the project's root: python -m addons.python.compiler ..."""

import argparse
import gc
import subprocess
import sys
from pathlib import Path

from .build import build_project
from .run import run_script
from .stubs import STUBS, write_stubs


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m addons.python.compiler")
    parser.add_argument("command", choices=["stubs", "build", "run"])
    parser.add_argument("file", nargs="?", type=Path, help="the module whose main() to run")
    parser.add_argument("--engine", type=Path, help="the Godot editor, for the stubs and for run")
    parser.add_argument("--project", type=Path, default=Path.cwd())
    options = parser.parse_args(arguments)
    needs_stubs = options.command == "stubs" or not (options.project / STUBS).exists()
    if options.engine is None and (needs_stubs or options.command == "run"):
        parser.error("--engine is needed, to run a script or to make the godot module's stubs")
    if options.command == "run" and not (options.file and options.file.is_file()):
        print(f"{options.file}: there is no such file", file=sys.stderr)
        return 2
    try:
        if needs_stubs:
            write_stubs(options.engine, options.project)
        if options.command == "run":
            status, refusals = run_script(options.file, options.engine, options.project)
        else:
            refusals = build_project(options.project) if options.command == "build" else []
            status = 2 if refusals else 0
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"The Python compiler stopped: {error}", file=sys.stderr)
        return 1
    for refusal in refusals:
        print(refusal, file=sys.stderr)
    return status


if __name__ == "__main__":
    status = main(sys.argv[1:])
    # Otherwise Python takes mypy's trees apart on its way out, which is a quarter of a build's time.
    gc.freeze()
    sys.exit(status)
