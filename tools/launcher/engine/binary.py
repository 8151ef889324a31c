"""A Godot editor binary, and what it says of itself."""

import re
from dataclasses import dataclass
from pathlib import Path

from tools.launcher.errors import LauncherError
from tools.launcher.processes import output_of

OLDEST = (4, 6)
VERSION = re.compile(r"^(?P<number>(?P<major>\d+)\.(?P<minor>\d+)(\.\d+)?)\.(?P<status>[a-z]+\d*)\S*", re.M)


@dataclass(frozen=True)
class Engine:
    path: Path
    version: str
    """All of it, such as `4.6.3.stable.official.7d41c59c4`."""
    number: str
    """Such as `4.6.3`."""
    status: str
    """Such as `stable` or `rc1`."""


def examine(path: Path) -> Engine:
    """The engine at `path`, or an error that says why it will not do."""
    if not path.is_file():
        raise LauncherError(f"there is no file {path}")
    found = VERSION.search(output_of([path, "--version"]))
    if not found:
        raise LauncherError(f"{path} does not answer --version as Godot does")
    if (int(found["major"]), int(found["minor"])) < OLDEST:
        needed = ".".join(map(str, OLDEST))
        raise LauncherError(f"{path} is Godot {found['number']}, and the game needs {needed} or newer")
    return Engine(path, found[0], found["number"], found["status"])
