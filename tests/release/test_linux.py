"""The Linux release, unpacked and played as a player would."""

import configparser
import shlex
import sys
import tarfile

import pytest

from tests.game.remote import read_events
from tests.launcher.checkout import needs_linux
from tests.launcher.stand_in_game import png_size
from tests.release.contents import LOOSE_LICENCES, check_pack
from tests.release.exporting import export, program, succeed
from tools.launcher.places import ROOT
from tools.launcher.platforms.linux import ARCHITECTURE

pytestmark = [needs_linux, pytest.mark.usefixtures("release_template")]

ROUND = ["--mode", "cafe", "--autoplay", "--seed", "7", "--events"]


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    return export("linux", into=tmp_path_factory.mktemp("release"))


@pytest.fixture(scope="module")
def unpacked(release, tmp_path_factory):
    folder = tmp_path_factory.mktemp("downloads") / "내 $games \\ 100%"
    folder.mkdir()
    succeed("tar", "-xz", "-f", release.with_name(f"srolline-cafe-linux-{ARCHITECTURE}.tar.gz"), cwd=folder)
    return folder / "srolline-cafe"


@pytest.fixture
def menu_entry(unpacked, tmp_path):
    succeed(unpacked / "add-to-menu.sh", cwd=tmp_path, XDG_DATA_HOME=tmp_path)
    return tmp_path / "applications/srolline-cafe.desktop"


def test_it_wins_the_same_shift_as_the_project_from_another_folder(release, tmp_path):
    succeed(sys.executable, ROOT / "run.py", "play", "--headless", *ROUND, "project.jsonl", cwd=tmp_path)
    command = [release, "--headless", "--fixed-fps", "60", "--", *ROUND, "export.jsonl"]
    succeed(*command, cwd=tmp_path, PWD=tmp_path, XDG_DATA_HOME=tmp_path)

    events = read_events(tmp_path / "export.jsonl")
    assert (events[-1]["event"], events[-1]["outcome"], events[-1]["served"]) == ("ended", "won", 6)
    assert events == read_events(tmp_path / "project.jsonl")


@pytest.mark.parametrize(("shop", "level"), [("rush", "5"), ("toast", "5"), ("merge", "1")])
def test_it_wins_a_level_of_each_other_shop_with_nothing_in_its_log(release, tmp_path, shop, level):
    command = [release, "--headless", "--fixed-fps", "60", "--", "--mode", shop, "--level", level]
    command += ["--autoplay", "--seed", "7", "--events", "round.jsonl"]
    succeed(*command, cwd=tmp_path, PWD=tmp_path, XDG_DATA_HOME=tmp_path)

    assert read_events(tmp_path / "round.jsonl")[-1]["outcome"] == "won"


def test_the_pack_holds_the_game_and_its_licences_and_nothing_else(release):
    check_pack(release.with_suffix(".pck").read_bytes())


def test_the_archive_is_one_folder_that_belongs_to_nobody_in_particular(release):
    game = {f"srolline-cafe{ending}" for ending in ("", ".pck", ".png", ".desktop")}

    with tarfile.open(release.with_name(f"srolline-cafe-linux-{ARCHITECTURE}.tar.gz")) as archive:
        entries = archive.getmembers()

    expected = {*game, "add-to-menu.sh", *LOOSE_LICENCES}
    assert {entry.name for entry in entries} == {f"srolline-cafe/{name}" for name in expected}
    assert {entry.uname for entry in entries} == {""}


def test_the_desktop_entry_is_valid_before_and_after_it_is_added(unpacked, menu_entry):
    validate = program("desktop-file-validate", "Debian's desktop-file-utils")

    assert succeed(validate, unpacked / "srolline-cafe.desktop", menu_entry) == ""


def test_the_menu_entry_finds_its_icon_and_starts_the_game(menu_entry, tmp_path):
    keys = configparser.ConfigParser(interpolation=None)
    keys.read(menu_entry, "utf-8")
    entry = keys["Desktop Entry"]
    command = [*shlex.split(entry["Exec"]), "--headless", "--verbose", "--quit-after", "3"]

    log = succeed(*command, cwd=entry["Path"].replace("\\\\", "\\"), XDG_DATA_HOME=tmp_path)

    assert "compiled/scripts/app/app.gd" in log
    assert "app.py" not in log, "the pack names the compiled scripts, which load faster"
    assert png_size(tmp_path / f"icons/hicolor/512x512/apps/{entry['Icon']}.png") == (512, 512)
