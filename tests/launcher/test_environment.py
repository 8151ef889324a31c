"""The `.venv`, filled from a folder of tiny wheels in place of the package index."""

import os
import subprocess
import tomllib
from zipfile import ZipFile

import pytest
from packaging.utils import canonicalize_name

from tests.launcher.checkout import finish
from tools.launcher import environment
from tools.launcher.places import ROOT

PREPARE = """
import sys
from tools.launcher.environment import prepared_python
from tools.launcher.errors import LauncherError
try:
    print(prepared_python(*sys.argv[1:]))
except LauncherError as error:
    sys.exit(str(error))
"""


class Pantry:
    """A project that needs `beans`, which need `water`; its `test` extra needs `milk`."""

    def __init__(self, checkout):
        self.checkout = checkout
        self.venv = checkout.root / ".venv"
        self.wheels = checkout.elsewhere
        checkout.variables = {
            **{name: value for name, value in checkout.variables.items() if not name.startswith("PIP_")},
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": self.wheels.as_uri(),
        }
        checkout.write("tools/launcher/constraints.txt", "water==1\n")
        self.pin("beans==1")
        for version in (1, 2):
            self.stock("beans", version, needs="water")
            self.stock("water", version)

    def pin(self, beans):
        extras = 'optional-dependencies.test = ["milk==1"]'
        self.checkout.write("pyproject.toml", f'[project]\ndependencies = ["{beans}"]\n{extras}\n')

    def stock(self, name, version, needs=None):
        about = f"{name}-{version}.dist-info"
        metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        with ZipFile(self.wheels / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
            wheel.writestr(f"{name}.py", f"print('{name} {version}')")
            wheel.writestr(f"{about}/METADATA", metadata + (f"Requires-Dist: {needs}\n" if needs else ""))
            wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
            wheel.writestr(f"{about}/RECORD", "")

    def start(self, *extras):
        return self.checkout.start_python("-c", PREPARE, *extras)

    def prepare(self, *extras):
        return finish(self.start(*extras))


def versions(result, modules="beans, water"):
    assert result.returncode == 0, result.stderr
    command = [result.stdout.strip(), "-B", "-c", f"import {modules}"]
    return subprocess.check_output(command, text=True).splitlines()


@pytest.fixture
def pantry(checkout):
    return Pantry(checkout)


def test_pins_are_installed_once_and_again_whenever_they_change(pantry):
    first = pantry.prepare()
    assert versions(first) == ["beans 1", "water 1"]
    assert "Installing Python packages" in first.stderr

    assert pantry.prepare().stderr == ""

    for version in (2, 1):
        pantry.pin(f"beans=={version}")
        assert versions(pantry.prepare()) == [f"beans {version}", "water 1"]


def test_a_failed_install_says_why_spoils_nothing_and_is_mended_by_the_next_run(pantry):
    pantry.prepare()

    failed = pantry.prepare("test")
    assert failed.returncode == 1
    assert "No matching distribution found for milk==1" in failed.stderr
    assert pantry.prepare().stderr == ""

    # What a kill in mid-install leaves: a package that pip has listed but not written.
    next(pantry.venv.rglob("water.py")).unlink()
    pantry.stock("milk", 1)
    assert versions(pantry.prepare("test"), "water, milk") == ["water 1", "milk 1"]


def test_two_runs_at_once_replace_a_half_made_venv_once(pantry):
    pantry.venv.mkdir()
    (pantry.venv / "pyvenv.cfg").write_text("home = /a/python/that/is/gone\n")

    results = [finish(process) for process in [pantry.start(), pantry.start()]]

    assert [versions(result) for result in results] == [["beans 1", "water 1"]] * 2
    assert sorted("Installing" in result.stderr for result in results) == [False, True]


def test_all_that_the_projects_packages_need_is_pinned():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = project["dependencies"] + [
        pin for extra in project["optional-dependencies"].values() for pin in extra
    ]
    pins += [line for line in environment.CONSTRAINTS.read_text().splitlines() if not line.startswith("#")]
    assert [pin for pin in pins if "==" not in pin] == []
    pinned = {canonicalize_name(pin.partition("==")[0]) for pin in pins}

    show = [environment.prepared_python("test"), "-m", "pip", "show", *pinned]
    lines = subprocess.check_output(show, text=True, errors="replace").splitlines()
    lists = [line.removeprefix("Requires:") for line in lines if line.startswith("Requires:")]
    needed = {canonicalize_name(name) for names in lists for name in names.replace(",", " ").split()}

    assert "pluggy" in needed
    assert needed <= pinned
