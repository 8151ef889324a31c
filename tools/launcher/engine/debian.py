"""Debian's build of Godot, unpacked into the user's cache with the libraries it needs.

Stable Debian has only Godot 3, so the packages come from a newer suite on the machine's own mirror.
apt works on private lists and only downloads: it needs no root, and the system is not changed.
"""

import platform
import shutil
import sys
from pathlib import Path

from tools.launcher import environment
from tools.launcher.errors import LauncherError
from tools.launcher.places import cache_folder
from tools.launcher.processes import output_of, run_step
from tools.launcher.progress import Progress

TITLE = "Debian's build of Godot"
SUITE = "forky"
PACKAGES = ("godot", "godot-template-release", "godot-template-debug")
"""Each holds one program of the same name."""
KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")


def folder() -> Path:
    return cache_folder() / "godot-debian"


def editor() -> Path:
    return folder() / "usr/bin/godot"


def install() -> None:
    mirror = _mirror()
    environment.prepared_python("debian")
    # Kept until the end, so that a later run fetches only the packages that are still missing.
    apt_folder = cache_folder() / "downloads/debian"
    packages = _download(mirror, apt_folder)
    folder().mkdir(parents=True)
    with Progress("Unpacking") as progress:
        for count, package in enumerate(packages, start=1):
            _unpack(package)
            progress.show(count / len(packages))
    _bind_to_own_libraries()
    shutil.rmtree(apt_folder)


def _mirror() -> str:
    if sys.platform != "linux" or not shutil.which("apt-get"):
        raise LauncherError("it needs Debian's apt-get, which this machine does not have")
    query = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Identifier: Packages"]
    mirrors = output_of([*query, "Origin: Debian", "Label: Debian"]).split()
    if not mirrors:
        # Before the first `apt-get update` no source has an origin, so go by the release's name.
        system = platform.freedesktop_os_release()
        if system["ID"] == "debian":
            release = f"Release: {system.get('VERSION_CODENAME')}"
            mirrors = output_of([*query, "--no-release-info", release, "Component: main"]).split()
    if not mirrors:
        raise LauncherError("apt has no Debian mirror among its sources")
    return mirrors[0]


def _download(mirror: str, apt_folder: Path) -> list[Path]:
    apt = ["apt-get", "--config-file", str(_configure_apt(mirror, apt_folder)), "--quiet", "--yes"]
    run_step(f"read the package list of Debian {SUITE}", [*apt, "update", "--error-on=any"])
    run_step("clear away outdated packages", [*apt, "autoclean"])
    with Progress("Downloading") as progress:

        def show(line: str) -> None:
            match line.split(":"):
                case ["dlstatus", _, percent, *_]:
                    progress.show(float(percent) / 100)

        fetch = ["-o", "APT::Status-Fd=1", "install", "--download-only", "--no-install-recommends"]
        run_step("download the packages", [*apt, *fetch, *PACKAGES], on_line=show, variables={"LC_ALL": "C"})
    return sorted((apt_folder / "cache/archives").glob("*.deb"))


def _configure_apt(mirror: str, apt_folder: Path) -> Path:
    for name in ("lists/partial", "cache/archives/partial", "empty"):
        (apt_folder / name).mkdir(parents=True, exist_ok=True)
    # With nothing marked as installed, apt fetches every library down to libc.
    (apt_folder / "status").touch()
    (apt_folder / "sources.list").write_text(f"deb [signed-by={KEYRING}] {mirror} {SUITE} main\n", "utf-8")
    private = {
        "Dir::Etc::SourceList": "sources.list",
        "Dir::Etc::SourceParts": "empty",
        "Dir::Etc::Preferences": "preferences",
        "Dir::Etc::PreferencesParts": "empty",
        "Dir::State::Lists": "lists",
        "Dir::State::status": "status",
        "Dir::State::extended_states": "extended_states",
        "Dir::Cache": "cache",
        "Dir::Log": "empty",
    }
    # The machine's proxy settings still apply, but not its hooks or its choice of release.
    cleared = ("APT::Update", "APT::Default-Release", "DPkg")
    lines = [f'{key} "{apt_folder / name}";' for key, name in private.items()]
    lines += [f"#clear {key};" for key in cleared]
    lines += ['Acquire::Languages "none";', 'Acquire::Retries "2";']
    configuration = apt_folder / "apt.conf"
    configuration.write_text("\n".join(lines) + "\n", "utf-8")
    return configuration


def _unpack(package: Path) -> None:
    try:
        run_step(f"unpack {package.name}", ["dpkg-deb", "--extract", package, folder()])
    except LauncherError:
        package.unlink()  # apt trusts what it has already fetched, and would offer the same file again.
        raise


def _bind_to_own_libraries() -> None:
    """Writes the libraries' place into the programs. LD_LIBRARY_PATH would leak into what they start."""
    loader = next(folder().glob("usr/lib/*/ld-linux*.so.*"), None)
    if loader is None:
        raise LauncherError("the packages hold no dynamic loader")
    libraries = loader.parent
    # The system's folder comes last, for the graphics driver.
    search_path = f"{libraries}:{libraries / 'pulseaudio'}:/usr/lib/{libraries.name}"
    for name in PACKAGES:
        _patch(editor().with_name(name), "--set-interpreter", str(loader))
        _patch(editor().with_name(name), "--force-rpath", "--set-rpath", search_path)
    # libpulse's own run path points into the system, and would hide the libpulsecommon beside it.
    for library in libraries.glob("libpulse*.so.*"):
        if not library.is_symlink():
            _patch(library, "--remove-rpath")


def _patch(file: Path, *options: str) -> None:
    run_step(f"patch {file.name}", [environment.PROGRAMS / "patchelf", *options, file])
