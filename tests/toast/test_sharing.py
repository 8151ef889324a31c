"""Picture cards: what is on them, how they are named and saved, and the challenge that everyone shares."""

import csv

import pytest
from PIL import Image, ImageChops, ImageStat

from scripts.common.dice import Dice
from scripts.toast.keepsakes.captions import coined_keys, file_stem, helpings_of
from scripts.toast.rules.dishes import Fries, Piece, Plate, Sandwich
from tools.launcher.places import ROOT

PREVIEW = "Sharing/Preview"
PLAIN = ["white", "cheddar", "ham"]
TALL = ["rye", "swiss", "bacon", "bacon", "lettuce", "tomato", "onion", "shrimp", "mayo"]
PHOTO, TITLE, INGREDIENTS = (200, 160, 880, 680), (80, 700, 1000, 800), (80, 810, 1000, 920)
PAD_A, PAD_B, PAD_UP, PAD_DOWN = 0, 1, 11, 12
DATE = 20280228


def plate_of(foods):
    sandwich = Sandwich()
    sandwich.pieces = [Piece(food) for food in [*foods, foods[0]]]
    return Plate(sandwich)


@pytest.fixture
def home(tmp_path, monkeypatch):
    """Where the file card opens."""
    (tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    for name in ("XDG_CONFIG_HOME", "XDG_PICTURES_DIR"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


def open_shop(launch, *options, **how):
    return launch("--mode", "toast", "--level", "1", "--lang", "en", *options, rate=20, **how)


def name_of(game):
    return game.ask("read", "Sharing/NameField", "text")


def rename(game, name):
    game.click_control("Sharing/NameField")
    game.ask("type_text", name)


def press_pad(game, *buttons):
    for button in buttons:
        for is_down in (True, False):
            game.ask("pad_button", button, is_down)
            game.wait(0.1)


def save(game, home):
    """Through the file card, and gives the new picture."""
    before = set(home.glob("*.png"))
    game.click_control(f"{PREVIEW}/Save")
    game.wait(0.1)
    game.click_control("Sharing/FileCard/SaveHere")
    (file,) = set(home.glob("*.png")) - before
    assert (
        game.text(f"{PREVIEW}/News")
        == f"Saved in \N{LEFT SINGLE QUOTATION MARK}home\N{RIGHT SINGLE QUOTATION MARK} as {file.name}"
    )
    picture = Image.open(file)
    assert (picture.format, picture.mode, picture.size) == ("PNG", "RGB", (1080, 1080))
    return picture


def changed_share(first, second, box=None):
    difference = ImageChops.difference(first.crop(box), second.crop(box)).convert("L")
    return ImageStat.Stat(difference.point(lambda level: int(level > 16))).mean[0]


def test_made_up_names_use_every_word_and_only_what_is_inside():
    with (ROOT / "locale/toast_sharing.csv").open(encoding="utf-8-sig", newline="") as file:
        words = {row["keys"] for row in csv.DictReader(file) if row["keys"].startswith("TOAST_COINED_")}
    dice = Dice(1)

    drawn = {key for _ in range(300) for key in coined_keys(plate_of(PLAIN), dice).values()}

    assert drawn == words | {"TOAST_FOOD_CHEDDAR", "TOAST_FOOD_HAM"}
    assert coined_keys(plate_of(["rye"]), dice)["food"] == "TOAST_FOOD_RYE"


def test_each_ingredient_is_listed_once_with_its_count():
    plate = plate_of(["rye", "ham", "swiss", "ham"])
    assert list(helpings_of(plate).items()) == [("rye", 1), ("ham", 2), ("swiss", 1)]
    plate.garnish, plate.side = "olive", Fries("curly")
    plate.side.seasoning = "salt"
    assert list(helpings_of(plate))[3:] == ["olive", "curly", "salt"]


def test_any_name_makes_a_plain_file_name():
    assert file_stem('../Mum: "the" 100% 치즈?') == "toast-mum-the-100-치즈"
    assert file_stem("...") == "toast"


def test_the_challenge_is_the_same_for_everyone_on_a_date_and_new_on_the_next(launch):
    game = open_shop(launch)

    beginners = game.ask("challenge_orders", 1, 7, DATE)
    veterans = game.ask("challenge_orders", 12, 99, DATE)
    tomorrows = game.ask("challenge_orders", 1, 7, DATE + 1)

    assert len(beginners) == 5 and beginners == veterans
    assert not any(order in beginners for order in tomorrows)


def test_an_invention_is_named_by_gamepad_or_keys_while_the_kitchen_waits(launch, home):
    game = open_shop(launch)
    game.ask("open_free_kitchen")
    game.ask("invent", PLAIN)
    game.wait(0.2)
    first, opened_at = name_of(game), game.ask("read", "ToastShop", "setting:day:journal:time")
    assert "Cheddar" in first or "Ham" in first

    press_pad(game, PAD_UP, PAD_A)
    second = name_of(game)
    assert second != first and game.text("Sharing/Invention/Title") == second
    # The field must not trap a gamepad.
    press_pad(game, PAD_UP, PAD_A, PAD_DOWN, PAD_A)
    third = name_of(game)
    assert third != second

    # These letters are also the game's keys, and the font has no emoji.
    rename(game, "Wasp qez 치즈\N{SANDWICH}!")
    assert game.text("Sharing/Invention/Title") == name_of(game) == "Wasp qez 치즈!"
    assert not game.is_shown("PauseCard")
    for _ in name_of(game):
        game.press("Backspace")
    assert game.text("Sharing/Invention/Title") == third

    game.click_control(f"{PREVIEW}/Save")
    game.wait(0.1)
    assert game.text(f"{PREVIEW}/News") == "No picture can be made without a display."
    assert not game.is_shown("Sharing/FileCard") and list(home.glob("*.png")) == []
    assert game.ask("read", "ToastShop", "setting:day:journal:time") == opened_at
    press_pad(game, PAD_B)
    assert not game.is_shown(PREVIEW)
    assert game.ask("read", "ToastShop", "setting:day:journal:time") > opened_at


def test_saved_pictures_show_the_invention_and_the_result(launch, display, home):
    game = open_shop(launch, "--size", "844x390", display=display)
    game.ask("open_free_kitchen")
    pictures = []
    for layers, side in [(PLAIN, ""), (TALL, "curly"), (PLAIN, "")]:
        game.ask("invent", layers, side)
        game.wait(0.2)
        rename(game, "Lunch")
        pictures.append(save(game, home))
        game.click_control(f"{PREVIEW}/Close")
    plain, tall, plain_again = pictures
    assert sorted(file.name for file in home.glob("*.png")) == [f"toast-lunch-{n}.png" for n in (1, 2, 3)]
    assert len(plain.getcolors(1 << 20)) > 1000
    assert changed_share(plain, tall, PHOTO) > 0.15 and changed_share(plain, tall, INGREDIENTS) > 0.15
    assert changed_share(plain, tall, TITLE) == changed_share(plain, plain_again) == 0

    game.ask("invent", PLAIN)
    game.wait(0.2)
    rename(game, "Supper")
    game.click_control(f"{PREVIEW}/Save")
    game.wait(0.1)
    game.press("Escape")
    for path, cause in [(home / "gone/card.png", "that folder is gone"), (home, "no file can be written")]:
        game.ask("answer_picture_dialog", str(path))
        assert cause in game.text(f"{PREVIEW}/News") and name_of(game) == "Supper"
    renamed = save(game, home)
    assert changed_share(plain, renamed, TITLE) > 0.03 and changed_share(plain, renamed, PHOTO) == 0
    game.click_control(f"{PREVIEW}/Close")

    results = []
    for doneness, is_relaxed in [(0.64, False), (1.0, True)]:
        game.ask("challenge_orders", 1, 1, DATE)
        game.ask("finish_challenge", doneness, is_relaxed)
        game.wait(3)
        game.click_control("DayResult/Share")
        game.wait(0.2)
        scores = [f"{event['score']}%" for event in game.events("served")[-5:]]
        ending, words = game.events("ended")[-1], game.texts("Sharing/Challenge")
        assert game.texts("Sharing/Challenge/Tiles") == scores and len(scores) == 5
        assert {"2028-02-28", f"{ending['score']}%"} <= set(words)
        assert ("Relaxed pace" in words) == is_relaxed
        assert game.is_shown("Sharing/Challenge/Star") == (ending["outcome"] == "won") != is_relaxed
        results.append(save(game, home))
        game.press("Escape")
        assert game.is_shown("DayResult") and not game.is_shown(PREVIEW)
    assert (home / "toast-challenge-2028-02-28-2.png").exists() and changed_share(*results) > 0.02
