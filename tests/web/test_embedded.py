"""The zip as itch.io shows it: unpacked somewhere, in a frame of another site, here with storage blocked."""

import json
import subprocess
from zipfile import ZipFile

from addons.locale.reader import read_folder
from tests.web.chromium import BLOCK_SITE_DATA
from tests.web.host import Host
from tests.web.tab import FRAMES_A_SECOND, Tab, until

SEED = 7


def desktop_events(engine, project, folder):
    command = [engine, "--headless", "--fixed-fps", str(FRAMES_A_SECOND), "--path", project, "--"]
    command += ["--autoplay", f"--seed={SEED}", "--events=-", f"--data-dir={folder}"]
    lines = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout.splitlines()
    return [json.loads(line) for line in lines if line.startswith("{")]


def test_it_says_that_it_cannot_save_and_plays_the_desktops_shift(
    open_profile, site, engine, built_project, tmp_path
):
    english = read_folder(built_project / "locale")["en"]
    with ZipFile(site / "srolline-cafe-web.zip") as archive:
        assert {"index.html", "licences/LICENSE.txt"} <= set(archive.namelist())
        archive.extractall(tmp_path / "html/123")

    with Host(tmp_path) as host, open_profile(preferences=BLOCK_SITE_DATA) as profile:
        game = f"{host.address}html/123/index.html?v=1&lang=en&seed={SEED}&autoplay&events"
        (tmp_path / "index.html").write_text(
            f'<link rel="icon" href="data:,"><iframe src="{game}" width="640" height="360"></iframe>'
        )
        tab = Tab(profile.pages[0])
        tab.open(host.address.replace("127.0.0.1", "localhost"))

        assert tab.text("Notices") == english["SAVE_STORAGE_BLOCKED"]
        assert tab.wait_for("ended", within=180)["outcome"] == "won"
        # The engine itself asks for a service worker, and is refused.
        assert [error for error in tab.console.errors if "ServiceWorker" not in error] == []
        until(tab.page, lambda: tab.wait(0.5) or tab.frame.is_visible("#again"))
        assert tab.frame.inner_text("#message") == english["WEB_CLOSED"]

    assert tab.events() == desktop_events(engine, built_project, tmp_path / "data")
