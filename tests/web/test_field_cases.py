"""Field cases 9 and 10 beyond the cafe, which has them in test_desktop.py and test_embedded.py."""

import pytest

from addons.locale.reader import read_folder
from tests.web.chromium import BLOCK_SITE_DATA
from tests.web.host import Host
from tests.web.listening import await_silence, hear_two_loops, lend_ears, set_volumes
from tests.web.tab import Tab
from tools.launcher.places import ROOT

WINDOW = {"width": 960, "height": 600}
FIRST_WORK = {"rush": "seated", "toast": "ordered", "merge": "merged"}


def get_to_work(tab, shop):
    if shop == "rush":
        tab.click_control("Briefing/Start")
    elif shop == "merge":
        tab.click_control("Dialogue/Skip")


@pytest.mark.parametrize("shop", FIRST_WORK)
def test_with_storage_blocked_it_says_so_and_its_sound_starts_loops_and_mutes(open_profile, site, shop):
    with Host(site) as host, open_profile(viewport=WINDOW, preferences=BLOCK_SITE_DATA) as browser:
        tab = Tab(browser.pages[0])
        lend_ears(tab)
        tab.open(f"{host.address}?lang=en&seed=1&events")
        assert tab.text("Notices") == read_folder(ROOT / "locale")["en"]["SAVE_STORAGE_BLOCKED"]
        assert tab.page.evaluate("ears.context.state") == "suspended"

        tab.click_control(f"Title/Shops/{shop.capitalize()}")
        tab.wait(2)
        get_to_work(tab, shop)
        hear_two_loops(tab)

        set_volumes(tab, is_full=False)
        await_silence(tab)
        effects = tab.page.evaluate("ears.effectStarts")
        tab.ask("hand_over_to_bot")
        tab.wait_for(FIRST_WORK[shop], within=60)
        assert tab.page.evaluate("ears.effectStarts") > effects
        assert tab.page.evaluate("ears.listen(0.5)") == 0
        # The engine itself asks for a service worker, and is refused.
        assert [error for error in tab.console.errors if "ServiceWorker" not in error] == []


@pytest.mark.parametrize("shop", ["rush", "toast"])
def test_a_rounds_result_outlasts_a_reload(open_profile, site, shop):
    """The restaurant has no rounds, and its board is in test_merge.py."""
    with Host(site) as host, open_profile(viewport=WINDOW) as browser:
        tab = Tab(browser.pages[0])
        tab.open(f"{host.address}?mode={shop}&seed=1&events")
        get_to_work(tab, shop)
        tab.ask("hand_over_to_bot")
        tab.wait_for("ended", within=300)
        progress = tab.ask("saved_progress")
        assert progress[shop]["wallet"] > 0
        tab.wait_for_storage()

        tab.open(f"{host.address}?seed=2&events")

        assert tab.ask("saved_progress") == progress
        assert tab.text("Notices") == ""
        assert tab.console.errors == []
