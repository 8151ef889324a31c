"""Windows and macOS, made by the engine's exporter from stand-in templates. Neither is run."""

import plistlib
import struct
from zipfile import ZipFile

from tests.release import stand_in_templates
from tests.release.contents import LOOSE_LICENCES, check_pack
from tests.release.exporting import VERSION, export

CODE_SIGNATURE = struct.pack(">I", 0xFADE0CC0)


def test_windows_gets_a_named_program_its_pack_and_an_archive(tmp_path):
    stand_in_templates.write_windows(tmp_path)

    program = export("windows", into=tmp_path, GODOT_TEMPLATES=tmp_path)

    assert program == tmp_path / "srolline-cafe.exe"
    for detail in ("Srolline Cafe", VERSION):
        assert detail.encode("utf-16-le") in program.read_bytes()
    assert b"\x89PNG" in program.read_bytes(), "it has no icon"
    with ZipFile(tmp_path / "srolline-cafe-windows-x86_64.zip") as archive:
        expected = {"srolline-cafe.exe", "srolline-cafe.pck", *LOOSE_LICENCES}
        assert set(archive.namelist()) == {f"srolline-cafe/{name}" for name in expected}
        check_pack(archive.read("srolline-cafe/srolline-cafe.pck"))


def test_macos_gets_a_signed_app_that_keeps_its_permissions(tmp_path):
    stand_in_templates.write_macos(tmp_path)

    release = export("macos", into=tmp_path, GODOT_TEMPLATES=tmp_path)

    assert release == tmp_path / "srolline-cafe-macos.zip"
    app = "Srolline Cafe.app/Contents"
    with ZipFile(release) as archive:
        assert plistlib.loads(archive.read(f"{app}/Info.plist")) == {
            "CFBundleExecutable": "Srolline Cafe",
            "CFBundleIdentifier": "org.srolline.cafe",
            "CFBundleShortVersionString": VERSION,
        }
        program = archive.getinfo(f"{app}/MacOS/Srolline Cafe")
        assert program.external_attr >> 16 & 0o111 == 0o111
        assert CODE_SIGNATURE in archive.read(program)
        assert archive.read(f"{app}/Resources/icon.icns").startswith(b"icns")
        assert {name for name in archive.namelist() if not name.startswith("Srolline")} == LOOSE_LICENCES
        check_pack(archive.read(f"{app}/Resources/Srolline Cafe.pck"))
