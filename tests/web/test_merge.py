"""The restaurant game in the exported game, and what a reload leaves of it (field case 9)."""

from addons.locale.reader import read_folder
from tests.web.chromium import BLOCK_SITE_DATA
from tests.web.host import Host
from tests.web.tab import Tab
from tools.launcher.places import ROOT

WINDOW = {"width": 360, "height": 640}
MOST_GESTURES = 60
"""Until an event, with the dialogue on the way."""
GRACE_SECONDS = 2


def play_until(tab, event):
    for _ in range(MOST_GESTURES):
        if points := tab.ask("merge_gesture"):
            tab.gesture(points)
        tab.wait(0.1)
        if tab.events(event):
            return
        tab.wait(0.5)
    raise AssertionError(f"No {event} in {tab.events()}\n{tab.console.errors}")


def board(tab):
    return [tab.ask("read", "MergeShop", f"setting:game:board:{part}") for part in ("items", "dust")]


def test_the_first_renovation_is_played_and_a_merge_outlasts_a_reload(open_profile, site):
    with Host(site) as host, open_profile(viewport=WINDOW) as browser:
        tab = Tab(browser.pages[0], draws=True)
        tab.open(f"{host.address}?seed=1&events")
        tab.click_control("Title/Shops/Merge")
        tab.wait(2)
        play_until(tab, "fixed")
        tab.wait(0.5)
        # Every shader of the board and of the fix must compile in WebGL.
        tab.picture()
        tab.forget_events()
        play_until(tab, "merged")
        merged = board(tab)
        # The browser stores in its own time, so these are real seconds as well as the game's.
        for _ in range(GRACE_SECONDS * 10):
            tab.wait(0.1)
            tab.page.wait_for_timeout(100)

        tab.open(f"{host.address}?mode=merge&seed=2&events")

        assert board(tab) == merged
        assert list(tab.ask("read", "MergeShop", "setting:game:story:styles")) == ["alley_floor"]
        assert tab.text("Notices") == ""
        assert tab.console.errors == []


def test_with_storage_blocked_it_says_so_and_plays(open_profile, site):
    with Host(site) as host, open_profile(viewport=WINDOW, preferences=BLOCK_SITE_DATA) as browser:
        tab = Tab(browser.pages[0])
        tab.open(f"{host.address}?mode=merge&lang=en&seed=1&events")

        assert tab.text("Notices") == read_folder(ROOT / "locale")["en"]["SAVE_STORAGE_BLOCKED"]
        play_until(tab, "merged")
        # The engine itself asks for a service worker, and is refused.
        assert [error for error in tab.console.errors if "ServiceWorker" not in error] == []
