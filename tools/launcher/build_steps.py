"""What the SConstruct's targets read and do. SCons decides when."""

import os
import re
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from tools.launcher.engine.running import run_editor_task
from tools.launcher.errors import LauncherError
from tools.launcher.places import ROOT, build_folder
from tools.launcher.processes import run_openly
from tools.launcher.progress import notice
from tools.launcher.translations import read_translations

COMPILED = ROOT / "compiled"
STUBS = ROOT / "typings/godot/__init__.pyi"
WRITTEN_BY_EDITOR = {".import", ".uid", ".translation"}
FAILED_IMPORT = b"valid=false"
HEADINGS = {".py": rb"(?m)^@exposed.*\n.*", ".tscn": rb"\A.*", ".tres": rb"\A.*"}
"""All that an import reads of these files. Editing the rest of a script or a scene needs no import."""


def project_files() -> list[Path]:
    """What the editor sees of the project, but for what is generated."""
    files = []
    for parent, folders, names in os.walk(ROOT):
        place = Path(parent)
        if ".gdignore" in names or place in (COMPILED, ROOT / "typings"):
            folders.clear()
            continue
        folders[:] = [name for name in folders if not name.startswith((".", "__pycache__"))]
        files += [place / name for name in names if not name.startswith(".")]
    return sorted(file for file in files if file.is_file())


def game_sources() -> list[Path]:
    """The game's own files. Of those beside project.godot, only the ones that the editor imports count."""
    return [
        file
        for file in project_files()
        if file.suffix not in WRITTEN_BY_EDITOR
        and (file.parent != ROOT or file.suffix in {".godot", ".tscn", ".tres", ".py", ".svg", ".png"})
    ]


def heading(file: Path) -> str:
    return f"{file.relative_to(ROOT)} {re.findall(HEADINGS[file.suffix], file.read_bytes())}"


def compiler_sources() -> list[Path]:
    files = (ROOT / "addons/python").rglob("*")
    return sorted(file for file in files if file.is_file() and file.suffix not in {".pyc", ".uid", ".import"})


@dataclass(frozen=True)
class Receipt:
    """Stands in as the target of a step whose outputs cannot be named beforehand.

    It lists them as the step left them, so the step runs again once anything deletes or rewrites them.
    """

    name: str
    outputs: Callable[[], Iterable[Path]]

    @property
    def file(self) -> Path:
        return build_folder() / f"{self.name}.receipt"

    def write(self) -> None:
        self.file.write_text(self._listing(), encoding="utf-8")

    def holds(self) -> bool:
        return self.file.exists() and self.file.read_text(encoding="utf-8") == self._listing()

    def _listing(self) -> str:
        found = ((file.relative_to(ROOT), file.stat()) for file in sorted(self.outputs()))
        return "".join(f"{status.st_mtime_ns} {status.st_size} {name}\n" for name, status in found)


def _import_settings() -> list[Path]:
    return [file for file in project_files() if file.suffix == ".import"]


def _imported_files() -> list[Path]:
    beside_sources = [file for file in project_files() if file.suffix in WRITTEN_BY_EDITOR]
    return [*ROOT.glob(".godot/.gdignore"), *ROOT.glob(".godot/imported/*"), *beside_sources]


def _compiled_files() -> list[Path]:
    # The compiler's own records count, because they show that a build from the editor has failed since.
    return [*COMPILED.rglob("*.gd"), *COMPILED.glob("*.json")]


COMPILED_RECEIPT = Receipt("compiled", _compiled_files)
IMPORTED_RECEIPT = Receipt("imported", _imported_files)


def write_stubs(engine: Path) -> None:
    notice("Writing the engine's type stubs...")
    _run_compiler("write the type stubs", "stubs", "--engine", str(engine))


def compile_scripts() -> None:
    notice("Compiling the scripts...")
    _run_compiler("compile the scripts", "build")
    COMPILED_RECEIPT.write()


def import_assets(engine: Path) -> None:
    # The editor would refuse the same tables, but only after it has started and imported everything else.
    read_translations()
    notice("Importing the assets...")
    try:
        _import_once(engine)
    except LauncherError:
        # On a first import the editor loads the theme before it has imported its fonts and pictures,
        # and complains. Only an error that comes back is real.
        _import_once(engine)
    IMPORTED_RECEIPT.write()


def export_pack(engine: Path, preset: str, pack: Path) -> None:
    notice(f"Packing the game for {preset}...")
    for warning in run_editor_task(
        engine, f"export the {preset} preset", ["--export-pack", preset, str(pack)]
    ):
        notice(warning)


def _run_compiler(goal: str, *arguments: str) -> None:
    if run_openly([sys.executable, "-m", "addons.python.compiler", *arguments]):
        raise LauncherError(f"could not {goal}")


def _import_once(engine: Path) -> None:
    # The editor never retries a file that it has marked as failed, even after the file is mended.
    for settings in _import_settings():
        lines = settings.read_bytes().splitlines(keepends=True)
        kept = [line for line in lines if line.strip() != FAILED_IMPORT]
        if kept != lines:
            settings.write_bytes(b"".join(kept))
    run_editor_task(engine, "import the assets", ["--import"])
