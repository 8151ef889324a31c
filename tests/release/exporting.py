"""Runs `run.py export` on the real game, and the programs that look at what it made."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.launcher.checkout import SECONDS_UNTIL_HUNG
from tools.launcher.places import ROOT

VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


def succeed(*command, cwd=None, unwanted="ERROR", **variables):
    """Returns the command's standard output."""
    result = subprocess.run(
        command,
        cwd=cwd,
        env={**os.environ, **{name: str(value) for name, value in variables.items()}},
        capture_output=True,
        encoding="utf-8",
        timeout=SECONDS_UNTIL_HUNG,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    assert [line for line in result.stderr.splitlines() if re.search(unwanted, line)] == []
    return result.stdout


def export(*arguments, into, **variables):
    """Returns the path that the command prints."""
    # The mirror is not an address, so a template that a test forgot cannot be downloaded.
    variables = {"SROLLINE_GODOT_MIRROR": "none", **variables}
    command = [sys.executable, ROOT / "run.py", "export", *arguments, "--out", "."]
    # Where Debian's engine only warns, the official one may act: it packs 4.8 MB of line-breaking data.
    return Path(succeed(*command, cwd=into, unwanted="ERROR|WARNING", **variables).strip())


def program(name, source):
    return Path(shutil.which(name) or pytest.skip(f"needs {name}, from {source}"))
