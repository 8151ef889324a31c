"""Whole shifts in the real engine, played with keys, clicks and buttons."""

import math

from tests.cafe.audit import audit

DRINKS = {
    "americano": "아메리카노",
    "latte": "카페라떼",
    "macchiato": "카라멜 마키아토",
    "smoothie": "레몬 요거트 스무디",
}
FRESH_FIGURES = "보유 금액 | ₩0 | 매출 | ₩0 | 점수 | 0 | 만족도 | 100%"


def table_of(game, customer):
    return f"Table{game.wait_for('arrived', customer=customer)['seat'] + 1}"


def take_order(game, customer):
    game.wait_for("seated", customer=customer)
    game.click_node(f"{table_of(game, customer)}/Seat", 0.8)
    game.wait_for("ordered", customer=customer)


def make_drink(game, customer):
    game.click_node("Bar/CoffeeMachine", 0.3)
    game.wait_for("brew_started", customer=customer)
    game.press("E")
    game.wait_for("brew_done", customer=customer)


def deliver(game, customer):
    game.click_node(f"{table_of(game, customer)}/Seat", 0.8)
    return game.wait_for("delivered", customer=customer)


def serve(game, customer):
    take_order(game, customer)
    make_drink(game, customer)
    return deliver(game, customer)


def test_a_won_shift_from_the_title_to_the_end_card(launch):
    game = launch()
    assert game.texts("Title")[:2] == [
        "스롤라인 카페",
        "동물 직원들과 함께 마을 최고의 카페를 만들어 보세요!",
    ]
    game.click_control("Title/Start")
    for customer in range(1, 7):
        serve(game, customer)
        if customer < 6:
            game.click_control("Interact")
    audit(game.events())
    (ended,) = game.events("ended")
    assert ended["outcome"] == "won"
    assert len(game.events("cleaned")) == 5
    game.wait(4)
    card = game.texts("EndCard")
    assert card[0] == "마을 최고의 카페 달성!"
    assert {"6 / 6", f"₩{ended['sales']:,}", f"{ended['score']:,}", "100%", "다시 시작하기"} <= set(card)


def test_the_screen_tells_each_step_of_an_order(game):
    arrived = game.wait_for("arrived")
    drink, number, table = DRINKS[arrived["drink"]], arrived["seat"] + 1, table_of(game, 1)
    game.wait_for_toast("강아지 손님이 왔어요!")
    game.wait_for("seated")
    assert game.text("Crowd/Customer") == f"{drink} 주세요!"
    assert game.texts("Tickets")[:3] == [drink, f"{number}번 · 강아지 손님", "주문 대기"]
    assert game.text("Status") == f"{number}번 테이블 손님에게 가서 주문을 받으세요"

    take_order(game, 1)
    game.wait_for_toast(f"{drink} 주문을 받았어요")
    assert (game.text("Status"), game.texts("Tickets")[2]) == (f"바에서 {drink}를 만드세요", "주문 접수")

    game.click_node("Bar/CoffeeMachine", 0.3)
    game.wait_for("brew_started")
    game.wait_for_toast(f"{drink}를 만들기 시작했어요")
    assert game.texts("Tickets")[2] == "제조 중"
    assert game.is_shown("Bar/Highlight")

    game.click_control("Interact")
    game.wait_for_toast(f"{drink}가 완성됐어요!")
    assert game.texts("Tickets")[2] == "전달 가능"
    assert game.text("Status") == f"{number}번 테이블에 {drink}를 전달하세요"
    assert not game.is_shown("Bar/Highlight")

    delivered = deliver(game, 1)
    game.wait_for_toast(f"서빙 완료! +₩{delivered['price']:,} · +{delivered['points']}점")
    game.wait(1.2)
    assert game.text("Money") == game.text("Hud/Sales") == f"₩{delivered['price']:,}"
    assert game.text("Progress") == "1 / 6"
    assert game.is_shown(f"{table}/Dirt")

    game.wait(0.5)
    game.click_node(f"{table}/Dirt", 0)
    game.wait_for_toast("테이블이 반짝반짝! +30점")
    game.wait(0.6)
    assert game.text("Hud/Score") == str(delivered["points"] + 30)
    assert not game.is_shown(f"{table}/Dirt")


def test_a_timed_out_shift_and_a_restart(game):
    serve(game, 1)
    assert game.wait_for("ended", within=180)["t"] == 180
    audit(game.events())
    game.press("Space")
    assert game.texts("EndCard")[0] == "오늘 영업 종료"
    game.wait(2)
    assert "1 / 6" in game.texts("EndCard")
    game.click_control("Restart")
    assert not game.is_shown("EndCard")
    assert (game.text("Takings"), game.text("TimeLeft")) == (FRESH_FIGURES, "3:00")


def test_a_walk_out_takes_the_order_and_eight_satisfaction(game):
    take_order(game, 1)
    make_drink(game, 1)
    game.wait_for("left", within=51)
    game.wait_for_toast("강아지 손님이 기다리다 떠났어요. 만족도 -8")
    game.wait(0.6)
    assert (game.text("Hud/Satisfaction"), game.text("Money")) == ("92%", "₩0")
    game.press("E")
    game.wait_for_toast("먼저 손님에게 주문을 받아 오세요")
    game.wait(10)
    assert "너무 오래 걸려요!" not in game.texts("Crowd")
    take_order(game, 2)


def test_only_its_own_customer_accepts_a_drink(game):
    game.wait_for("seated", customer=2)
    take_order(game, 1)
    game.click_node(f"{table_of(game, 2)}/Seat", 0.8)
    game.wait_for_toast("주문은 한 번에 하나만! 받은 주문부터 끝내 주세요")
    make_drink(game, 1)
    game.click_node(f"{table_of(game, 2)}/Seat", 0.8)
    game.wait_for_toast(f"이 음료는 {table_of(game, 1)[-1]}번 테이블 손님 거예요")
    assert (game.events("delivered"), len(game.events("ordered"))) == ([], 1)
    deliver(game, 1)


def test_quitting_and_starting_again_resets_everything(game):
    start = game.position()
    serve(game, 1)
    take_order(game, 2)
    game.click_control("Close")
    assert game.is_shown("Title") and not game.is_shown("Hud")
    first_round = game.events()
    audit(first_round)

    game.wait(20)
    assert game.events() == first_round
    game.press("Enter")
    assert (game.text("Takings"), game.text("TimeLeft")) == (FRESH_FIGURES, "3:00")
    assert game.texts("Tickets") == game.texts("Crowd") == game.texts("Toasts") == []
    assert not any(game.is_shown(f"Table{number}/Dirt") for number in (1, 2, 3))
    assert math.dist(game.position(), start) < 0.05
    game.wait(3)
    assert game.events()[len(first_round) :] == first_round[:1]


def test_a_click_on_a_customer_who_is_walking_in_meets_them_at_their_table(game):
    game.wait_for("arrived")
    game.wait(2.5)
    assert game.events("seated") == []
    game.click_node("Crowd/Customer", 0.8)
    game.wait_for("ordered", within=6)


def test_a_touch_and_its_emulated_click_act_once(game):
    take_order(game, 1)
    x, _, z = game.position("Bar/AtMachine")
    game.click_spot(x, 0, z)
    game.wait(3)
    game.click_control("Interact", device="touch")
    assert (len(game.events("brew_started")), game.events("brew_done")) == (1, [])


def test_english_leaves_no_korean_and_no_key_on_screen(launch):
    game = launch("--lang", "en")
    texts = game.texts("App")
    game.press("Enter")
    serve(game, 1)
    texts += game.texts("App")
    assert {"Open the cafe", "Today's orders", "Today's menu"} <= set(texts)
    assert [text for text in texts if "_" in text or any("가" <= letter <= "힣" for letter in text)] == []
