"""The project's `.venv`, holding the pinned packages of pyproject.toml."""

import os
import shutil
import sys
import tomllib
from pathlib import Path

from tools.launcher.errors import LauncherError, UsageError
from tools.launcher.lock import exclusive
from tools.launcher.places import ROOT, build_folder
from tools.launcher.processes import output_of, run_step
from tools.launcher.progress import notice

VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = PROGRAMS / ("python.exe" if sys.platform == "win32" else "python")
CONSTRAINTS = Path(__file__).with_name("constraints.txt")

RECEIPT = VENV / "installed.txt"
"""The pins that are known to be installed whole."""
UNFINISHED = VENV / "installing"
"""Present from the start of an install until it succeeds."""


def prepared_python(*extras: str) -> Path:
    """The venv's Python, with the project's dependencies and those of the named extras."""
    if not extras and (supplied := supplied_python()):
        return supplied
    requirements = _requirements(extras)
    pins = {*requirements, *_pins_in(CONSTRAINTS)}
    if not pins <= _installed():
        with exclusive(build_folder() / "venv.lock", "installing Python packages"):
            if not pins <= _installed():
                _install(requirements)
                # Whatever is no longer pinned may just have been replaced, so it leaves the receipt.
                current = _installed() & set(_requirements(None))
                RECEIPT.write_text("\n".join(sorted(current | pins)) + "\n", encoding="utf-8")
    return PYTHON


def supplied_python() -> Path | None:
    """A Python that already has the project's dependencies, as it does after `pip install`."""
    chosen = os.environ.get("SROLLINE_PYTHON")
    if chosen and not Path(chosen).is_file():
        raise UsageError(f"SROLLINE_PYTHON is set, but there is no file {chosen}")
    return Path(chosen).absolute() if chosen else None


def _requirements(extras: tuple[str, ...] | None) -> list[str]:
    """The project's dependencies, with the named extras (None for all of them)."""
    try:
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    except tomllib.TOMLDecodeError as error:
        raise LauncherError(f"pyproject.toml cannot be read: {error}") from error
    groups = project.get("optional-dependencies", {})
    chosen = groups if extras is None else extras
    return [*project["dependencies"], *(pin for extra in chosen for pin in groups[extra])]


def _pins_in(file: Path) -> set[str]:
    lines = file.read_text(encoding="utf-8").splitlines()
    return {line for line in lines if line and not line.startswith("#")}


def _installed() -> set[str]:
    return _pins_in(RECEIPT) if RECEIPT.exists() and _interpreter_exists() else set()


def _interpreter_exists() -> bool:
    """False once the Python that the venv was made from has been removed or upgraded away."""
    settings = VENV / "pyvenv.cfg"
    if not (PYTHON.exists() and settings.exists()):
        return False
    pairs = (line.partition("=") for line in settings.read_text(encoding="utf-8").splitlines())
    return any(key.strip() == "home" and Path(value.strip()).is_dir() for key, _, value in pairs)


def _install(requirements: list[str]) -> None:
    if not (_interpreter_exists() and output_of([PYTHON, "-m", "pip", "install", "--help"])):
        _create_venv()
    notice(f"Installing Python packages into {VENV}...")
    command = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--no-input"]
    command += ["--retries", "2", "--constraint", str(CONSTRAINTS)]
    if not sys.dont_write_bytecode:
        # Python will compile what it imports, which is a small part of these packages.
        command.append("--no-compile")
    if UNFINISHED.exists():
        # pip would take a half-written package for an installed one.
        command.append("--ignore-installed")
    UNFINISHED.touch()
    run_step("install the Python packages", [*command, *requirements], on_line=_show_pip_progress)
    UNFINISHED.unlink()


def _create_venv() -> None:
    notice(f"Creating {VENV}...")
    if VENV.exists():
        shutil.rmtree(VENV)
    run_step("create the Python environment", [sys.executable, "-m", "venv", VENV])


def _show_pip_progress(line: str) -> None:
    match line.split():
        case ["Collecting", package, *_]:
            notice(f"  {package}")
        case ["WARNING:", "Retrying", *_]:
            notice("  The package index does not answer; trying again.")
