"""What tests share: the engine, its release template, the built project and a virtual display."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def engine():
    """The editor binary."""
    found = os.environ.get("GODOT") or shutil.which("godot")
    if not found:
        pytest.fail("No engine: set GODOT to a Godot 4.6 editor binary.")
    return Path(found)


@pytest.fixture(scope="session")
def release_template(engine):
    """The Linux release template that matches the engine."""
    return engine.with_name("godot-template-release")


@pytest.fixture(scope="session")
def built_project(engine):
    """The project's root, with its scripts compiled and its assets imported."""
    compiler = [sys.executable, "-m", "addons.python.compiler"]
    if not (ROOT / "typings/godot/__init__.pyi").exists():
        subprocess.run([*compiler, "stubs", "--engine", engine], cwd=ROOT, check=True)
    subprocess.run([*compiler, "build"], cwd=ROOT, check=True)
    environment = {**os.environ, "GODOT_PYTHON": sys.executable}
    subprocess.run([engine, "--headless", "--path", ROOT, "--import"], env=environment, check=True)
    return ROOT


@pytest.fixture(scope="session")
def display():
    """The DISPLAY value of a running Xvfb."""
    if not shutil.which("Xvfb"):
        pytest.skip("Xvfb is not installed")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()
