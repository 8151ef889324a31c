"""The exported game on an emulated phone, really drawn. One visit serves every test."""

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageStat

from scripts.common.wording import without_glue
from tests.web.host import Host
from tests.web.tab import Tab
from tools.web.page import FONT

PHONE = {
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
    "user_agent": "Mozilla/5.0 (Linux; Android 15) Chrome/140 Mobile",
}
UPRIGHT = {"width": 320, "height": 640}
SIDEWAYS = {"width": 640, "height": 320}
NOTCH = 45


@pytest.fixture(scope="module")
def visit(open_profile, site):
    with Host(site) as host, open_profile(viewport=UPRIGHT, **PHONE) as phone:
        tab = Tab(phone.pages[0], has_touch=True, draws=True)
        tab.open(f"{host.address}?seed=1&events")
        yield tab


@pytest.fixture
def tab(visit):
    turn(visit, UPRIGHT)
    yield visit
    assert visit.console.errors == []


def turn(tab, size):
    tab.page.set_viewport_size(size)
    tab.wait(0.5)


def box_on_page(tab, path, name):
    left, top, right, bottom = tab.ask("boxes", path, name)[0]
    return *tab.on_page((left, top)), *tab.on_page((right, bottom))


def ink(picture):
    """Where a picture is dark, stretched to one size."""
    dark = picture.convert("L").point(lambda shade: 255 * (shade < 128))
    return dark.crop(dark.getbbox()).resize((240, 40), Image.Resampling.NEAREST)


def likeness(picture, text):
    """The share of ink that the picture has in common with that text, as Pillow draws it."""
    drawn = Image.new("L", (1000, 200), "white")
    ImageDraw.Draw(drawn).text((20, 20), text, font=ImageFont.truetype(FONT, 100))
    inks = ink(picture), ink(drawn)
    return ImageStat.Stat(ImageChops.darker(*inks)).sum[0] / ImageStat.Stat(ImageChops.lighter(*inks)).sum[0]


def test_korean_is_drawn_and_breaks_at_spaces_only(tab):
    picture = tab.picture()

    name = picture.crop([round(2 * side) for side in box_on_page(tab, "Title/Banner", "Name")])
    assert likeness(name, "스롤라인 카페") > 0.7 > likeness(name, "마을최고 손님")
    lines = [without_glue(line).strip() for line in tab.ask("lines_of", "Title/Tagline")]
    assert len(lines) > 1
    assert " ".join(lines) == "동물 직원들과 함께 마을 최고의 카페를 만들어 보세요!"


def test_touches_serve_a_customer(tab):
    tab.click_control("Title/Start")

    delivered = tab.serve_first_customer()

    tab.wait(1.5)
    assert f"₩{delivered['price']:,}" in tab.texts("Hud")


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS], ids=["upright", "sideways"])
def test_it_fills_the_screen_and_fingers_neither_scroll_nor_zoom_it(tab, size):
    turn(tab, size)
    devtools = tab.page.context.new_cdp_session(tab.page)

    for fingers in ([(150, 250, 0, -20)], [(140, 160, -12, 0), (180, 160, 12, 0)]):
        for step in range(8):
            points = [{"x": x + dx * step, "y": y + dy * step} for x, y, dx, dy in fingers]
            kind = "touchMove" if step else "touchStart"
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        tab.wait(0.2)

    assert tab.page.locator("#canvas").bounding_box() == {"x": 0, "y": 0, **size}
    assert tab.page.evaluate("[canvas.width, canvas.height]") == [2 * side for side in size.values()]
    assert tab.page.evaluate("[visualViewport.scale, visualViewport.pageLeft, visualViewport.pageTop]") == [
        1,
        0,
        0,
    ]
    page_size = (
        "({ width: document.documentElement.scrollWidth, height: document.documentElement.scrollHeight })"
    )
    assert tab.page.evaluate(page_size) == size


def test_the_screen_keeps_clear_of_a_notch_on_either_side(tab):
    turn(tab, SIDEWAYS)
    devtools = tab.page.context.new_cdp_session(tab.page)
    screen = "Title" if tab.is_shown("Title") else "Hud"

    def margins_with(**insets):
        devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        tab.wait(0.5)
        left, _, right, _ = box_on_page(tab, screen, "SafeArea")
        return left, SIDEWAYS["width"] - right

    left, right = margins_with(left=NOTCH, right=0)
    assert left >= NOTCH > right
    left, right = margins_with(left=0, right=NOTCH)
    assert right >= NOTCH > left
    margins_with()
