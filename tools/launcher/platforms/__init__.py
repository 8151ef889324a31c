"""The platforms that `run.py export` builds for: one module each, and a preset in export_presets.cfg."""

from pathlib import Path
from typing import Protocol

from tools.launcher.engine.binary import Engine
from tools.launcher.places import build_folder
from tools.launcher.platforms import linux


class Platform(Protocol):
    PRESET: str

    def template(self, engine: Engine) -> Path:
        """Finds what a release needs besides the pack. Called first, so that a lack is named at once."""

    def assemble(self, template: Path, pack: Path, folder: Path) -> Path:
        """Lays the release out in `folder`, and returns the file that a player opens."""


PLATFORMS: dict[str, Platform] = {"linux": linux}


def pack_file(platform: str) -> Path:
    """Where the build keeps a platform's pack."""
    return build_folder() / "packs" / f"{platform}.pck"
