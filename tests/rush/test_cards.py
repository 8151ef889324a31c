"""The cards between shifts, worked by real input."""

import json

PAD_A, PAD_B, PAD_DOWN = 0, 1, 12
CURTAIN_SECONDS = 1
ENTRANCE_SECONDS = 3.5


def pad(game, button):
    for is_down in (True, False):
        game.ask("pad_button", button, is_down)
        game.wait(0.05)


def saved(game):
    return json.loads((game.data / "rush.json").read_text("utf-8"))["data"]


def save(folder, **career):
    data = {"wallet": 0, "passed": 0, "best": {}, "ranks": {}, **career}
    (folder / "data").mkdir()
    document = {"game": "srolline-cafe", "kind": "rush", "version": 1, "data": data}
    (folder / "data" / "rush.json").write_text(json.dumps(document))


def has_focus(game, path):
    return game.ask("diner_has_focus", path)


def test_a_newcomer_wins_buys_goes_on_and_finds_it_all_kept(launch):
    game = launch("--lang", "en")
    game.click_control("Title/Shops/*")
    game.wait(CURTAIN_SECONDS)
    assert {"Level 1: First day", "Neighbours"} <= set(game.texts("Briefing"))
    game.click_control("Briefing/Start")
    assert not game.is_shown("Briefing")
    game.ask("diner_let_bot_finish")
    ended = game.wait_for("ended", outcome="won")

    game.press("Enter")
    game.press("Escape")
    assert game.is_shown("ResultCard"), "its buttons sleep until it has appeared"
    game.wait(ENTRANCE_SECONDS)
    cash = ended["score"]
    assert {"Goal reached!", "A new record!"} <= set(game.texts("ResultCard"))
    assert game.texts("ResultCard/Total") == game.texts("ResultCard/Wallet") == [f"₩{cash:,}"]
    parts = [int(text[1:].replace(",", "")) for text in game.texts("Receipt") if text.startswith("₩")]
    assert sum(parts[:-1]) - parts[-1] == cash
    assert game.ask("read", "ResultCard/Stars", "count") == ended["stars"]

    game.click_control("ResultCard/Upgrades", "touch")
    assert game.texts("UpgradeShop/Blinds/Shortfall")[0].endswith(" short")
    game.click_control("UpgradeShop/Blinds/Buy", "touch")
    assert saved(game)["ranks"] == {}
    price = int(game.text("UpgradeShop/Shoes/Buy")[1:].replace(",", ""))
    game.click_control("UpgradeShop/Shoes/Buy", "touch")
    game.wait(0.3)
    assert game.ask("read", "UpgradeShop/Sheet", "modulate:a") == 0
    assert game.texts("UpgradeShop/Bought") == ["Quick shoes: bought!"]
    game.wait(2)
    game.press("Escape")
    assert game.texts("ResultCard/Wallet") == [f"₩{cash - price:,}"]
    game.press("Enter")
    assert "Level 2: Matching colours" in game.texts("Briefing")
    assert not game.is_shown("Briefing/Guest")
    game.press("Enter")
    assert game.ask("read", "Rush", "is_playing")
    assert game.ask("read", "Rush", "shift:terms:perks:walking") > 1
    game.close()

    game = launch("--lang", "en", "--mode", "rush")
    assert saved(game) == {"wallet": cash - price, "passed": 1, "best": {"1": cash}, "ranks": {"shoes": 1}}
    assert game.texts("LevelMap/Wallet") == [f"₩{cash - price:,}"]
    assert game.ask("read", "LevelMap/Level1/Stars", "count") == ended["stars"]
    assert has_focus(game, "LevelMap/Level2")
    game.click_control("LevelMap/Level3")
    assert game.is_shown("LevelMap")
    game.press("Escape")
    game.wait(CURTAIN_SECONDS)
    assert game.is_shown("Title")


def test_a_gamepad_alone_reaches_every_upgrade_and_the_language_changes_at_once(launch, tmp_path):
    save(tmp_path, wallet=5_000_000, passed=14)
    game = launch("--lang", "en", "--mode", "rush", "--size", "800x450")
    assert has_focus(game, "LevelMap/Level15")
    pad(game, PAD_DOWN)
    pad(game, PAD_A)
    rows = len(game.ask("boxes", "UpgradeShop", "Buy"))
    for _ in range(rows - 1):
        pad(game, PAD_DOWN)
    assert game.ask("boxes", "UpgradeShop", "Buy")[-1][3] < game.ask("boxes", "UpgradeShop", "Scroll")[0][3]
    pad(game, PAD_A)
    pad(game, PAD_A)
    assert list(saved(game)["ranks"].values()) == [1], "a double press buys once"
    pad(game, PAD_B)
    assert game.ask("read", "UpgradeShop/Sheet", "modulate:a") == 1, "Back brings the card back early"
    pad(game, PAD_A)
    game.wait(2.1)
    assert "Sold out" in game.texts("UpgradeShop")
    english = {text for text in game.texts("UpgradeShop") if text.isascii() and text}
    game.ask("diner_speak", "ko")
    assert not english & set(game.texts("UpgradeShop"))

    pad(game, PAD_B)
    pad(game, PAD_A)
    assert "15단계 · 마을 축제" in game.texts("Briefing")
    game.ask("diner_speak", "en")
    assert "Level 15: Festival night" in game.texts("Briefing")

    pad(game, PAD_A)
    game.ask("diner_close_with", 0)
    game.wait(ENTRANCE_SECONDS)
    assert "Not this time" in game.texts("ResultCard")
    assert not game.is_shown("ResultCard/Next")
    pad(game, PAD_A)
    game.ask("diner_close_with", 2_000_000)
    game.wait(ENTRANCE_SECONDS)
    assert "The endless shift is open!" in game.texts("ResultCard")
    game.ask("diner_speak", "ko")
    assert "무한 영업이 열렸어요!" in game.texts("ResultCard")
    pad(game, PAD_A)
    assert "무한 영업" in game.texts("Briefing")


def test_the_briefing_suggests_turning_an_upright_screen_until_it_is_turned(launch):
    game = launch("--lang", "en", "--mode", "rush", "--size", "390x844")
    game.wait(CURTAIN_SECONDS)
    assert "The diner is bigger on a sideways screen" in game.texts("Briefing")

    game.ask("resize", 844, 390)
    game.wait(0.1)

    assert game.is_shown("Briefing") and not game.is_shown("Briefing/Sideways")
