"""The platforms that `run.py export` builds for: one module each, and a preset in export_presets.cfg."""

from tools.launcher.platforms.android import Android
from tools.launcher.platforms.linux import Linux
from tools.launcher.platforms.macos import MacOS
from tools.launcher.platforms.platform import Platform
from tools.launcher.platforms.web import Web
from tools.launcher.platforms.windows import Windows

PLATFORMS: dict[str, Platform] = {
    "linux": Linux(),
    "windows": Windows(),
    "macos": MacOS(),
    "android": Android(),
    "web": Web(),
}
