"""What `run.py export web` leaves in its folder, and `--serve`."""

import re
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import pytest

from tests.release.contents import check_pack
from tests.web.stand_in import export_stand_in
from tools.launcher.commands import export
from tools.launcher.errors import LauncherError
from tools.launcher.platforms import PLATFORMS
from tools.launcher.processes import started

SERVE = """
import pathlib, sys
from tools.launcher.commands import export
export.PLATFORMS["web"].follow_up(pathlib.Path(sys.argv[1]), export.parse(["web", "--serve", "--port", "0"]))
"""


def test_the_pack_holds_the_game_and_its_licences_only(site):
    (pack,) = site.glob("*.pck")

    check_pack(pack.read_bytes())


def test_the_zip_and_the_offline_copy_each_hold_every_file(site):
    files = {file.name for file in site.glob("index.*")}
    worker = (site / "index.service.worker.js").read_text("utf-8")

    with ZipFile(site / "srolline-cafe-web.zip") as archive:
        assert {name for name in archive.namelist() if not name.startswith("licences/")} == files
    assert set(re.findall(r'"(index\.[^"]+)"', worker)) == files - {"index.service.worker.js"}


def test_serve_answers_on_loopback_with_no_special_headers(tmp_path):
    page = export_stand_in(tmp_path) / "index.html"
    with started([sys.executable, "-c", SERVE, page], stderr=subprocess.PIPE) as server:
        (address,) = re.findall(r"http://127\.0\.0\.1:\d+/", server.stderr.readline())

        with build_opener(ProxyHandler({})).open(address) as response:
            assert response.read() == page.read_bytes()
            assert [name for name in response.headers if name.startswith("Cross-Origin")] == []


def test_a_port_in_use_is_named_with_the_cure(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        options = export.parse(["web", "--serve", "--port", str(port)])

        with pytest.raises(LauncherError, match=f"port {port} .*--port"):
            PLATFORMS["web"].follow_up(tmp_path / "index.html", options)
