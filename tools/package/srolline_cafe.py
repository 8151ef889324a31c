"""`srolline-cafe`: `run.py play`, for a game that pip has installed.

In the wheel this file is `srolline_cafe/__init__.py`, with the whole project beside it. A build writes
into its project, and site-packages may be read-only, so the game is played from a copy in the cache.
"""

import hashlib
import os
import runpy
import shutil
import sys
from pathlib import Path

PROJECT = Path(__file__).parent


def main() -> int:
    try:
        copy = _copy_in_cache()
    except OSError as error:
        sys.exit(f"srolline-cafe: cannot set the game up: {error}. SROLLINE_CACHE chooses another folder.")
    # pip has already given this Python what the build needs.
    os.environ.setdefault("SROLLINE_PYTHON", sys.executable)
    sys.path.insert(0, str(copy))
    from tools.launcher import cli

    arguments = sys.argv[1:]
    return cli.main(arguments if arguments[:1] == ["play"] else ["play", *arguments])


def _copy_in_cache() -> Path:
    """Named by its contents, so that no two versions share a build. Files that it lacks are put back."""
    found = (file.relative_to(PROJECT) for file in PROJECT.rglob("*") if file.is_file())
    names = sorted(name for name in found if "__pycache__" not in name.parts and name != Path("__init__.py"))
    digest = hashlib.sha256()
    for name in names:
        digest.update(name.as_posix().encode() + hashlib.sha256((PROJECT / name).read_bytes()).digest())
    # Not imported, so that the name `tools` stays free for the copy.
    cache: Path = runpy.run_path(str(PROJECT / "tools/launcher/places.py"))["cache_folder"]()
    copy = cache / "games" / digest.hexdigest()[:12]
    if not copy.exists():
        print(f"Setting the game up in {copy}...", file=sys.stderr)
    for name in names:
        if not (copy / name).exists():
            _put(PROJECT / name, copy / name)
    return copy


def _put(source: Path, destination: Path) -> None:
    """By way of a rename, so that a run that is interrupted, or starts beside this one, sees no half file."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    partial = destination.with_name(f".{destination.name}.{os.getpid()}.part")
    shutil.copyfile(source, partial)
    partial.replace(destination)
