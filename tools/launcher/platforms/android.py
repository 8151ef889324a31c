"""An Android release is a signed APK to install, or a signed bundle for the store."""

import shutil
from argparse import ArgumentParser, Namespace
from pathlib import Path

from tools.launcher.places import build_folder
from tools.launcher.platforms import android_tools
from tools.launcher.platforms.exporter import export_release
from tools.launcher.platforms.platform import NAME, Order, Platform

STORE_PRESET = "Android Store"
GRADLE_FOLDER = "gradle"
"""Inside build/, as that preset names it."""


class Android(Platform):
    preset = "Android"

    def add_options(self, parser: ArgumentParser) -> None:
        parser.add_argument("--aab", action="store_true", help="android: a bundle for the store, not an APK")

    def lacks(self, options: Namespace) -> list[str]:
        return android_tools.lacks()

    def template_name(self, options: Namespace) -> str:
        return "android_source.zip" if options.aab else "android_release.apk"

    def make(self, order: Order) -> Path:
        variables = android_tools.variables()
        if not order.options.aab:
            return export_release(order, self.preset, f"{NAME}.apk", variables=variables)[0]
        # The exporter unpacks the Gradle project over the old one, whose leftovers would be built too.
        shutil.rmtree(build_folder() / GRADLE_FOLDER, ignore_errors=True)
        unpack = ["--install-android-build-template"]
        return export_release(order, STORE_PRESET, f"{NAME}.aab", arguments=unpack, variables=variables)[0]
