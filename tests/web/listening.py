"""Hearing what a tab plays, and turning it down as a player would."""

from tests.web.tab import run_first, until

AUDIBLE = 0.01


def lend_ears(tab):
    """Before the page is opened."""
    run_first(tab.page, "ears.js", musicSeconds=30, musicSpeed=24)


def pause(tab):
    if not tab.is_shown("PauseCard"):
        tab.press("Escape")
        tab.wait(0.5)


def set_volumes(tab, is_full):
    pause(tab)
    tab.click_control("PauseCard/OpenSettings")
    tab.click_control("SettingsCard/GeneralTab")
    for row in ("MusicVolume", "EffectsVolume"):
        ((left, top, right, bottom),) = tab.ask("boxes", f"SettingsCard/{row}", "Slider")
        tab.click((right - 2 if is_full else left + 2, (top + bottom) / 2))
    tab.click_control("SettingsCard/Back")
    tab.click_control("PauseCard/Resume")


def await_sound(tab):
    until(tab.page, lambda: tab.page.evaluate("ears.peak()") > AUDIBLE)


def await_silence(tab):
    """Only what is already on its way to the speakers may still be heard."""
    tab.page.evaluate("ears.listen(0.3)")
    assert tab.page.evaluate("ears.listen(0.5)") == 0


def hear_two_loops(tab):
    await_sound(tab)
    until(tab.page, lambda: tab.page.evaluate("ears.musicStarts") >= 3)
    await_sound(tab)
