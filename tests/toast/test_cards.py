"""The cards between days, worked by real input."""

import json

from scripts.toast.rules.career import Career

PAD_A, PAD_B, PAD_DOWN, PAD_RIGHT = 0, 1, 12, 14
CURTAIN_SECONDS = 1
ENTRANCE_SECONDS = 3.5


def pad(game, *buttons):
    for button in buttons:
        for is_down in (True, False):
            game.ask("pad_button", button, is_down)
            game.wait(0.05)


def saved(game):
    return Career.from_save(json.loads((game.data / "toast.json").read_text("utf-8"))["data"])


def save(folder, career):
    (folder / "data").mkdir()
    document = {"game": "srolline-cafe", "kind": "toast", "version": 1, "data": career.as_save()}
    (folder / "data" / "toast.json").write_text(json.dumps(document))


def day_in_play(game):
    return (
        game.ask("read", "ToastShop", "setting:number")
        if game.ask("read", "ToastShop", "is_playing")
        else None
    )


def test_a_newcomer_earns_a_star_buys_misses_one_and_goes_on(launch):
    game = launch("--lang", "en")
    game.click_control("Title/Shops/Toast")
    game.wait(CURTAIN_SECONDS)
    assert day_in_play(game) == 1 and not game.is_shown("HomeCard")
    game.ask("toast_listen_to_cards")

    lines = game.ask("toast_close_with", 90).splitlines()
    assert lines[:2] == ["Day 1: Opening day", "You earned the star!"]
    assert [line.split(": ")[1] for line in lines[2:4]] == ["90%", "90%"]
    assert lines[4:] == ["Average: 90% (Star at 70%)", "Tips: ₩18,000", "Rank 1", "Award: First plate"]
    game.press("Enter")
    game.press("Escape")
    assert game.is_shown("DayResult"), "its buttons sleep until it has appeared"
    game.wait(ENTRANCE_SECONDS)
    assert game.ask("toast_cards_heard") == ["star_landed", "achieved"]
    assert game.texts("DayResult/Guests") == ["90%", "90%"]
    assert game.ask("read", "DayResult/MeanBar", "value") == 90
    assert game.ask("read", "DayResult/RankBar", "value") == 60

    game.click_control("DayResult/Upgrades", "touch")
    assert game.texts("UpgradeShop/Grill/Shortfall") == ["₩2,000 short"]
    game.click_control("UpgradeShop/Grill/Buy", "touch")
    assert game.ask("toast_cards_heard") == ["refused"] and saved(game).upgrades == {}
    game.click_control("UpgradeShop/Thermometer/Buy", "touch")
    assert saved(game).upgrades == {"thermometer": 1}
    assert game.texts("UpgradeShop/Bought") == ["Heat gauge: bought!"]
    game.wait(2.1)
    game.press("Escape")
    assert game.texts("DayResult/Wallet") == ["₩6,000"]
    game.click_control("DayResult/Next")
    assert {"Day 2: Fries with that?", "3 customers"} <= set(game.texts("DayCard"))
    game.press("Enter")
    assert day_in_play(game) == 2

    game.ask("toast_close_with", 62)
    game.wait(ENTRANCE_SECONDS)
    assert game.ask("toast_cards_heard") == ["ranked_up"]
    assert {"8% short of the star. The next day is open!", "Up to rank 2!"} <= set(game.texts("DayResult"))
    assert {"Mozzarella", "Street Toast", "Maru"} <= set(game.text("DayResult/Names").split(", "))
    assert game.ask("read", "DayResult/Scoreboard/Star", "texture:resource_path").endswith("star_empty.tres")
    game.press("Escape")
    assert {"Day 3: Today's special", "Rank 2"} <= set(game.texts("HomeCard"))
    game.press("Escape")
    game.wait(CURTAIN_SECONDS)
    assert game.is_shown("Title")


def test_a_gamepad_reads_every_page_to_its_end_and_replays_a_day(launch, tmp_path):
    tallies = {"served": 30, "upgrades": 9}
    save(tmp_path, Career(4, 6000, 700, [1, 3], loyalty={"bori": 6}, tallies=tallies))
    game = launch("--mode", "toast", "--lang", "en")
    game.ask("toast_listen_to_cards")
    assert {"Day 4: Lunchtime", "Rank 3", "₩6,000", "Daily challenge"} <= set(game.texts("HomeCard"))
    assert game.is_shown("HomeCard/Affordable")

    pad(game, PAD_DOWN)
    assert game.ask("focus_ring") == ["Upgrades", True]
    pad(game, PAD_A, PAD_A)
    assert saved(game).upgrades == {"guide": 1}
    assert game.texts("AwardToasts") == ["Award: Well equipped"]
    assert game.ask("toast_cards_heard") == ["achieved"]
    pad(game, PAD_B, PAD_B)
    assert not game.is_shown("HomeCard/Affordable")

    expected = {
        "RegularsPage": {"Bori", "VIP", "A stranger", "Comes once you reach rank 7."},
        "RecipeBook": {"White bread, Egg, Cabbage, Cheddar, Ketchup", "You learn it at rank 12.", "2 / 8"},
        "AchievementsPage": {"Serve 100 plates", "30 / 100", "Earn ₩300,000 in tips", "4 / 20"},
    }
    for page, texts in expected.items():
        pad(game, PAD_RIGHT, PAD_A)
        assert texts <= set(game.texts(page))
        assert not [text for text in game.texts(page) if "TOAST_" in text or "{" in text]
        pad(game, *[PAD_DOWN] * 10)
        assert game.ask("read", f"{page}/Scroll", "scroll_vertical") > 0
        assert game.ask("toast_focus_is_within", f"{page}/Scroll")
        pad(game, PAD_B)
    hearts = [game.ask("read", f"RegularRow/{each}", "texture:resource_path") for each in ("Second", "Third")]
    assert ["spent" in heart for heart in hearts] == [False, True]

    game.click_control("HomeCard/Days")
    assert game.texts("CalendarPage/Tally") == ["2 / 15"]
    game.click_control("CalendarPage/DayButton5")
    assert game.ask("toast_cards_heard") == ["refused"] and game.is_shown("CalendarPage")
    game.click_control("CalendarPage/DayButton3")
    assert game.is_shown("DayCard/Star")
    game.press("Escape")
    game.click_control("CalendarPage/DayButton2")
    assert not game.is_shown("DayCard/Star")
    game.click_control("DayCard/Start")
    game.ask("toast_close_with", 70)
    assert (saved(game).day, saved(game).starred) == (4, [1, 3, 2])


def test_the_endless_days_the_challenge_and_the_free_kitchen(launch, tmp_path):
    save(tmp_path, Career(41, 0, 9000, challenge_date=20200101, challenge_best=99))
    game = launch("--mode", "toast", "--lang", "ko")
    assert {"41일째 · 소풍 가는 날", "레벨 12", "모두 열었어요!", "오늘의 도전"} <= set(
        game.texts("HomeCard")
    )
    game.click_control("HomeCard/Days")
    assert [int(text) for text in game.texts("CalendarPage/Grid") if text] == [*range(1, 16), *range(27, 42)]
    game.press("Escape")

    game.click_control("HomeCard/Challenge")
    game.click_control("DayCard/Start")
    assert "오늘의 새 기록이에요!" in game.ask("toast_close_with", 81)
    game.wait(1.5)
    assert not any(game.is_shown(f"DayResult/{part}") for part in ("Tips", "Next", "RankPanel"))
    game.click_control("DayResult/Again")
    assert "오늘 최고 기록 81%" in game.ask("toast_close_with", 75)
    game.wait(1.5)
    game.click_control("DayResult/Share")
    assert game.ask("read", "Sharing/Preview", "visible")
    game.press("Escape")
    game.press("Escape")
    assert game.texts("HomeCard/Challenge") == ["오늘의 도전 · 최고 81%"]
    game.ask("diner_speak", "en")
    game.wait(0.1)
    assert game.texts("HomeCard/Challenge") == ["Challenge: best 81%"]

    game.click_control("HomeCard/FreeKitchen")
    assert day_in_play(game) == 0
    for food in ("white", "ham", "white"):
        assert game.ask("make_in_kitchen", "STACK", food) is None
    for act in ("GRILL", "FLIP", "LIFT_TOAST", "SLICE", "PLATE", "SERVE"):
        assert game.ask("make_in_kitchen", act) is None, act
    assert game.texts("AwardToasts") == ["Award: Inventor"]
