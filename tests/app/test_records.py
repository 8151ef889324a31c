"""What a finished shift leaves behind, and what the player is told about it."""

import json

import pytest

from tests.cafe.test_shift import serve


def win(game):
    for customer in range(1, 7):
        serve(game, customer)
        game.press("E")
    score = game.wait_for("ended", outcome="won")["score"]
    game.wait(4)
    return score


def test_a_record_outlives_the_game_and_a_damaged_one_is_told_of(launch):
    game = launch("--mode", "cafe", rate=20)
    score = win(game)
    file = game.data / "cafe.json"
    assert json.loads(file.read_text())["data"]["best_score"] == score
    assert "새 기록이에요!" in game.text("EndCard")
    game.close()

    file.write_text(file.read_text()[:30])
    game = launch(rate=20)
    assert game.is_shown("Notices/Banner")
    assert "카페" in game.text("Notices")
    game.click_control("Title/Start")
    game.wait_for("arrived")
    game.wait(9)
    assert not game.is_shown("Notices/Banner")


def test_a_relaxed_shift_runs_slower_and_sets_no_record(launch):
    game = launch(rate=20)
    game.ask("relax")
    game.click_control("Title/Start")
    game.wait_for_curtain()
    before = game.ask("read", "Cafe", "shift:time")
    game.wait(5)
    assert game.ask("read", "Cafe", "shift:time") - before == pytest.approx(3, abs=0.05)
    win(game)
    assert "느긋한 영업은 기록에 남지 않아요" in game.text("EndCard")
    assert not (game.data / "cafe.json").exists()


def test_the_bot_is_never_relaxed_and_leaves_no_record(launch):
    game = launch(rate=20)
    game.ask("relax")
    game.wait(2)
    game.close()
    game = launch("--autoplay", rate=20)
    assert game.ask("read", "Settings", "preferences:relaxed")
    assert not game.ask("read", "Cafe", "is_relaxed")
    assert game.let_run() == 0
    assert game.events("ended")[0]["outcome"] == "won"
    assert not (game.data / "cafe.json").exists()
