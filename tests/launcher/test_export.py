"""Where `run.py export` finds its template and puts its files."""

import json
import os
import subprocess

import pytest

from tests.launcher.checkout import needs_linux, write_program
from tests.launcher.pack_listing import files_in
from tests.launcher.release_server import PIECE, zipped
from tools.launcher.commands import export
from tools.launcher.engine import official
from tools.launcher.engine.binary import Engine
from tools.launcher.engine.templates import find_template
from tools.launcher.errors import LauncherError, UsageError
from tools.launcher.platforms import linux

TEMPLATE = f"linux_release.{linux.ARCHITECTURE}"
TEMPLATES_ARCHIVE = f"Godot_v{official.RELEASE}_export_templates.tpz"

pytestmark = needs_linux


def test_a_release_runs_from_another_folder_and_follows_the_source(stand_in, release_template, tmp_path):
    (stand_in.programs / TEMPLATE).symlink_to(release_template)

    def export_and_run():
        result = stand_in.run("export", "linux", "--out", "my release", GODOT_TEMPLATES=stand_in.programs)
        program = stand_in.elsewhere / f"my release/srolline-cafe.{linux.ARCHITECTURE}"
        assert (result.returncode, result.stdout) == (0, f"{program}\n"), result.stderr
        command = [program, "--headless", "--no-header", "--", "--autoplay"]
        return json.loads(subprocess.check_output(command, cwd=tmp_path, env=stand_in.variables, timeout=60))

    assert export_and_run()["arguments"] == ["--autoplay"]

    script = stand_in.root / "scripts/main.gd"
    script.write_text(script.read_text().replace('"arguments":', '"renamed":'))
    assert export_and_run()["renamed"] == ["--autoplay"]


def test_a_pack_needs_no_template_and_is_made_once(stand_in):
    # Any search for a template would stop at this setting.
    first = stand_in.run("export", "linux", "--pack-only", GODOT_TEMPLATES="nowhere")
    second = stand_in.run("export", "linux", "--pack-only", "--out", "packs/new")

    pack = stand_in.root / "build/linux/linux.pck"
    assert (first.returncode, first.stdout) == (0, f"{pack}\n"), first.stderr
    assert {"project.binary", "LICENSE"} <= set(files_in(pack))
    assert second.stderr == ""
    assert os.listdir(stand_in.elsewhere / "packs/new") == ["linux.pck"]


def test_a_new_folder_inside_the_project_is_kept_out_of_the_next_export(stand_in):
    for folder in ("release", "scripts"):
        result = stand_in.run("export", "linux", "--pack-only", "--out", stand_in.root / folder)
        assert result.returncode == 0, result.stderr
        (stand_in.root / folder / "linux.pck").unlink()

    assert [file.parent.name for file in stand_in.root.glob("[rs]*/.gdignore")] == ["release"]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("linux --aab", "--aab is only for android"),
        ("android --serve", "--serve is only for web"),
        ("android --aab --pack-only", "--aab cannot be used with --pack-only"),
    ],
)
def test_a_switch_that_would_do_nothing_is_refused(arguments, complaint):
    with pytest.raises(UsageError, match=complaint):
        export.parse(arguments.split())


def test_a_missing_template_is_named_before_any_building(checkout, releases):
    checkout.add_program("godot", "echo 4.6.3.stable.official")

    result = checkout.run("export", "linux")

    assert result.returncode == 1
    assert TEMPLATE in result.stderr
    assert "GODOT_TEMPLATES" in result.stderr
    assert not (checkout.root / ".venv").exists()


@pytest.fixture
def lone_engine(checkout, releases, monkeypatch):
    monkeypatch.delenv("GODOT_TEMPLATES", raising=False)
    for name in ("SROLLINE_CACHE", "SROLLINE_GODOT_MIRROR", "XDG_DATA_HOME", "no_proxy"):
        monkeypatch.setenv(name, checkout.variables[name])
    releases.publish(
        TEMPLATES_ARCHIVE, zipped({f"templates/{TEMPLATE}": "linux", "templates/web.zip": "web"})
    )
    return Engine(checkout.add_program("godot", ""), "4.6.3.stable.official", "4.6.3", "stable")


def test_the_official_templates_are_downloaded_once_for_every_platform(lone_engine, releases):
    template = find_template(lone_engine, TEMPLATE)

    assert template.read_text() == "linux"
    assert os.access(template, os.X_OK)
    assert find_template(lone_engine, "web.zip").read_text() == "web"
    assert releases.downloads == [0]


def test_a_broken_download_of_templates_resumes_and_shows_its_progress(lone_engine, releases, capsys):
    releases.hangs_up = True
    with pytest.raises(LauncherError, match="GODOT_TEMPLATES"):
        find_template(lone_engine, TEMPLATE)
    releases.hangs_up = False

    assert find_template(lone_engine, TEMPLATE).read_text() == "linux"
    assert releases.downloads == [0, PIECE, 2 * PIECE, 3 * PIECE]
    assert "100%" in capsys.readouterr().err


def test_templates_that_do_not_match_their_checksum_are_not_used(lone_engine, releases):
    releases.files[TEMPLATES_ARCHIVE] = zipped({f"templates/{TEMPLATE}": "altered"})

    with pytest.raises(LauncherError, match="SHA-512"):
        find_template(lone_engine, TEMPLATE)


def test_templates_already_on_the_machine_are_preferred_in_order(
    lone_engine, releases, tmp_path, monkeypatch
):
    monkeypatch.setenv("GODOT_TEMPLATES", str(tmp_path))
    least_wanted_first = [
        lone_engine.path.with_name("godot-template-release"),
        tmp_path / "data/godot/export_templates/4.6.3.stable" / TEMPLATE,
        lone_engine.path.with_name(TEMPLATE),
        tmp_path / TEMPLATE,
    ]

    for template in least_wanted_first:
        assert write_program(template, "") == find_template(lone_engine, TEMPLATE)
    assert releases.downloads == []
