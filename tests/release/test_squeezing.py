"""The export compresses resources its own way, and a game must not be able to tell."""

import subprocess
from pathlib import Path

from tools.launcher.build import built_pack
from tools.launcher.engine.finder import find_engine

SCRIPT = Path(__file__).with_name("list_resources.gd")
LEFT_OUT = "res://assets/icons/app/"


def resources(engine, *where):
    command = [engine, "--headless", *where, "--script", SCRIPT]
    run = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert run.stderr == ""
    return {line for line in run.stdout.splitlines() if line.startswith("RESOURCE") and LEFT_OUT not in line}


def test_the_pack_lists_and_loads_all_that_the_project_does(engine, built_project):
    pack = built_pack(find_engine(), "web")

    in_project = resources(engine, "--path", built_project)

    assert "RESOURCE res://locale/toast.csv JSON" in in_project
    assert resources(engine, "--path", pack.parent, "--main-pack", pack) == in_project
