"""Finds the JDK, the Android SDK and the signing key, and says how to get whichever is missing."""

import os
import re
import shutil
import sys
from pathlib import Path

from tools.launcher.errors import LauncherError
from tools.launcher.places import ROOT
from tools.launcher.processes import output_of, run_step

OLDEST_JAVA = 17
SDK_PACKAGES = '"platform-tools" "build-tools;36.1.0" "platforms;android-36"'
KEYSTORE = "GODOT_ANDROID_KEYSTORE_RELEASE_PATH"
ALIAS = "GODOT_ANDROID_KEYSTORE_RELEASE_USER"
PASSWORD = "GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD"

GET_JDK = f"Install JDK {OLDEST_JAVA} (on Debian, default-jdk-headless), and set JAVA_HOME to its folder."
GET_SDK = (
    f"Install Android's command-line tools, run `sdkmanager --sdk_root=DIR {SDK_PACKAGES}`, "
    "and set ANDROID_HOME to DIR."
)
GET_KEY = (
    "Make a key outside the project with `keytool -genkeypair -keystore FILE -alias cafe -keyalg RSA "
    f"-validity 10000`, and set {KEYSTORE} to FILE, {ALIAS} to cafe and {PASSWORD} to its password."
)
AVOID_SHELL = "Rename it, or change the password with `keytool -storepasswd`."
SHELL_SIGNS = '$`"\\'


def lacks() -> list[str]:
    """All of them at once, so that nobody finds them out one failure at a time."""
    jdk_fault = _jdk_fault()
    faults = {
        "JDK": (jdk_fault, GET_JDK),
        "Android SDK": (_sdk_fault(has_java=not jdk_fault), GET_SDK),
        "Keystore": (_key_fault(has_java=not jdk_fault), GET_KEY),
        "Shell": (_shell_fault(), AVOID_SHELL),
    }
    return [f"{need}: {fault}. {cure}" for need, (fault, cure) in faults.items() if fault]


def variables() -> dict[str, str]:
    """What the exporter reads. The paths are absolute, because it runs in the project's folder."""
    return {"JAVA_HOME": str(_jdk()), "ANDROID_HOME": str(_sdk()), KEYSTORE: str(_path_in(KEYSTORE))}


def _path_in(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value).expanduser().absolute() if value else None


def _jdk() -> Path | None:
    if chosen := _path_in("JAVA_HOME"):
        return chosen
    if sys.platform == "darwin":
        # The javac on PATH only forwards to the real one.
        found = output_of(["/usr/libexec/java_home"]).strip()
        return Path(found) if found else None
    compiler = shutil.which("javac")
    return Path(compiler).resolve().parents[1] if compiler else None


def _sdk() -> Path:
    if chosen := _path_in("ANDROID_HOME") or _path_in("ANDROID_SDK_ROOT"):
        return chosen
    # Where Android Studio puts it.
    if sys.platform == "win32":
        return (_path_in("LOCALAPPDATA") or Path.home() / "AppData/Local") / "Android/Sdk"
    return Path.home() / ("Library/Android/sdk" if sys.platform == "darwin" else "Android/Sdk")


def _program(folder: Path, name: str) -> str | None:
    """With whatever ending the system gives to programs."""
    endings = (".exe", ".bat") if sys.platform == "win32" else ("",)
    return next((str(file) for end in endings if (file := folder / f"{name}{end}").is_file()), None)


def _jdk_fault() -> str | None:
    jdk = _jdk()
    if jdk is None:
        return "JAVA_HOME is not set, and there is no javac on PATH"
    if absent := [name for name in ("java", "javac", "keytool") if not _program(jdk / "bin", name)]:
        return f"{jdk / 'bin'} has no {absent[0]}"
    about = jdk / "release"
    version = re.search(rb'JAVA_VERSION="((\d+)[^"]*)', about.read_bytes()) if about.is_file() else None
    if version and int(version[2]) < OLDEST_JAVA:
        return f"{jdk} is Java {version[1].decode()}, which is too old"
    return None


def _sdk_fault(*, has_java: bool) -> str | None:
    sdk = _sdk()
    if not sdk.is_dir():
        return f"there is no folder {sdk}"
    if not _program(sdk / "platform-tools", "adb"):
        return f"{sdk} has no platform-tools"
    signers = [found for folder in sdk.glob("build-tools/*") if (found := _program(folder, "apksigner"))]
    if not signers:
        return f"{sdk} has no build-tools"
    # With a signer that does not start, the exporter would only warn, and write an unsigned APK.
    if has_java and not any(_succeeds([signer, "--version"]) for signer in signers):
        return f"{signers[0]} does not start"
    return None


def _key_fault(*, has_java: bool) -> str | None:
    keystore = _path_in(KEYSTORE)
    if unset := [name for name in (KEYSTORE, ALIAS, PASSWORD) if not os.environ.get(name)]:
        return "no signing key is set" if len(unset) == 3 else f"{unset[0]} is not set"
    if not (keystore and keystore.is_file()):
        return f"there is no file {keystore}"
    listing = [f"{_jdk()}/bin/keytool", "-list", "-keystore", str(keystore), "-storepass:env", PASSWORD]
    if not has_java or _succeeds([*listing, "-alias", os.environ[ALIAS]]):
        return None
    if _succeeds(listing):
        return f"{keystore} has no key named {os.environ[ALIAS]!r}"
    return f"{PASSWORD} does not open {keystore}"


def _shell_fault() -> str | None:
    """Outside Windows, the exporter gives these to Android's tools through a shell, in double quotes."""
    if sys.platform == "win32":
        return None
    passed = {name: os.environ.get(name, "") for name in (ALIAS, PASSWORD)} | variables()
    for name, value in (passed | {"the project's folder": str(ROOT)}).items():
        if any(sign in value for sign in SHELL_SIGNS):
            return f"{name} holds one of {' '.join(SHELL_SIGNS)}, which Godot's exporter garbles"
    return None


def _succeeds(command: list[str]) -> bool:
    jdk = Path(variables()["JAVA_HOME"])
    search_path = f"{jdk / 'bin'}{os.pathsep}{os.environ.get('PATH', '')}"
    try:
        run_step("run it", command, variables={"JAVA_HOME": str(jdk), "PATH": search_path})
    except (LauncherError, OSError):
        return False
    return True
