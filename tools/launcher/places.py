"""Where the launcher keeps things."""

import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
"""The Godot project."""


def build_folder() -> Path:
    """The project's git-ignored folder for exports and build records, hidden from the editor."""
    folder = ROOT / "build"
    folder.mkdir(exist_ok=True)
    if not (folder / ".gdignore").exists():
        (folder / ".gdignore").touch()
    return folder


def pack_file(platform: str) -> Path:
    """Where the build keeps a platform's pack."""
    return build_folder() / "packs" / f"{platform}.pck"


def cache_folder() -> Path:
    """The user's folder for engines and templates, shared by every checkout."""
    if chosen := os.environ.get("SROLLINE_CACHE"):
        return Path(chosen).expanduser().absolute()
    if sys.platform == "win32":
        caches = Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local")
    elif sys.platform == "darwin":
        caches = Path.home() / "Library/Caches"
    else:
        caches = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return caches.absolute() / "srolline-cafe"
