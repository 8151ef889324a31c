"""The toast shop in the exported game, really drawn: a sandwich made with the mouse, and its picture card."""

from PIL import Image, ImageChops

from tests.web.host import Host
from tests.web.tab import Tab

WINDOW = {"width": 800, "height": 450}
FREE_KITCHEN = 0
PHOTO = (200, 160, 880, 680)
MOST_GESTURES = 6
"""For one move, with the swipes and scrolls that lead to it."""


def make(tab, act, event, food=""):
    before = len(tab.events(event))
    for _ in range(MOST_GESTURES):
        tab.gesture(tab.ask("toast_gesture", act, food))
        tab.wait(1)
        if len(tab.events(event)) > before:
            return
    raise AssertionError(f"{act} {food} never happened: {tab.events()}\n{tab.console.errors}")


def test_a_sandwich_is_invented_named_and_downloaded(open_profile, site):
    with Host(site) as host, open_profile(viewport=WINDOW) as browser:
        tab = Tab(browser.pages[0], draws=True)
        tab.open(f"{host.address}?seed=1&events")
        tab.click_control("Title/Shops/Toast")
        tab.wait(2)
        tab.wait_for("arrived")
        tab.ask("choose_toast_level", FREE_KITCHEN)
        tab.wait(1)
        for food in ("white", "cheddar", "white"):
            make(tab, "STACK", "stacked", food)
        for act, event in [
            ("GRILL", "grill_started"),
            ("FLIP", "flipped"),
            ("LIFT_TOAST", "grilled"),
            ("SLICE", "sliced"),
            ("PLATE", "plated"),
            ("SERVE", "invented"),
        ]:
            make(tab, act, event)
        tab.click_control("Sharing/NameField")
        tab.page.keyboard.type("Lunch")
        tab.wait(0.3)
        with tab.page.expect_download() as download:
            tab.click_control("Sharing/Preview/Save")

        assert download.value.suggested_filename == "toast-lunch.png"
        assert "toast-lunch.png" in tab.text("Sharing/Preview/News")
        picture = Image.open(download.value.path())
        assert (picture.format, picture.size) == ("PNG", (1080, 1080))
        # The backdrop is yellow all over, so only the plate is as blue as it is red.
        red, _, blue = picture.crop(PHOTO).split()
        assert sum(ImageChops.difference(red, blue).histogram()[:48]) > 10_000
        assert tab.console.errors == []
