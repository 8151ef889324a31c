"""The system's Chromium, drawing in software and reaching nothing but this machine."""

import contextlib
import json

PATIENCE_SECONDS = 240
"""Only a hang takes this long. Nothing is timed."""
FLAGS = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-gpu-compositing",
    # A visit is too short to repay optimising more than the engine's hottest functions.
    "--js-flags=--wasm-tiering-budget=100000000",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
BLOCK_SITE_DATA = {"profile": {"default_content_setting_values": {"cookies": 2}}}


@contextlib.contextmanager
def chromium(playwright, program, folder, preferences=None, **options):
    """An ordinary profile, kept in that folder. Chromium installs nothing from a private one."""
    (folder / "Default").mkdir()
    (folder / "Default/Preferences").write_text(json.dumps(preferences or {}))
    # A moving loading page would keep the software renderer busy.
    profile = playwright.chromium.launch_persistent_context(
        folder, executable_path=program, args=FLAGS, reduced_motion="reduce", **options
    )
    profile.set_default_timeout(PATIENCE_SECONDS * 1000)
    with contextlib.closing(profile):
        yield profile
