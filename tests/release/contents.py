"""What every release must hold, and must not."""

from tests.launcher.pack_listing import sizes_in

LIMIT = 10_000_000
LICENCES = {
    "LICENSE",
    "assets/audio/SOUNDFONT.txt",
    "assets/fonts/Jua-OFL.txt",
    "assets/fonts/OFL.txt",
    "assets/licences/Godot-COPYRIGHT.txt",
    "assets/licences/Godot-LICENSE.txt",
}
LOOSE_LICENCES = {f"licences/{name.split('/')[-1].removesuffix('.txt')}.txt" for name in LICENCES}
RUNTIME = ("addons/head_start/", "addons/python/runtime/")
FOLDERS = (*RUNTIME, "assets/", "compiled/scripts/", "locale/", "scenes/", "scripts/")
ENGINE_FILES = ("project.binary", "default_bus_layout.tres", ".godot/")
SOURCES = (".py", ".pyi", ".pyc", ".md", ".toml", ".keystore", ".jks")


def check_pack(pack_bytes):
    check_files(sizes_in(pack_bytes))
    assert len(pack_bytes) < LIMIT


def check_files(names):
    names = set(names)
    assert names >= LICENCES
    assert {"project.binary", "compiled/scripts/cafe/cafe.gdc", "addons/python/runtime/py.gdc"} <= names
    assert [name for name in names - LICENCES if not name.startswith(FOLDERS + ENGINE_FILES)] == []
    assert [name for name in names if name.endswith(SOURCES)] == []
