"""The platforms that `run.py export` builds for: one module each, and a preset in export_presets.cfg."""

from tools.launcher.platforms.linux import Linux
from tools.launcher.platforms.platform import Platform
from tools.launcher.platforms.web import Web

PLATFORMS: dict[str, Platform] = {
    "linux": Linux(),
    "web": Web(),
}
