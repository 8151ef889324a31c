"""Has the engine's own exporter make a release, from a template that may lie anywhere."""

import shutil
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.launcher.build import build, building
from tools.launcher.engine.running import run_editor_task
from tools.launcher.engine.templates import templates_folder_in
from tools.launcher.errors import LauncherError
from tools.launcher.files import deliver
from tools.launcher.places import build_folder
from tools.launcher.platforms.platform import Order
from tools.launcher.progress import notice


def export_release(
    order: Order,
    preset: str,
    file_name: str,
    *,
    arguments: Sequence[str] = (),
    variables: Mapping[str, str] | None = None,
) -> list[Path]:
    """Exports `file_name` into the order's folder. Returns it, followed by the files that came with it.

    A failed export leaves the folder as it was.
    """
    build(order.engine, "import")
    notice(f"Exporting the game for {preset}...")
    with building(), TemporaryDirectory(prefix="export-", dir=build_folder()) as scratch:
        made = Path(scratch, "release", file_name)
        made.parent.mkdir()
        warnings = run_editor_task(
            order.engine.path,
            f"export the {preset} preset",
            [*arguments, "--export-release", preset, str(made)],
            {**_private_home(order, Path(scratch, "home")), **(variables or {})},
        )
        for warning in warnings:
            notice(warning)
        if not made.is_file():
            raise LauncherError(f"the engine exported the {preset} preset, but wrote no {file_name}")
        others = sorted(file for file in made.parent.rglob("*") if file.is_file() and file != made)
        return [deliver(file, order.folder / file.relative_to(made.parent)) for file in (made, *others)]


def _private_home(order: Order, home: Path) -> dict[str, str]:
    """Gives the editor a home that holds just the template, and returns the variables that send it there.

    The editor looks for templates nowhere else, and reads the places of Java and the Android SDK from the
    environment only while it has no settings of its own.
    """
    if sys.platform == "win32":
        variables = {"APPDATA": str(home)}
    elif sys.platform == "darwin":
        variables = {"HOME": str(home)}
    else:
        variables = {"XDG_DATA_HOME": str(home), "XDG_CONFIG_HOME": str(home)}
    folder = templates_folder_in(variables, order.engine)
    folder.mkdir(parents=True)
    shutil.copyfile(order.template, folder / order.template.name)
    return variables
