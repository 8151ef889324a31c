"""Finds an engine: $GODOT, then PATH, then the user's cache, and only then a download."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from tools.launcher.engine import debian, official
from tools.launcher.engine.binary import Engine, examine
from tools.launcher.errors import LauncherError, UsageError
from tools.launcher.lock import exclusive
from tools.launcher.places import cache_folder
from tools.launcher.progress import notice


class Source(Protocol):
    """A module that can put an engine into a folder."""

    TITLE: str

    def folder(self) -> Path: ...

    def editor(self) -> Path: ...

    def install(self) -> None: ...


SOURCES: dict[str, Source] = {"official": official, "debian": debian}
FINISHED = "finished"
"""Written into a source's folder last. A folder without it holds an interrupted install."""


def find_engine() -> Engine:
    if chosen := os.environ.get("GODOT"):
        return _chosen_engine(chosen)
    sources = _allowed_sources()
    if engine := _first_usable(_on_path()) or _first_usable(_in_cache(sources)):
        return engine
    with exclusive(cache_folder() / "engine.lock", "installing Godot"):
        return _first_usable(_in_cache(sources)) or _install_from_any(sources)


def _chosen_engine(name: str) -> Engine:
    path = Path(shutil.which(name) or name).expanduser().absolute()
    if path.suffix == ".app":
        path /= "Contents/MacOS/Godot"
    try:
        return examine(path)
    except LauncherError as error:
        raise UsageError(f"GODOT is set, but {error}") from error


def _allowed_sources() -> list[Source]:
    name = os.environ.get("SROLLINE_ENGINE_SOURCE")
    if not name:
        return list(SOURCES.values())
    if name not in SOURCES:
        raise UsageError(f"SROLLINE_ENGINE_SOURCE is {name!r} (choose from {', '.join(SOURCES)})")
    return [SOURCES[name]]


def _on_path() -> Iterator[Path]:
    for name in ("godot", "godot4"):
        if found := shutil.which(name):
            yield Path(found).absolute()


def _in_cache(sources: list[Source]) -> Iterator[Path]:
    return (source.editor() for source in sources if (source.folder() / FINISHED).exists())


def _first_usable(paths: Iterator[Path]) -> Engine | None:
    for path in paths:
        try:
            return examine(path)
        except LauncherError:
            continue
    return None


def _install_from_any(sources: list[Source]) -> Engine:
    for source in sources:
        notice(f"Installing {source.TITLE} into {source.folder()}...")
        try:
            return _install(source)
        except UsageError:
            raise
        except LauncherError as error:
            notice(f"  That failed: {error}")
    raise LauncherError(
        "no engine could be installed. Run again when the cause above is mended, "
        "or install Godot 4.6 yourself and set GODOT to its path."
    )


def _install(source: Source) -> Engine:
    (source.folder() / FINISHED).unlink(missing_ok=True)
    if source.folder().exists():
        shutil.rmtree(source.folder())
    source.install()
    engine = examine(source.editor())
    (source.folder() / FINISHED).touch()
    return engine
