import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright

from tests.web.chromium import chromium
from tools.launcher import system_packages
from tools.launcher.engine.finder import find_engine
from tools.launcher.engine.templates import installed_template
from tools.launcher.lock import exclusive
from tools.launcher.places import ROOT
from tools.launcher.platforms import web

pytest.register_assert_rewrite("tests.web.listening", "tests.web.tab")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder that `run.py export web` writes. Parallel workers share one."""
    if not installed_template(find_engine(), web.TEMPLATE):
        pytest.skip(
            f"no web template: set GODOT_TEMPLATES to a folder that holds {web.TEMPLATE}, "
            "or let `python3 run.py export web` download it"
        )
    shared = tmp_path_factory.getbasetemp()
    folder = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "web release"
    with exclusive(folder.with_suffix(".lock"), "exporting for the web"):
        if not (folder / "srolline-cafe-web.zip").exists():
            command = [sys.executable, ROOT / "run.py", "export", "web", "--out", folder]
            export = subprocess.run(command, capture_output=True, encoding="utf-8")
            assert (export.returncode, export.stdout) == (0, f"{folder / 'index.html'}\n"), export.stderr
    return folder


@pytest.fixture(scope="module")
def open_profile(tmp_path_factory):
    """Takes Playwright's options for a context, and gives a context manager."""
    program = shutil.which("chromium")
    if not program:
        pytest.skip(f"needs chromium: {system_packages.INSTALL_LINE}")
    with sync_playwright() as playwright:
        yield lambda **options: chromium(playwright, program, tmp_path_factory.mktemp("profile"), **options)
