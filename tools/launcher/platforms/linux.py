"""A Linux release is Godot's template, renamed, with the pack beside it, and an archive of the two."""

import sys
from argparse import Namespace
from pathlib import Path

from tools.launcher.build import built_pack
from tools.launcher.engine import official
from tools.launcher.engine.templates import DEBIAN_RELEASE_TEMPLATE
from tools.launcher.files import deliver
from tools.launcher.places import ROOT
from tools.launcher.platforms.archives import licences, tar_up, under
from tools.launcher.platforms.platform import NAME, Order, Platform
from tools.launcher.progress import notice

ARCHITECTURE = official.architecture() if sys.platform == "linux" else "x86_64"
TEMPLATE = f"linux_release.{ARCHITECTURE}"
ICON = ROOT / "assets/icons/app/icon.png"
ENTRY = Path(__file__).with_name("linux_files") / f"{NAME}.desktop"
ADDER = ENTRY.with_name("add-to-menu.sh")


class Linux(Platform):
    preset = "Linux"

    def template_name(self, options: Namespace) -> str:
        return TEMPLATE

    def make(self, order: Order) -> Path:
        if order.template.name == DEBIAN_RELEASE_TEMPLATE:
            notice(
                "This build uses Debian's template, so it runs only on this machine. "
                "For one to hand out, set GODOT_TEMPLATES to a folder of Godot's official templates."
            )
        pack = deliver(built_pack(order.engine, "linux"), order.folder / f"{NAME}.pck")
        program = deliver(order.template, order.folder / f"{NAME}.{ARCHITECTURE}", executable=True)
        contents = {NAME: program, pack.name: pack, f"{NAME}.png": ICON, ENTRY.name: ENTRY, ADDER.name: ADDER}
        archive = order.folder / f"{NAME}-linux-{ARCHITECTURE}.tar.gz"
        tar_up(archive, under(NAME, contents | licences()), programs={program, ADDER})
        return program
