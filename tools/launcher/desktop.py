"""What this machine can show and play, and a virtual display for when it has no screen."""

import os
import re
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.launcher.errors import LauncherError
from tools.launcher.processes import started
from tools.launcher.system_packages import INSTALL_LINE


def has_display() -> bool:
    return sys.platform != "linux" or _has_x11() or _has_wayland()


def driver_arguments() -> list[str]:
    """Engine flags that skip the drivers which would only fail, loudly, before it fell back."""
    if sys.platform != "linux":
        return []
    arguments = [] if _has_sound() else ["--audio-driver", "Dummy"]
    if _has_wayland() and not _has_x11():
        arguments += ["--display-driver", "wayland"]
    return arguments


@contextmanager
def virtual_display() -> Iterator[str]:
    """Runs an Xvfb on a free display number, and gives its DISPLAY value."""
    if not shutil.which("Xvfb"):
        raise LauncherError(f"there is no display, and no Xvfb to stand in for one. Try: {INSTALL_LINE}")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2560x2560x24", "-nolisten", "tcp", "-noreset"]
    with started(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        # Xvfb writes the number once it is ready for clients.
        number = server.stdout.readline().strip() if server.stdout else ""
        if not number:
            raise LauncherError(f"Xvfb did not start. To see why, run: {' '.join(command)}")
        yield f":{number}"


def _has_x11() -> bool:
    display = os.environ.get("DISPLAY", "")
    local = re.fullmatch(r":(\d+)(\.\d+)?", display)
    if not local:
        return bool(display)
    # Containers and old shells often keep a DISPLAY whose server is gone.
    address = f"/tmp/.X11-unix/X{local[1]}"
    return _is_listening(address) or _is_listening(f"\0{address}")


def _is_listening(address: str) -> bool:
    if sys.platform != "linux":
        return False
    with socket.socket(socket.AF_UNIX) as connection:
        return connection.connect_ex(address) == 0


def _has_wayland() -> bool:
    name = os.environ.get("WAYLAND_DISPLAY")
    return bool(name and (_runtime_folder() / name).exists())


def _has_sound() -> bool:
    if os.environ.get("PULSE_SERVER") or (_runtime_folder() / "pulse/native").exists():
        return True
    return any(os.access(device, os.W_OK) for device in Path("/dev/snd").glob("pcm*p"))


def _runtime_folder() -> Path:
    return Path(os.environ.get("XDG_RUNTIME_DIR") or "/run")
