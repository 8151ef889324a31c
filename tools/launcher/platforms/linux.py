"""A Linux release is Godot's template, renamed, with the pack beside it."""

import sys
from pathlib import Path

from tools.launcher.engine import official
from tools.launcher.engine.binary import Engine
from tools.launcher.engine.templates import DEBIAN_RELEASE_TEMPLATE, find_template
from tools.launcher.files import deliver
from tools.launcher.progress import notice

PRESET = "Linux"
ARCHITECTURE = official.architecture() if sys.platform == "linux" else "x86_64"


def template(engine: Engine) -> Path:
    return find_template(engine, f"linux_release.{ARCHITECTURE}")


def assemble(template: Path, pack: Path, folder: Path) -> Path:
    if template.name == DEBIAN_RELEASE_TEMPLATE:
        notice(
            "This build uses Debian's template, so it runs only on this machine. "
            "For one to hand out, set GODOT_TEMPLATES to a folder of Godot's official templates."
        )
    deliver(pack, folder / "srolline-cafe.pck")
    return deliver(template, folder / f"srolline-cafe.{ARCHITECTURE}", executable=True)
