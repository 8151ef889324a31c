"""A macOS release is a zip, the one form of an app that keeps its permissions on every system."""

from argparse import Namespace
from pathlib import Path

from tools.launcher.platforms.archives import add_to_zip, licences
from tools.launcher.platforms.exporter import export_release
from tools.launcher.platforms.platform import NAME, Order, Platform


class MacOS(Platform):
    preset = "macOS"

    def template_name(self, options: Namespace) -> str:
        return "macos.zip"

    def make(self, order: Order) -> Path:
        archive = export_release(order, self.preset, f"{NAME}-macos.zip")[0]
        # Beside the app: a file added inside it would break its signature.
        add_to_zip(archive, licences())
        return archive
