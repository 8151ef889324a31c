"""The loading page and the offline copy. No test here gets as far as running the game."""

import os
import shutil
import time

import pytest
from fontTools.ttLib import TTFont

from tests.web.host import Host
from tests.web.stand_in import export_stand_in
from tests.web.tab import Console, await_offline_copy, settled_state, until
from tools.launcher.errors import LauncherError
from tools.launcher.places import ROOT
from tools.web.page import FONT
from tools.web.words import page_words

WORDS = page_words(ROOT / "locale")
KOREAN, ENGLISH = WORDS["ko"], WORDS["en"]


@pytest.fixture(scope="module")
def only_page(open_profile):
    """A new page costs a second, and WebGL another. A new host is a fresh start for nothing."""
    with open_profile() as profile:
        profile.add_init_script(
            """const { getContext } = HTMLCanvasElement.prototype;
            HTMLCanvasElement.prototype.getContext = function (kind) {
              return this.isConnected ? getContext.call(this, kind) : !location.hash.includes("no-webgl");
            };"""
        )
        yield profile.pages[0]


@pytest.fixture
def page(only_page):
    speak(only_page, "ko-KR")
    yield only_page
    only_page.goto("about:blank")


def speak(page, language):
    page.add_init_script(
        f"Object.defineProperty(navigator, 'languages', {{ value: ['{language}'], configurable: true }})"
    )


@pytest.fixture(scope="module")
def stand_in(tmp_path_factory):
    with Host(export_stand_in(tmp_path_factory.mktemp("stand-in"))) as host:
        yield host.address


def visit(page, address):
    page.goto(address)
    return settled_state(page)


def test_progress_shows_in_the_games_own_font_and_fits_a_phone(page, site):
    page.set_viewport_size({"width": 320, "height": 568})
    with Host(site) as host:
        host.held = "*.wasm"
        page.goto(host.address, wait_until="commit")
        until(page, lambda: 50 <= int(page.get_attribute("#progress", "aria-valuenow") or 0) < 100)

        # In one look, because the download may still be moving.
        words, percent = page.evaluate(
            "[document.querySelector('#card').innerText, document.querySelector('#progress').ariaValueNow]"
        )
        assert words.split() == f"{KOREAN['TITLE_NAME']} {KOREAN['WEB_LOADING']} {percent}%".split()
        page.evaluate("document.fonts.ready")
        devtools = page.context.new_cdp_session(page)
        root = devtools.send("DOM.getDocument")["root"]["nodeId"]
        devtools.send("CSS.enable")
        for part in ("#name", "#message", "#percent"):
            node = devtools.send("DOM.querySelector", {"nodeId": root, "selector": part})
            fonts = devtools.send("CSS.getPlatformFontsForNode", node)["fonts"]
            assert [font["isCustomFont"] for font in fonts] == [True]
        card = page.locator("#card").bounding_box()
        assert 0 <= card["x"] <= 320 - card["width"]


def test_the_font_has_every_letter_of_the_korean_and_english_page():
    letters = set("".join([*KOREAN.values(), *ENGLISH.values()]))

    assert letters - {chr(code) for code in TTFont(FONT).getBestCmap()} == set()


@pytest.mark.parametrize(
    ("language", "query", "words"),
    [("ko-KR", "", KOREAN), ("en-GB", "", ENGLISH), ("en-GB", "?lang=ko", KOREAN), ("tlh", "", KOREAN)],
)
def test_without_webgl_2_it_says_so_and_downloads_nothing(page, stand_in, language, query, words):
    speak(page, language)
    page.set_viewport_size({"width": 568, "height": 320})

    assert visit(page, f"{stand_in}{query}#no-webgl") == "stopped"

    assert (page.title(), page.inner_text("#message")) == (words["TITLE_NAME"], words["WEB_NO_WEBGL"])
    assert page.evaluate("performance.getEntriesByType('resource')") == []
    card = page.locator("#card").bounding_box()
    assert 0 <= card["y"] <= 320 - card["height"]


@pytest.mark.parametrize("fault", ["no script", "no engine", "cut engine", "garbled engine", "cut pack"])
def test_a_failed_download_gets_a_message_and_a_button_that_tries_again(page, site, tmp_path, fault):
    folder = shutil.copytree(site, tmp_path / "site", ignore=shutil.ignore_patterns("*.zip"))
    (engine,) = folder.glob("*.wasm")
    with Host(folder) as host:
        match fault:
            case "no script":
                engine.with_suffix(".js").unlink()
            case "no engine":
                engine.unlink()
            case "garbled engine":
                engine.write_text("<html>Please sign in to this network</html>")
            case "cut engine":
                host.cut = "*.wasm"
            case "cut pack":
                host.cut, host.held = "*.pck", "*.wasm"

        assert visit(page, host.address) == "stopped"

        assert page.inner_text("#message") == KOREAN["WEB_FAILED"]
        with page.expect_event("load"):
            page.get_by_role("button", name=KOREAN["WEB_RETRY"]).click()


def test_opened_as_a_file_it_says_that_it_needs_a_host(page, tmp_path):
    assert visit(page, (export_stand_in(tmp_path) / "index.html").as_uri()) == "stopped"
    assert page.inner_text("#message") == KOREAN["WEB_NO_HTTPS"]


def test_a_link_passes_on_only_the_harmless_options(page, stand_in):
    query = "?seed=7+--level+9&mode=cafe&autoplay&events=user://settings.json&data-dir=/tmp&level=3&screenshot=a.png"

    assert visit(page, stand_in + query) == "playing"

    assert page.evaluate("started.args") == [
        "--",
        "--mode=cafe",
        "--seed=7 --level 9",
        "--autoplay",
        "--events=-",
    ]


def test_an_option_that_the_game_refuses_leads_to_the_plain_address(page, stand_in):
    visit(page, f"{stand_in}?seed=abc")

    page.evaluate("started.onExit(2)")

    assert page.inner_text("#message") == KOREAN["WEB_BAD_LINK"]
    page.get_by_role("button").click()
    page.wait_for_url(stand_in)


def test_a_lost_picture_is_explained(page, stand_in):
    visit(page, stand_in)

    page.evaluate("canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()")

    page.get_by_text(KOREAN["WEB_PICTURE_LOST"]).wait_for()
    assert page.get_by_role("button").is_visible()


def test_a_new_release_plays_at_once_and_replaces_the_offline_copy(page, tmp_path):
    def pack_played():
        assert visit(page, host.address) == "playing"
        return page.evaluate("started.pack")

    # A host dates files to the second, so it would take two releases of one second for the same.
    yesterday = time.time() - 24 * 60 * 60
    for file in export_stand_in(tmp_path, "first").iterdir():
        os.utime(file, (yesterday, yesterday))

    console = Console(page)
    with Host(tmp_path) as host:
        assert pack_played() == "first"
        await_offline_copy(page)
        (first_copy,) = page.evaluate("caches.keys()")
        export_stand_in(tmp_path, "second")
        host.requests.clear()

        assert pack_played() == "second"

        until(page, lambda: first_copy not in page.evaluate("caches.keys()"))
        assert [name for name in host.requests if name.endswith(".wasm")] == []
        assert len(list(tmp_path.glob("*.pck"))) == len(page.evaluate("caches.keys()")) == 1
        host.is_down = True
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        assert pack_played() == "second"
    assert console.errors == []


def test_a_new_language_reaches_the_page_as_plain_text(page, tmp_path):
    tables = shutil.copytree(ROOT / "locale", tmp_path / "locale")
    odd = "</script><b>{{loader}} $& 100%"
    (tables / "pt.csv").write_text(f"keys,pt_BR\nWEB_CLOSED,{odd}\n", "utf-8")
    speak(page, "pt-BR")
    with Host(export_stand_in(tmp_path / "site", tables=tables)) as host:
        visit(page, host.address)

    page.evaluate("started.onExit(0)")

    assert (page.inner_text("#message"), page.inner_text("#again")) == (odd, KOREAN["WEB_OPEN"])


def test_a_missing_table_stops_the_export_and_is_named(tmp_path):
    tables = shutil.copytree(ROOT / "locale", tmp_path / "locale", ignore=shutil.ignore_patterns("web.*"))

    with pytest.raises(LauncherError, match=r"WEB_LOADING.*locale/"):
        export_stand_in(tmp_path / "site", tables=tables)
