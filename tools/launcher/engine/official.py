"""Godot's own releases, checked against the SHA-512 list that is published with each."""

import os
import platform
import sys
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from tools.launcher.download import download, fetch_text
from tools.launcher.errors import LauncherError, UsageError
from tools.launcher.places import cache_folder

RELEASE = "4.6.3-stable"
TITLE = f"Godot {RELEASE}"
RELEASES_URL = "https://github.com/godotengine/godot-builds/releases/download"


def folder() -> Path:
    return cache_folder() / f"godot-{RELEASE}"


def editor() -> Path:
    return folder() / download_for(sys.platform, architecture())[1]


def install() -> None:
    archive = fetch(RELEASE, download_for(sys.platform, architecture())[0])
    try:
        with ZipFile(archive) as contents:
            contents.extractall(folder())
    except BadZipFile as error:
        raise LauncherError(f"{archive.name} cannot be unpacked: {error}") from error
    finally:
        archive.unlink()
    if editor().exists():
        editor().chmod(0o755)  # zipfile drops permissions.


def architecture() -> str:
    """This machine's processor, as Godot names it."""
    machine = platform.machine().lower()
    return {"amd64": "x86_64", "aarch64": "arm64", "i686": "x86_32", "armv7l": "arm32"}.get(machine, machine)


def download_for(system: str, processor: str) -> tuple[str, str]:
    """The name of the editor's archive, and the program to run inside it."""
    prefix = f"Godot_v{RELEASE}"
    if system == "darwin":
        return f"{prefix}_macos.universal.zip", "Godot.app/Contents/MacOS/Godot"
    if system == "win32":
        name = f"{prefix}_windows_arm64" if processor == "arm64" else f"{prefix}_win64"
        # Only the console program can write to a terminal.
        return f"{name}.exe.zip", f"{name}_console.exe"
    return f"{prefix}_linux.{processor}.zip", f"{prefix}_linux.{processor}"


def fetch(release: str, name: str) -> Path:
    """One checked file of a release, from the cache if it is there. The caller holds a lock."""
    file = cache_folder() / "downloads" / name
    if not file.exists():
        url = f"{_releases_url()}/{release}"
        download(f"{url}/{name}", file, _listed_checksum(f"{url}/SHA512-SUMS.txt", name))
    return file


def _releases_url() -> str:
    url = os.environ.get("SROLLINE_GODOT_MIRROR") or RELEASES_URL
    if not url.startswith(("https://", "http://")):
        raise UsageError(f"SROLLINE_GODOT_MIRROR is {url!r}, which is not an http or https address")
    return url.rstrip("/")


def _listed_checksum(list_url: str, name: str) -> str:
    for line in fetch_text(list_url).splitlines():
        match line.split():
            case [checksum, listed] if listed.removeprefix("*") == name:
                return checksum
    raise LauncherError(f"{list_url} has no checksum for {name}")
