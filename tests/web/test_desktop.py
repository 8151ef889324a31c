"""The exported game with a mouse and a keyboard, in an ordinary profile. One visit serves every test."""

import contextlib
import json
from fnmatch import fnmatch

import pytest

from tests.web.host import Host
from tests.web.listening import (
    await_silence,
    await_sound,
    hear_two_loops,
    lend_ears,
    pause,
    set_volumes,
)
from tests.web.tab import Tab, await_offline_copy, until

PROGRESS = {"best_score": 1840, "best_sales": 36500, "shifts_won": 3, "shifts_played": 5}
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
STORED_TEXT = """() => new Promise((resolve) => {
  indexedDB.open("/userfs").onsuccess = ({ target: { result: database } }) => {
    database.transaction("FILE_DATA").objectStore("FILE_DATA").getAll().onsuccess = ({ target }) => {
      database.close();
      const texts = target.result.map((file) => new TextDecoder().decode(file.contents));
      resolve(texts.join("").replace(/\\s/g, ""));
    };
  };
})"""


@pytest.fixture(scope="module")
def host(site):
    with Host(site) as serving:
        yield serving


@pytest.fixture(scope="module")
def visit(open_profile, host):
    with open_profile(viewport={"width": 960, "height": 600}) as profile:
        tab = Tab(profile.pages[0])
        lend_ears(tab)
        tab.open(f"{host.address}?seed=1&events")
        yield tab


@pytest.fixture
def tab(visit):
    """No test may leave an error in the console."""
    yield visit
    errors, visit.console.errors[:] = list(visit.console.errors), []
    assert errors == []


def start_round(tab):
    if tab.is_shown("Title"):
        tab.forget_events()
        tab.click_control("Title/Start")
        tab.wait_for_curtain()
    else:
        pause(tab)
        tab.forget_events()
        tab.click_control("PauseCard/StartAgain")
        if tab.is_shown("Question"):
            tab.click_control("Question/Yes")


def open_settings(tab, page):
    if not tab.is_shown("Title"):
        pause(tab)
    tab.click_control("Title/OpenSettings" if tab.is_shown("Title") else "PauseCard/OpenSettings")
    tab.click_control(f"SettingsCard/{page}Tab")


def test_sound_starts_on_the_click_and_loops_and_mute_silences_all(tab):
    assert tab.page.evaluate("ears.context.state") == "suspended"

    start_round(tab)

    hear_two_loops(tab)

    set_volumes(tab, is_full=False)
    await_silence(tab)
    effects = tab.page.evaluate("ears.effectStarts")
    tab.press("Space")
    assert tab.page.evaluate("ears.effectStarts") > effects
    assert tab.page.evaluate("ears.listen(0.5)") == 0

    set_volumes(tab, is_full=True)
    await_sound(tab)


def test_a_mouse_serves_a_customer(tab):
    start_round(tab)

    delivered = tab.serve_first_customer()

    tab.wait(1.5)
    assert tab.text("Money") == f"₩{delivered['price']:,}"


@contextlib.contextmanager
def in_another_tab(page):
    devtools = page.context.new_cdp_session(page)
    # Playwright makes every page believe that it has the focus, until this is switched on and off again.
    for is_emulated in (True, False):
        devtools.send("Emulation.setFocusEmulationEnabled", {"enabled": is_emulated})
    with page.context.new_page() as other:
        other.bring_to_front()
        until(page, lambda: not page.evaluate("document.hasFocus()"))
        yield
    page.bring_to_front()
    until(page, lambda: page.evaluate("document.hasFocus()"))


@contextlib.contextmanager
def hidden(page):
    """No page is ever hidden under Playwright, so this does what the browser would."""
    page.evaluate(SET_HIDDEN, True)
    yield
    page.evaluate(SET_HIDDEN, False)


@pytest.mark.parametrize("away", [in_another_tab, hidden])
def test_leaving_pauses_silences_and_lets_go_of_the_keys(tab, away):
    start_round(tab)
    tab.wait_for("arrived")
    await_sound(tab)
    start = tab.position()
    tab.page.keyboard.down("w")
    tab.wait(0.2)
    place, events, hud = tab.position(), tab.events(), tab.text("Hud")
    assert place != start

    with away(tab.page):
        await_silence(tab)
        tab.wait(60)

    tab.wait(1)
    assert tab.is_shown("PauseCard")
    assert (tab.position(), tab.events(), tab.text("Hud")) == (place, events, hud)

    # The key came up elsewhere, and the game never heard of it.
    tab.click_control("PauseCard/Resume")
    place = tab.position()
    tab.wait(1)
    assert tab.position() == pytest.approx(place, abs=0.01)
    await_sound(tab)
    tab.wait_for("seated")
    tab.page.keyboard.up("w")


def test_chromium_offers_to_install_it(tab):
    await_offline_copy(tab.page)
    devtools = tab.page.context.new_cdp_session(tab.page)

    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], json.loads(manifest["data"])["name"]) == ([], "스롤라인 카페")


def test_after_one_visit_it_plays_offline_with_its_settings_and_progress(tab, host, tmp_path):
    def envelope(kind, data):
        return {"game": "srolline-cafe", "kind": kind, "version": 1, "data": data}

    brought = tmp_path / "progress.json"
    brought.write_text(json.dumps(envelope("progress", {"cafe": envelope("cafe", PROGRESS)})))
    open_settings(tab, "Progress")
    with tab.page.expect_file_chooser() as picker:
        tab.click_control("ProgressPanel/Import")
    picker.value.set_files(brought)
    until(tab.page, lambda: tab.is_shown("ProgressPanel/Outcome") or tab.is_shown("Question"))
    tab.wait(0.5)
    if tab.is_shown("Question"):
        tab.click_control("Question/Yes")
    tab.click_control("SettingsCard/GeneralTab")
    tab.click_control(f"Language/Option{tab.texts('Language/Options').index('English') + 1}")
    for saved in ('"best_score":1840', '"language":"en"'):
        until(tab.page, lambda saved=saved: tab.wait(0.1) or saved in tab.page.evaluate(STORED_TEXT))
    await_offline_copy(tab.page)

    host.is_down = True
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.open(f"{host.address}index.html?seed=2&events")

    assert tab.text("Title/Start") == "Open the cafe"
    open_settings(tab, "Progress")
    with tab.page.expect_download() as download:
        tab.click_control("ProgressPanel/Export")
    assert fnmatch(download.value.suggested_filename, "srolline-cafe-*.json")
    taken = download.value.path()
    assert PROGRESS.items() <= json.loads(taken.read_text("utf-8"))["data"]["cafe"]["data"].items()
    tab.click_control("SettingsCard/Back")
    start_round(tab)
    tab.wait_for("arrived")
    await_sound(tab)
