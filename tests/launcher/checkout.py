"""A copy of the launcher in a folder of its own, run the way a user runs it."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tools.launcher import environment
from tools.launcher.places import ROOT

LAUNCHER = (
    "addons/locale/reader",
    "run.py",
    "run.py.import",
    "SConstruct",
    "pyproject.toml",
    "tools/launcher",
    "tools/web",
    "tools/.gdignore",
)
INHERITED_CHOICES = ("GODOT", "SROLLINE_", "DISPLAY", "WAYLAND_DISPLAY", "PYTEST_")
SECONDS_UNTIL_HUNG = 300

needs_posix = pytest.mark.skipif(os.name != "posix", reason="its stand-in programs are shell scripts")
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="it tests what happens on Linux")


class Checkout:
    def __init__(self, folder: Path):
        # Users' folders have spaces, Hangul and signs in their names.
        self.root = folder / "내 $cafe #2"
        self.cache = folder / "cache"
        self.programs = folder / "bin"
        self.elsewhere = folder / "elsewhere"
        for place in (self.root, self.programs, self.elsewhere):
            place.mkdir()
        self.copy(*LAUNCHER)
        self.variables = {
            **{name: value for name, value in os.environ.items() if not name.startswith(INHERITED_CHOICES)},
            "SROLLINE_CACHE": str(self.cache),
            "XDG_DATA_HOME": str(folder / "data"),
            "XDG_CONFIG_HOME": str(folder / "config"),
            # Not an address, so that no test downloads anything but from a server of its own.
            "SROLLINE_GODOT_MIRROR": "none",
            "SROLLINE_ENGINE_SOURCE": "official",
            "no_proxy": "127.0.0.1",
        }

    def copy(self, *names):
        for name in names:
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            if (ROOT / name).is_dir():
                caches = shutil.ignore_patterns("__pycache__")
                shutil.copytree(ROOT / name, self.root / name, ignore=caches, dirs_exist_ok=True)
            else:
                shutil.copy(ROOT / name, self.root / name)

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def borrow_venv(self, *extras):
        environment.prepared_python(*extras)
        (self.root / ".venv").symlink_to(environment.VENV, target_is_directory=True)

    def hide_system_programs(self):
        self.variables["PATH"] = str(self.programs)

    def add_program(self, name, script):
        return write_program(self.programs / name, script)

    def start(self, *arguments, **variables):
        return self.start_python(self.root / "run.py", *arguments, cwd=self.elsewhere, **variables)

    def run(self, *arguments, **variables):
        return finish(self.start(*arguments, **variables))

    def start_python(self, *arguments, cwd=None, **variables):
        return subprocess.Popen(
            [sys.executable, *map(str, arguments)],
            cwd=cwd or self.root,
            env={**self.variables, **{name: str(value) for name, value in variables.items()}},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )


def finish(process):
    try:
        stdout, stderr = process.communicate(timeout=SECONDS_UNTIL_HUNG)
    finally:
        process.terminate()
    return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)


def wait_until(condition):
    deadline = time.monotonic() + SECONDS_UNTIL_HUNG
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)


def write_program(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path
