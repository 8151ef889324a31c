"""`pip install`, from a wheel and from a git address, and then `srolline-cafe` from any folder."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.game.remote import read_events
from tests.launcher.checkout import needs_posix
from tests.release.exporting import VERSION, program, succeed
from tools.launcher.places import ROOT

pytestmark = needs_posix

PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet")
WHEEL_FOLDERS = {"srolline_cafe", f"srolline_cafe-{VERSION}.dist-info"}


class Installation:
    """A fresh environment. It borrows the dependencies from this one, which saves fetching them."""

    def __init__(self, folder, source, variables):
        venv.create(folder, symlinks=True)
        self.packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
        (self.packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
        succeed(*PIP, "--python", folder / "bin/python", "install", "--no-compile", source)
        self._command = folder / "bin/srolline-cafe"
        self._variables = variables

    def run(self, *arguments, cwd, **variables):
        settings = {**os.environ, **self._variables, **variables}
        return subprocess.run(
            [self._command, *arguments], cwd=cwd, env=settings, capture_output=True, encoding="utf-8"
        )

    def files(self):
        found = self.packages.glob("srolline_cafe/**/*")
        return {file.relative_to(self.packages) for file in found if "__pycache__" not in file.parts}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture(scope="module")
def variables(home, engine):
    places = {"SROLLINE_CACHE": home / "내 cache", "XDG_DATA_HOME": home / "data", "GODOT": engine}
    return {name: str(place) for name, place in places.items()} | {"DISPLAY": "", "WAYLAND_DISPLAY": ""}


@pytest.fixture(scope="module")
def wheel(home):
    """Built in the checkout, which has generated files to be left out."""
    succeed(*PIP, "wheel", "--no-deps", "--wheel-dir", home, ROOT)
    return home / f"srolline_cafe-{VERSION}-py3-none-any.whl"


@pytest.fixture(scope="module")
def from_wheel(wheel, home, variables):
    return Installation(home / "from wheel", wheel, variables)


@pytest.fixture(scope="module")
def from_git(home, variables):
    """From a repository of the files as they are now, committed or not."""
    git, repository = program("git", "Debian's git"), home / "repository"
    listed = succeed(git, "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (repository / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, repository / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "--all"], [*author, "commit", "--message", "The game"]):
        succeed(git, *command, cwd=repository)
    return Installation(home / "from git", f"git+{repository.as_uri()}", variables)


def test_the_wheel_is_one_package_with_no_tests_or_build_products(wheel):
    with ZipFile(wheel) as contents:
        names = contents.namelist()

    assert {name.split("/")[0] for name in names} == WHEEL_FOLDERS
    unwanted = {"tests", "docs", "compiled", "typings", "build", ".godot", ".venv", "__pycache__"}
    assert [name for name in names if unwanted & set(name.split("/"))] == []


def test_both_installs_win_a_shift_from_any_folder_and_only_the_first_sets_up(from_wheel, from_git, home):
    installed = from_wheel.files()
    assert from_git.files() == installed

    first = from_wheel.run("--seed", "7", "--events", "first.jsonl", cwd=home)

    assert first.returncode == 0, first.stderr
    assert first.stdout.startswith("마을 최고의 카페 달성!")
    assert read_events(home / "first.jsonl")[-1]["outcome"] == "won"
    assert "Setting the game up" in first.stderr
    assert from_wheel.files() == installed, "it wrote into site-packages"
    (game,) = home.glob("내 cache/games/*")
    assert not (game / ".venv").exists()

    (game / "SConstruct").unlink()
    options = ["--autoplay", "--headless", "--seed", "7", "--events", "second.jsonl"]
    second = from_git.run("play", *options, cwd=from_git.packages)

    assert (second.returncode, second.stderr) == (0, "")
    assert read_events(from_git.packages / "second.jsonl") == read_events(home / "first.jsonl")


def test_a_mistake_is_reported_under_the_commands_own_name(from_wheel, tmp_path):
    (tmp_path / "file").touch()

    wrong_option = from_wheel.run("--lang", "fr", cwd=tmp_path, SROLLINE_CACHE=str(tmp_path))
    wrong_cache = from_wheel.run(cwd=tmp_path, SROLLINE_CACHE=str(tmp_path / "file"))

    assert wrong_option.returncode == 2
    assert wrong_option.stderr.splitlines()[-1].startswith("srolline-cafe: argument --lang")
    assert wrong_cache.returncode == 1
    assert wrong_cache.stderr.splitlines()[-1].startswith("srolline-cafe: cannot set the game up")
