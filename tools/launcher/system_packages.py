"""The Debian packages that tests need to open a window or a browser, draw in it and press its keys."""

import os
import shutil
import sys

from tools.launcher.errors import LauncherError
from tools.launcher.processes import output_of, run_step
from tools.launcher.progress import notice

PROGRAMS = {"xvfb": "Xvfb", "xdotool": "xdotool"}
TOOLS = {
    "aapt": "aapt",
    "apksigner": "apksigner",
    "chromium": "chromium",
    "default-jdk-headless": "javac",
    "desktop-file-utils": "desktop-file-validate",
    "git": "git",
}
"""Each serves a few tests of one export, and a window needs none of them."""
MESA = ("libgl1", "libglx-mesa0", "libgl1-mesa-dri")
X11 = ("libxcursor1", "libxi6", "libxinerama1", "libxkbcommon0", "libxrandr2")
"""The official engine loads these when it opens a window."""
INSTALL_LINE = f"sudo apt-get install {' '.join([*PROGRAMS, *MESA, *X11, *TOOLS])}"


def missing_packages() -> list[str]:
    missing = [package for package, program in PROGRAMS.items() if not shutil.which(program)]
    # Without dpkg there is no telling, and a desktop has these libraries anyway.
    if listing := output_of(["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package}\n"]):
        installed = set(listing.splitlines())
        missing += [package for package in (*MESA, *X11) if f"installed {package}" not in installed]
    return missing


def missing_tools() -> list[str]:
    return [package for package, program in TOOLS.items() if not shutil.which(program)]


def install_if_allowed() -> None:
    """Installs what is missing when run as root on Debian. Anywhere else it says how."""
    missing = [*missing_packages(), *missing_tools()]
    if not missing:
        return
    if sys.platform != "linux":
        notice("Tests that need a window will be skipped: they use Xvfb and xdotool, on Linux.")
        return
    if may_install():
        notice(f"Running as root, so installing what the tests need: {' '.join(missing)}...")
        try:
            install(missing)
        except LauncherError as error:
            notice(f"  That failed: {error}")
        else:
            return
    notice(f"Tests that need {', '.join(missing)} will be skipped. To run them: {INSTALL_LINE}")


def may_install() -> bool:
    return sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get") is not None


def install(packages: list[str]) -> None:
    run_step("update apt's package lists", ["apt-get", "update"])
    run_step(
        "install them",
        ["apt-get", "install", "--yes", "--no-install-recommends", *packages],
        variables={"DEBIAN_FRONTEND": "noninteractive"},
    )
