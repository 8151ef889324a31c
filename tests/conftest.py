"""What tests share: the engine, its release template, the built project and a virtual display."""

import gc
import os

import pytest
from xdist.scheduler import LoadFileScheduling

from tools.launcher import desktop, system_packages
from tools.launcher.build import build
from tools.launcher.engine.finder import find_engine
from tools.launcher.engine.templates import find_template
from tools.launcher.places import ROOT
from tools.launcher.platforms import linux

# Here, because other folders' tests import it before the cafe's are collected.
pytest.register_assert_rewrite("tests.cafe.audit")
pytest_plugins = ["tests.game.fixtures"]
FIRST_FOLDERS = ["artists", "launcher", "compiler", "release", "app", "layout", "web", "editor", "endurance"]
"""The slowest, so that at the end no worker waits long for another.

The launcher's and the compiler's tests have projects of their own, and run while the game is being built.
"""


@pytest.fixture(scope="session")
def engine():
    """The path of the editor binary, found as `run.py` finds it."""
    return find_engine().path


@pytest.fixture(scope="session")
def release_template():
    """The path of the Linux release template that matches the engine."""
    return find_template(find_engine(), linux.TEMPLATE)


@pytest.fixture(scope="session")
def built_project():
    """The project's root, with its scripts compiled and its assets imported."""
    build(find_engine(), "import")
    return ROOT


@pytest.fixture(scope="session")
def display():
    """The DISPLAY value of a running Xvfb."""
    if missing := system_packages.missing_packages():
        pytest.skip(f"needs {', '.join(missing)}: {system_packages.INSTALL_LINE}")
    with desktop.virtual_display() as name:
        yield name


def pytest_collection_modifyitems(items):
    places = {folder: place for place, folder in enumerate(FIRST_FOLDERS)}
    items.sort(key=lambda item: places.get(item.path.parent.name, len(places)))


def pytest_collection_finish():
    """The compiler's tests make millions of objects, and each sweep would go over all that is imported."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 20)


class OneEditorScheduling(LoadFileScheduling):
    """The artists' tests go to one worker, because they share an editor that is slow to open."""

    def _split_scope(self, nodeid):
        return "artists" if nodeid.startswith("tests/artists/") else super()._split_scope(nodeid)


def pytest_xdist_make_scheduler(config, log):
    return OneEditorScheduling(config, log) if config.getvalue("dist") == "loadfile" else None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _refuse_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _refuse_skip_in_ci((yield))


def _refuse_skip_in_ci(report):
    """A test that CI skips is a test that nobody runs."""
    in_ci = os.environ.get("CI", "").lower() not in ("", "0", "false")
    is_skip = report.skipped and not hasattr(report, "wasxfail")
    # Debian packages no web template, so not every CI machine can have one.
    if in_ci and is_skip and "no web template" not in report.longrepr[2]:
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure. {report.longrepr[2]}"
    return report
