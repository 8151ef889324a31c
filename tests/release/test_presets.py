"""export_presets.cfg, held against the engine's own exporters and against the rest of the project."""

import json
import re
import shutil
from pathlib import Path

import pytest

from tests.release.exporting import VERSION, succeed
from tools.launcher.places import ROOT
from tools.launcher.platforms import PLATFORMS
from tools.launcher.platforms.android import STORE_PRESET

TEXT = (ROOT / "export_presets.cfg").read_text("utf-8")
PROJECT = (ROOT / "project.godot").read_text("utf-8")
NAMES = [*(platform.preset for platform in PLATFORMS.values()), STORE_PRESET]
MISTAKES = """
[preset.99]
name="Mistakes"
platform="Android"

[preset.99.options]
screen/immersive=true
version/code="1"
package/app_category=40
package/unique_name="cafe"
"""


@pytest.fixture(scope="module")
def report(engine, tmp_path_factory):
    project = tmp_path_factory.mktemp("presets")
    shutil.copytree(Path(__file__).with_name("option_checker"), project / "addons/checker")
    shutil.copytree(ROOT / "assets/icons/app", project / "assets/icons/app")
    (project / "assets/.gdignore").touch()
    (project / "to_check.cfg").write_text(TEXT + MISTAKES, "utf-8")
    (project / "project.godot").write_text(
        'config_version=5\n[application]\nconfig/name="Checker"\n'
        '[editor_plugins]\nenabled=PackedStringArray("res://addons/checker/plugin.cfg")\n'
    )
    home = tmp_path_factory.mktemp("home")
    log = succeed(
        engine, "--headless", "--path", project, "--import", XDG_CONFIG_HOME=home, XDG_DATA_HOME=home
    )
    return json.loads(re.search("REPORT (.*)", log)[1])


@pytest.fixture
def presets(report):
    """Each preset's settings and options together, by its name."""
    return {name: report["presets"][name] for name in report["presets"].keys() - {"Mistakes"}}


@pytest.mark.parametrize("name", NAMES)
def test_the_exporter_accepts_every_option(report, name):
    assert report["faults"][name] == []


def test_the_check_finds_a_wrong_name_type_choice_and_value(report):
    assert report["faults"]["Mistakes"] == [
        "screen/immersive: no such option",
        "version/code: wrong type",
        "package/app_category: not one of the choices",
        "package/unique_name: Invalid package name: The package must have at least one '.' separator.",
    ]


def test_every_platform_has_its_preset_and_all_pack_the_same_files(presets):
    assert set(presets) == set(NAMES)
    for setting in ("export_filter", "include_filter", "exclude_filter", "script_export_mode"):
        assert len({preset[setting] for preset in presets.values()}) == 1, setting


def test_every_file_that_a_preset_names_exists():
    named = set(re.findall(r'"res://(.*\.\w+)"', TEXT))

    assert "assets/icons/app/adaptive_monochrome.png" in named
    assert [name for name in named if not (ROOT / name).is_file()] == []


def test_the_store_bundle_differs_from_the_apk_only_in_how_it_is_built(presets):
    apk, bundle = presets["Android"], presets[STORE_PRESET]

    differences = {key.split("/")[0] for key in apk | bundle if apk.get(key) != bundle.get(key)}

    assert differences == {"name", "runnable", "export_path", "gradle_build"}


def test_the_version_is_the_same_everywhere(presets):
    major, minor, patch = map(int, VERSION.split("."))

    assert f'config/version="{VERSION}"' in PROJECT
    assert presets["Android"]["version/code"] == major * 10_000 + minor * 100 + patch


def test_textures_are_imported_for_phones_and_for_desktops_on_any_machine():
    for formats in ("etc2_astc", "s3tc_bptc"):
        assert f"textures/vram_compression/import_{formats}=true" in PROJECT


def test_no_key_or_password_is_in_the_presets():
    assert re.findall(r'(?m)^(?:keystore/.*|.*password)="[^"].*', TEXT) == []
