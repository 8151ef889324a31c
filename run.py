#!/usr/bin/env python3
"""Plays, tests, edits and exports Srolline Cafe. `python3 run.py --help` lists the commands."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (an older Python must get this far to be told)
        sys.exit("run.py needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

    from tools.launcher.cli import main

    sys.exit(main(sys.argv[1:]))
