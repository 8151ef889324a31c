"""Asks SCons to bring targets of the SConstruct up to date."""

import re
import subprocess
from contextlib import AbstractContextManager
from pathlib import Path

from tools.launcher.engine.binary import Engine
from tools.launcher.environment import prepared_python
from tools.launcher.errors import LauncherError
from tools.launcher.lock import exclusive
from tools.launcher.places import build_folder, pack_file
from tools.launcher.processes import started
from tools.launcher.progress import notice

BARE_FAILURE = re.compile(r"scons: \*\*\* \[.*\] Error -?\d+")
"""Says nothing that the failed step has not already said."""


def build(engine: Engine, *targets: str) -> None:
    command = [str(prepared_python()), "-m", "SCons", "--silent", *targets]
    with (
        building(),
        started(
            command,
            variables={"GODOT": str(engine.path)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            share_locks=True,
        ) as scons,
    ):
        for line in scons.stdout or ():
            if not BARE_FAILURE.match(line):
                notice(line.rstrip())
        if scons.wait():
            raise LauncherError("the build failed, for the reason above")


def built_pack(engine: Engine, platform: str) -> Path:
    build(engine, f"pack-{platform}")
    return pack_file(platform)


def building() -> AbstractContextManager[None]:
    """Held by whatever may rewrite the compiled scripts or the imported assets."""
    return exclusive(build_folder() / "build.lock", "building")
