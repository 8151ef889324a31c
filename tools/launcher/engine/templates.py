"""Finds the export templates that match an engine, downloading Godot's own as a last resort."""

import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from tools.launcher.engine import official
from tools.launcher.engine.binary import Engine
from tools.launcher.errors import LauncherError, UsageError
from tools.launcher.lock import exclusive
from tools.launcher.places import cache_folder
from tools.launcher.progress import notice

DEBIAN_RELEASE_TEMPLATE = "godot-template-release"


def find_template(engine: Engine, name: str) -> Path:
    """The template with Godot's own file name `name`, such as `linux_release.x86_64`."""
    if installed := installed_template(engine, name):
        return installed
    cached = _cached(engine, name)
    with exclusive(cache_folder() / "templates.lock", "downloading export templates"):
        if not cached.is_file():
            _download(engine, cached)
    return cached


def installed_template(engine: Engine, name: str) -> Path | None:
    """The same without a download."""
    return next((file for file in (*_supplied(engine, name), _cached(engine, name)) if file.is_file()), None)


def _cached(engine: Engine, name: str) -> Path:
    return cache_folder() / "templates" / f"{engine.number}.{engine.status}" / name


def _supplied(engine: Engine, name: str) -> list[Path]:
    places = []
    if chosen := os.environ.get("GODOT_TEMPLATES"):
        if not Path(chosen).is_dir():
            raise UsageError(f"GODOT_TEMPLATES is set, but there is no folder {chosen}")
        places.append(Path(chosen).absolute() / name)
    beside = engine.path.resolve().parent
    places += [beside / name, templates_folder_in(os.environ, engine) / name]
    if name == f"linux_release.{official.architecture()}":
        places.append(beside / DEBIAN_RELEASE_TEMPLATE)
    return places


def templates_folder_in(variables: Mapping[str, str], engine: Engine) -> Path:
    """Where an editor that has these environment variables keeps its templates."""
    home = Path(variables.get("HOME") or Path.home())
    if sys.platform == "win32":
        data = Path(variables.get("APPDATA") or home / "AppData/Roaming") / "Godot"
    elif sys.platform == "darwin":
        data = home / "Library/Application Support/Godot"
    else:
        data = Path(variables.get("XDG_DATA_HOME") or home / ".local/share") / "godot"
    edition = ".mono" if ".mono." in engine.version else ""
    return data / "export_templates" / f"{engine.number}.{engine.status}{edition}"


def _download(engine: Engine, template: Path) -> None:
    release = f"{engine.number}-{engine.status}"
    notice(f"Installing the export templates of Godot {release} into {template.parent}...")
    template.parent.mkdir(parents=True, exist_ok=True)
    partial = template.with_name(template.name + ".part")
    try:
        # The archive stays in the cache, because it holds the other platforms' templates too.
        archive = official.fetch(release, f"Godot_v{release}_export_templates.tpz")
        with (
            ZipFile(archive) as contents,
            contents.open(f"templates/{template.name}") as source,
            partial.open("wb") as copy,
        ):
            shutil.copyfileobj(source, copy)
    except (LauncherError, BadZipFile, KeyError) as error:
        raise LauncherError(
            f"the export template {template.name} is missing ({error}). Install the templates from "
            "the editor's Editor menu, or set GODOT_TEMPLATES to a folder that holds it."
        ) from error
    partial.chmod(0o755)
    partial.replace(template)
