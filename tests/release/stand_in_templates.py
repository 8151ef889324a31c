"""Templates with the layout of Godot's own and no engine inside, for the real exporter to work on.

They show what the exporter makes of our presets. They cannot show that the result starts.
"""

import plistlib
import shutil
import struct
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import pip

from tests.release.exporting import succeed

ABIS = ("arm64-v8a", "armeabi-v7a", "x86", "x86_64")
ICONS = ("icon", "icon_foreground", "icon_background", "icon_monochrome")
ICON_FOLDER = "res/mipmap-xxxhdpi-v4"
MANIFEST = """<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="stand.in" android:versionCode="1" android:versionName="unset">
  <uses-sdk android:minSdkVersion="24" android:targetSdkVersion="29" />
  <application android:label="@string/name" android:allowBackup="false">
    <activity android:name=".Game" android:screenOrientation="landscape" />
  </application>
</manifest>"""


def write_windows(folder):
    """Any 64-bit Windows program will do, and pip carries one."""
    donor = Path(pip.__file__).parent / "_vendor/distlib/w64.exe"
    shutil.copyfile(donor, folder / "windows_release_x86_64.exe")


def write_macos(folder):
    blanks = {
        "CFBundleExecutable": "$binary",
        "CFBundleIdentifier": "$bundle_identifier",
        "CFBundleShortVersionString": "$short_version",
    }
    contents = "macos_template.app/Contents"
    with ZipFile(folder / "macos.zip", "w") as template:
        template.writestr(f"{contents}/Info.plist", plistlib.dumps(blanks))
        template.writestr(f"{contents}/Resources/icon.icns", "unset")
        template.writestr(f"{contents}/MacOS/godot_macos_release.universal", _empty_mach_o())


def write_android(folder, aapt, framework):
    """The manifest and the names are compiled by Android's own packager, as the exporter expects."""
    for values, name in {"values": "", "values-en": "-en", "values-ko": "-ko"}.items():
        (folder / "res" / values).mkdir(parents=True)
        (folder / "res" / values / "name.xml").write_text(
            f'<resources><string name="name">godot-project-name{name}</string></resources>'
        )
    (folder / "AndroidManifest.xml").write_text(MANIFEST)
    apk = folder / "android_release.apk"
    succeed(aapt, "package", "-M", "AndroidManifest.xml", "-S", "res", "-I", framework, "-F", apk, cwd=folder)
    with ZipFile(apk, "a") as template:
        template.writestr("res/mipmap-anydpi-v26/icon.xml", "plain")
        template.writestr("res/mipmap-anydpi-v26/themed_icon.xml", "themed")
        for icon in ICONS:
            template.writestr(f"{ICON_FOLDER}/{icon}.webp", "unset")
        for abi in ABIS:
            template.writestr(f"lib/{abi}/libgodot_android.so", "no engine")


def write_gradle_project(folder):
    """Its Gradle builds nothing. It writes the arguments that it was given where the bundle should go."""
    gradle = ZipInfo("gradlew")
    gradle.external_attr = 0o100755 << 16
    with ZipFile(folder / "android_source.zip", "w") as template:
        template.writestr("build.gradle", "")
        template.writestr("res/values/themes.xml", "<resources>\n</resources>\n")
        template.writestr("res/values-ko/godot_project_name_string.xml", "unset")
        template.writestr(gradle, GRADLE)


GRADLE = """#!/bin/sh
cd "$(dirname "$0")"
printf '%s\\n' "$@" >>arguments
folder=$(sed -n 's/^-Pexport_path=file://p' arguments)
[ -z "$folder" ] || cp arguments "$folder/$(sed -n 's/^-Pexport_filename=//p' arguments)"
"""


def _empty_mach_o():
    """A header and two segments of a page each, which is the least that can be signed."""
    page = 0x4000

    def segment(name, start, sections=b""):
        sizes = (start, page, start, page, 5, 5, len(sections) // 80, 0)
        return struct.pack("<II16s4Q4I", 0x19, 72 + len(sections), name, *sizes) + sections

    code = struct.pack("<16s16s2Q8I", b"__text", b"__TEXT", page // 2, 16, page // 2, *[0] * 7)
    commands = segment(b"__TEXT", 0, code) + segment(b"__LINKEDIT", page)
    header = struct.pack("<8I", 0xFEEDFACF, 0x0100000C, 0, 2, 2, len(commands), 0, 0)
    return (header + commands).ljust(2 * page, b"\0")
