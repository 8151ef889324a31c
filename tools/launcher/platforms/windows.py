"""A Windows release is the program, given the game's icon and version by the exporter, and its pack."""

from argparse import Namespace
from pathlib import Path

from tools.launcher.platforms.archives import licences, under, zip_up
from tools.launcher.platforms.exporter import export_release
from tools.launcher.platforms.platform import NAME, Order, Platform


class Windows(Platform):
    preset = "Windows"

    def template_name(self, options: Namespace) -> str:
        return "windows_release_x86_64.exe"

    def make(self, order: Order) -> Path:
        files = export_release(order, self.preset, f"{NAME}.exe")
        contents = {file.name: file for file in files} | licences()
        zip_up(order.folder / f"{NAME}-windows-x86_64.zip", under(NAME, contents))
        return files[0]
