"""A web release is a folder for any static host, and the same files as a zip for itch.io."""

import contextlib
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from tools.launcher.errors import LauncherError
from tools.launcher.platforms.archives import licences, zip_up
from tools.launcher.platforms.exporter import export_release
from tools.launcher.platforms.platform import NAME, Order, Platform
from tools.launcher.progress import notice
from tools.launcher.static_server import StaticServer
from tools.web.checksums import checksummed_files

TEMPLATE = "web_nothreads_release.zip"
USUAL_PORT = 8060
"""A browser keeps saves by address, so the port stays the same from one run to the next."""
PORTS = range(65536)


class Web(Platform):
    preset = "Web"

    def add_options(self, parser: ArgumentParser) -> None:
        parser.add_argument("--serve", action="store_true", help="web: then serve it on this machine")
        parser.add_argument(
            "--port",
            type=_port,
            default=USUAL_PORT,
            metavar="N",
            help=f"web: the port for --serve, or 0 for any free one (default: {USUAL_PORT})",
        )

    def template_name(self, options: Namespace) -> str:
        return TEMPLATE

    def make(self, order: Order) -> Path:
        files = export_release(order, self.preset, "index.html")
        for earlier in set(checksummed_files(files[0])) - set(files):
            earlier.unlink()
        # itch.io wants index.html at the top.
        zip_up(order.folder / f"{NAME}-web.zip", {file.name: file for file in files} | licences())
        return files[0]

    def follow_up(self, result: Path, options: Namespace) -> None:
        if options.serve:
            _serve(result.parent, options.port)


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) in PORTS):
        raise ArgumentTypeError(f"takes a whole number from 0 to {PORTS[-1]}, not '{text}'")
    return int(text)


def _serve(folder: Path, port: int) -> None:
    try:
        server = StaticServer(folder, port)
    except OSError as error:
        raise LauncherError(
            f"cannot serve on port {port} ({error.strerror}). Choose another with --port."
        ) from error
    with server, contextlib.suppress(KeyboardInterrupt):
        notice(f"Play at {server.address} and press Ctrl+C to stop.")
        server.serve_forever()
