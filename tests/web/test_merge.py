"""The restaurant game in the exported game, and what a reload leaves of it (field case 9)."""

from tests.web.host import Host
from tests.web.tab import Tab

WINDOW = {"width": 360, "height": 640}
MOST_GESTURES = 60
"""Until an event, with the dialogue on the way."""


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
        tab.wait_for_storage()

        tab.open(f"{host.address}?mode=merge&seed=2&events")

        assert board(tab) == merged
        assert list(tab.ask("read", "MergeShop", "setting:game:story:styles")) == ["alley_floor"]
        assert tab.text("Notices") == ""
        assert tab.console.errors == []
