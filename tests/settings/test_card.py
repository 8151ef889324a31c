"""The settings card, under each kind of hand."""

import pytest

TABS = ["General", "Display", "Controls", "Progress", "Credits"]
PAD = {"Enter": 0, "Escape": 1, "Z": 9, "X": 10, "Up": 11, "Down": 12, "Left": 13, "Right": 14}
LICENCES = {
    "Game": "The Srolline Cafe contributors",
    "Engine": "Juan Linietsky",
    "Libraries": "The FreeType Project",
    "Jua": "SIL OPEN FONT LICENSE",
    "Nanum": "NAVER Corporation",
    "Soundfont": "Frank Wen",
}


def open_card(launch, size, device="button"):
    game = launch("--size", size)
    game.click_control("Title/OpenSettings", device)
    return game


def scrolled(game, card="SettingsCard"):
    return game.ask("read", f"{card}/Scroll", "scroll_vertical")


def test_the_mouse_changes_each_setting_and_it_is_saved(launch, saved):
    game = open_card(launch, "1280x720")
    assert saved.changes() == {}
    assert game.texts("Language/Options") == ["한국어", "English"]
    game.click_control("Language/Option2")
    assert "Relaxed rounds set no record" in game.text("SettingsCard")
    assert game.ask("engine_state")["title"] == "Srolline Cafe"
    for control in ["MusicVolume/Slider", "Relaxed/Switch", "DisplayTab", "Quality/Option1"]:
        game.click_control(f"SettingsCard/{control}")
    for control in ["AdaptiveQuality/Switch", "ReducedMotion/Switch", "TextSize/Option3", "ControlsTab"]:
        game.click_control(f"SettingsCard/{control}")
    for control in ["InvertX/Switch", "InvertY/Switch"]:
        game.click_control(f"SettingsCard/{control}")
    x, y = game.ask("centre_of", "CameraSpeed/Slider")
    game.drag((x, y), (x + 400, y + 100))
    assert game.text("CameraSpeed/Amount") == "200%"
    assert saved.changes() == {
        "language": "en",
        "music_volume": 0.5,
        "relaxed": True,
        "quality": "low",
        "adaptive_quality": False,
        "reduced_motion": True,
        "text_size": 1.3,
        "invert_camera_x": True,
        "invert_camera_y": True,
        "camera_speed": 2.0,
    }
    game.click_control("SettingsCard/Back")
    assert not game.is_shown("SettingsCard")


def test_a_finger_scrolls_from_any_row_without_changing_it(launch, saved):
    game = open_card(launch, "640x360", "touch")
    game.ask("claim_touch_screen")
    for control in ["Language/Option2", "MusicVolume/Slider", "MusicVolume/Name", "Relaxed/Switch"]:
        x, y = game.ask("centre_of", control)
        game.ask("swipe_finger", x, y, 4, -60)
        assert scrolled(game) > 0, control
        game.click_control("GeneralTab", "touch")
    assert saved.changes() == {}

    x, y = game.ask("centre_of", "MusicVolume/Slider")
    game.ask("swipe_finger", x, y, -300, -40)
    game.click_control("EffectsVolume/Slider", "touch")
    game.wait(0.3)
    assert scrolled(game) == 0
    assert saved.changes() == {"music_volume": 0.0, "effects_volume": 0.5}

    game.click_control("CreditsTab", "touch")
    game.click_control("GameCredit/Read", "touch")
    game.ask("swipe_finger", 400, 300, 0, -100)
    assert scrolled(game, "LicenceCard") > 0


@pytest.mark.parametrize(("device", "size"), [("keyboard", "360x640"), ("gamepad", "640x360")])
def test_a_keyboard_or_a_gamepad_alone_reaches_everything(launch, saved, device, size):
    game = open_card(launch, size)

    def press(keys, seconds=0.05):
        for key in keys.split():
            if device == "keyboard":
                game.hold(key, seconds)
            else:
                for is_down in (True, False):
                    game.ask("pad_button", PAD[key], is_down)
                    game.wait(seconds)

    def sweep(key, reached):
        """Presses until the focus comes to nothing new."""
        while (now := game.ask("ringed_control")) not in reached:
            assert "SettingsCard" in now
            assert game.ask("is_focus_in_view"), now
            reached.add(now)
            press(key)

    press("X Z")
    for tab in TABS:
        assert game.ask("ringed_control").endswith(f"/{tab}Tab")
        stops = set(game.ask("focus_stops", f"{tab}Page"))
        reached = set()
        sweep("Down", reached)
        assert stops, tab
        # Buttons that share a line are reached sideways.
        assert {stop.rpartition("/")[0] for stop in stops} <= {stop.rpartition("/")[0] for stop in reached}
        press("X")

    press("Down Down Left Left")
    assert game.is_shown("MusicVolume/Ring")
    press("Down Down Enter Up Up Up Right Enter")
    assert not game.is_shown("MusicVolume/Ring")
    game.wait(0.3)
    assert saved.changes() == {"music_volume": 0.9, "relaxed": True, "language": "en"}

    press("Z Down Down Down Enter")
    press("Down", 0.5)
    assert scrolled(game, "LicenceCard") > 200
    if device == "gamepad":
        for tilt in (-1.0, 0.0):
            game.ask("pad_axis", 1, tilt)
            game.wait(1)
        assert scrolled(game, "LicenceCard") == 0
    press("X")
    assert game.text("PageNumber").startswith("2 / ")
    press("Escape")
    assert game.ask("ringed_control").endswith("LibrariesCredit/Lines/Line/Heading/Read")
    press("Escape")
    assert not game.is_shown("SettingsCard")


def test_every_licence_can_be_read_from_the_pause_card(launch):
    game = launch("--mode", "cafe")
    game.press("Escape")
    game.click_control("PauseCard/OpenSettings")
    game.press("Z")
    for name, words in LICENCES.items():
        game.press("Down")
        assert f"/{name}Credit/" in game.ask("ringed_control")
        game.press("Enter")
        assert words in game.text("LicenceCard/Words")
        pages = int(game.text("PageNumber").split()[-1]) if game.is_shown("Pager") else 1
        assert (pages > 10) == (name == "Libraries")
        for _ in range(pages):
            assert game.ask("undrawable", "LicenceCard/Words") == ""
            game.press("X")
        game.press("Escape")
