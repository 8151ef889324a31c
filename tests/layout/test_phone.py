"""A shift on a phone of 360 by 640 dp, by touch."""

from itertools import combinations, product

from tests.cafe.test_screens import overlap

PANELS = {"TakingsTab": "Takings", "GoalTab": "GoalCard", "OrdersTab": "Orders", "HelpTab": "Help"}
ALWAYS_SHOWN = ["TakingsTab", "Clock", "Corner", "Tabs", "Guide", "Interact"]
PIXELS_PER_UNIT = 2.4
NOTCH = 90


def on_phone(launch, size):
    game = launch("--mode", "cafe", "--size", size)
    game.ask("use_glass", 3, [0, 0, 0, 0], 120)
    game.wait(0.5)
    return game


def open_panels(game):
    return [panel for panel in PANELS.values() if game.is_shown(f"Hud/{panel}")]


def test_panels_fold_and_the_hud_follows_the_notch(launch):
    game = on_phone(launch, "1920x1080")
    start = game.position()
    assert open_panels(game) == []
    for tab, panel in PANELS.items():
        game.click_control(tab, "touch")
        assert open_panels(game) == [panel]
    game.click_control("HelpTab", "touch")
    assert open_panels(game) == [] and game.position() == start

    for expected in [*([panel] for panel in PANELS.values()), []]:
        game.press("Q")
        assert open_panels(game) == expected

    # A refusal is never hidden behind an open panel, and a tap on the room folds it and still walks.
    game.click_control("OrdersTab", "touch")
    game.press("E")
    assert open_panels(game) == [] and game.is_shown("Toasts/Card")
    game.click_control("OrdersTab", "touch")
    game.click(game.ask("on_screen", start[0] - 2, 0, start[2] - 1), "touch")
    game.wait(0.5)
    assert open_panels(game) == [] and game.position()[0] < start[0] - 0.5

    # Field case 6.
    gaps = []
    for insets in [NOTCH, 0, 0, 0], [0, 0, NOTCH, 0]:
        game.ask("use_glass", 3, insets, 120)
        game.wait(0.3)
        assert game.ask("layout_faults", "Hud") == []
        left, right = game.ask("boxes", "Hud", "TakingsTab")[0][0], game.ask("boxes", "Hud", "Close")[0][2]
        gaps.append((left * PIXELS_PER_UNIT >= NOTCH, 1920 - right * PIXELS_PER_UNIT >= NOTCH))
    assert gaps == [(True, False), (False, True)]

    game.click_control("Hud/Pause", "touch")
    assert game.is_shown("PauseCard")
    game.press("Escape")
    game.ask("use_glass", 1, [0, 0, 0, 0], 0)
    game.wait(0.3)
    assert open_panels(game) == list(PANELS.values()) and not game.is_shown("TakingsTab")


def test_bubbles_stay_apart_in_view_and_clear_of_the_hud_as_the_text_grows(launch):
    game = on_phone(launch, "1080x1920")
    game.wait_for("arrived", customer=3, within=40)

    def look():
        boxes = game.ask("boxes", "Crowd", "Card")
        assert [box for box in boxes if min(box[:2]) < 0 or box[2] > 450 or box[3] > 800] == []
        assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == []
        panels = [box for name in ALWAYS_SHOWN for box in game.ask("boxes", "Hud", name)]
        assert len(panels) == len(ALWAYS_SHOWN)
        assert [pair for pair in product(boxes, panels) if overlap(*pair)] == []
        return max(right - left for left, _, right, _ in boxes)

    game.wait(1)
    while len(game.events("seated")) < 3:
        look()
        game.wait(0.2)
    game.wait(0.5)
    width = look()
    game.ask("call_on", "Settings", "change", ["text_size", 1.3])
    game.ask("frames", 2)
    assert look() > width + 10 and len(game.ask("boxes", "Crowd", "Card")) == 3

    game.ask("call_on", "Settings", "change", ["text_size", 1.0])
    game.ask("frames", 2)
    assert abs(look() - width) < 1

    for _ in range(4):
        game.drag((100, 500), (200, 500))
        look()


def test_the_end_card_tells_the_record_and_back_leads_to_the_title(launch):
    game = launch("--mode", "cafe", rate=10)
    game.ask("tamper", "Hud", "visible", "false")
    game.ask("call_on", "EndCard", "present", [])
    for record, words in [
        ([1234, False, False], ["최고 기록 1,234점"]),
        ([1500, True, False], ["새 기록이에요! 1,500점"]),
        ([1500, False, True], ["느긋한 영업은 기록에 남지 않아요"]),
        ([0, False, False], []),
    ]:
        game.ask("call_on", "EndCard", "show_record", record)
        assert game.texts("EndCard/Record") == words

    game.press("Escape")
    assert game.is_shown("EndCard"), "a last press of the shift dismissed it"
    game.wait(1.5)
    game.press("Escape")
    assert game.is_shown("Title") and not game.is_shown("EndCard")
