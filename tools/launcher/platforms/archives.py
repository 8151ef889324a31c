"""The archives that players download, with the licences where they can be read without the game."""

import tarfile
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from tools.launcher.files import replacing
from tools.launcher.places import ROOT
from tools.launcher.progress import notice

LICENCE_FOLDERS = ("assets/licences", "assets/fonts", "assets/audio")
"""Their text files are licences. The presets' include filter puts the same files into every pack."""


def licences() -> dict[str, Path]:
    """Each licence, by its name inside an archive."""
    others = (file for folder in LICENCE_FOLDERS for file in sorted((ROOT / folder).glob("*.txt")))
    return {"licences/LICENSE.txt": ROOT / "LICENSE"} | {f"licences/{file.name}": file for file in others}


def under(folder: str, files: Mapping[str, Path]) -> dict[str, Path]:
    """The same files inside one folder, so that unpacking does not scatter them."""
    return {f"{folder}/{name}": file for name, file in files.items()}


def zip_up(archive: Path, files: Mapping[str, Path]) -> None:
    notice(f"Writing {archive}...")
    with replacing(archive) as partial:
        add_to_zip(partial, files)


def add_to_zip(archive: Path, files: Mapping[str, Path]) -> None:
    with ZipFile(archive, "a", ZIP_DEFLATED, strict_timestamps=False) as contents:
        for name, file in files.items():
            contents.write(file, name)


def tar_up(archive: Path, files: Mapping[str, Path], programs: set[Path]) -> None:
    """Permissions come from `programs`, not from the disk, because Windows has none to copy."""
    notice(f"Writing {archive}...")
    with replacing(archive) as partial, tarfile.open(partial, "w:gz", compresslevel=6) as contents:
        for name, file in files.items():
            entry = tarfile.TarInfo(name)
            entry.size, entry.mtime = file.stat().st_size, int(file.stat().st_mtime)
            entry.mode = 0o755 if file in programs else 0o644
            with file.open("rb") as body:
                contents.addfile(entry, body)
