"""Android, as far as it goes without Google's SDK, Godot's template or a phone.

The exporter, the JDK, the signer and the packager are real. The template holds no engine.
"""

import io
import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from PIL import Image, ImageChops

from tests.launcher.checkout import Checkout, needs_linux, write_program
from tests.launcher.stand_in_game import PROJECT, write_stand_in_game
from tests.release import stand_in_templates
from tests.release.contents import check_files
from tests.release.exporting import VERSION, export, program, succeed
from tools.launcher.places import ROOT
from tools.launcher.platforms.android_tools import ALIAS, KEYSTORE, PASSWORD, lacks

pytestmark = needs_linux

FRAMEWORK = Path("/usr/share/android-framework-res/framework-res.apk")
SECRET = "never to be shown"


@pytest.fixture(scope="module")
def ready(tmp_path_factory):
    """The variables of a machine that has everything."""
    folder = tmp_path_factory.mktemp("android")
    jdk = program("javac", "Debian's default-jdk-headless").resolve().parents[1]
    signer = program("apksigner", "Debian's apksigner")
    write_program(folder / "sdk/platform-tools/adb", "")
    write_program(folder / "sdk/build-tools/36.1.0/apksigner", f'exec {signer} "$@"')
    key = ["-keystore", folder / "key.p12", "-alias", "cafe", "-storepass", SECRET, "-dname", "CN=Test key"]
    succeed(jdk / "bin/keytool", "-genkeypair", "-keyalg", "EC", *key)
    places = {"JAVA_HOME": jdk, "ANDROID_HOME": folder / "sdk", KEYSTORE: folder / "key.p12"}
    return {name: str(place) for name, place in places.items()} | {ALIAS: "cafe", PASSWORD: SECRET}


@pytest.fixture(scope="module")
def aapt():
    if not FRAMEWORK.exists():
        pytest.skip("needs Debian's android-framework-res")
    return program("aapt", "Debian's aapt")


@pytest.fixture(scope="module")
def apk(ready, aapt, tmp_path_factory):
    folder = tmp_path_factory.mktemp("apk")
    stand_in_templates.write_android(folder, aapt, FRAMEWORK)
    return export("android", into=folder, GODOT_TEMPLATES=folder, **ready)


def test_the_apk_says_who_it_is_and_asks_only_to_vibrate(apk, aapt):
    badge = succeed(aapt, "dump", "badging", apk)

    assert re.search(f"package: name='org.srolline.cafe' versionCode='\\d+' versionName='{VERSION}'", badge)
    assert "application-label:'Srolline Cafe'" in badge
    assert "application-label-ko:'스롤라인 카페'" in badge
    assert re.findall("uses-permission: name='(.*)'", badge) == ["android.permission.VIBRATE"]
    assert "native-code: 'arm64-v8a' 'armeabi-v7a'\n" in badge


def test_the_apk_is_signed_with_the_key_that_the_environment_names(apk):
    assert "DN: CN=Test key" in succeed("apksigner", "verify", "--print-certs", apk)


def test_the_apk_holds_the_game_its_icons_and_the_order_to_fill_the_screen(apk):
    layers = ("foreground", "background", "monochrome")
    with ZipFile(apk) as contents:
        assets = {name.removeprefix("assets/") for name in contents.namelist() if name.startswith("assets/")}
        check_files(assets - {"_cl_", "assets.sparsepck"})
        assert b"--fullscreen" in contents.read("assets/_cl_")
        assert contents.read("res/mipmap-anydpi-v26/icon.xml") == b"themed"
        for layer in layers:
            packed = io.BytesIO(contents.read(f"{stand_in_templates.ICON_FOLDER}/icon_{layer}.webp"))
            drawn = ROOT / f"assets/icons/app/adaptive_{layer}.png"
            # Importing an icon changes the colours under its faintest pixels a little.
            assert (
                max(most for _, most in ImageChops.difference(_seen(packed), _seen(drawn)).getextrema()) < 32
            )


def _seen(picture):
    layer = Image.open(picture).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", layer.size, "black"), layer)


def test_the_store_bundle_is_ordered_from_gradle_with_the_same_identity(ready, engine, tmp_path):
    checkout = Checkout(tmp_path)
    checkout.root = checkout.root.rename(tmp_path / "내 cafe")
    checkout.borrow_venv()
    write_stand_in_game(checkout)
    checkout.copy(*(f"assets/icons/app/{file.name}" for file in ROOT.glob("assets/icons/app/*.png")))
    checkout.write("project.godot", PROJECT + "textures/vram_compression/import_etc2_astc=true\n")
    checkout.write("build/gradle/build/leftover", "")
    stand_in_templates.write_gradle_project(tmp_path)

    result = checkout.run("export", "android", "--aab", GODOT=engine, GODOT_TEMPLATES=tmp_path, **ready)

    bundle = checkout.root / "build/android/srolline-cafe.aab"
    assert (result.returncode, result.stdout) == (0, f"{bundle}\n"), result.stderr
    assert set(bundle.read_text().splitlines()) >= {
        "bundleStandardRelease",
        "-Pexport_package_name=org.srolline.cafe",
        "-Pexport_enabled_abis=armeabi-v7a|arm64-v8a",
        "-Pperform_signing=true",
        f"-Prelease_keystore_file={ready[KEYSTORE]}",
    }
    assert not (checkout.root / "build/gradle/build/leftover").exists()


def test_a_bare_machine_is_told_everything_at_once_before_any_download(tmp_path):
    checkout = Checkout(tmp_path)
    checkout.hide_system_programs()

    result = checkout.run(
        "export", "android", HOME=tmp_path, JAVA_HOME="", ANDROID_HOME="", ANDROID_SDK_ROOT=""
    )

    assert result.returncode == 1
    steps = (
        "JAVA_HOME",
        "sdkmanager",
        "ANDROID_HOME",
        "keytool",
        KEYSTORE,
        ALIAS,
        PASSWORD,
        "GODOT_TEMPLATES",
    )
    assert [step for step in steps if step not in result.stderr] == []
    assert not checkout.cache.exists()
    assert not (checkout.root / ".venv").exists()


@pytest.mark.parametrize(
    ("variable", "value", "fault"),
    [
        (PASSWORD, "a wrong password", f"Keystore: {PASSWORD} does not open"),
        (ALIAS, "diner", "has no key named 'diner'"),
        (ALIAS, "", f"Keystore: {ALIAS} is not set"),
        (KEYSTORE, "lost.p12", "Keystore: there is no file"),
        ("JAVA_HOME", "empty", "has no java"),
        ("JAVA_HOME", "old", "is Java 11.0.2, which is too old"),
        ("ANDROID_HOME", "empty", "has no platform-tools"),
        ("ANDROID_HOME", "partial", "has no build-tools"),
        ("ANDROID_HOME", "broken", "apksigner does not start"),
        (KEYSTORE, "$key.p12", f"Shell: {KEYSTORE} holds one of $"),
    ],
)
def test_one_wrong_thing_is_the_one_thing_named(ready, variable, value, fault, tmp_path, monkeypatch):
    (tmp_path / "empty").mkdir()
    for name in ("old/bin/java", "old/bin/javac", "old/bin/keytool", "partial/platform-tools/adb"):
        write_program(tmp_path / name, "")
    (tmp_path / "old/release").write_text('JAVA_VERSION="11.0.2"\n')
    write_program(tmp_path / "broken/platform-tools/adb", "")
    write_program(tmp_path / "broken/build-tools/36.1.0/apksigner", "exit 1")
    (tmp_path / "$key.p12").symlink_to(ready[KEYSTORE])
    monkeypatch.chdir(tmp_path)
    for name, setting in (ready | {variable: value}).items():
        monkeypatch.setenv(name, setting)

    (message,) = lacks()

    assert fault in message
    assert SECRET not in message
    assert "a wrong password" not in message
