"""What the diner's HUD and coach say in real play."""

import itertools

import pytest

from scripts.common.wording import won
from scripts.rush.overlay import pictures
from scripts.rush.overlay.lesson import TIP_SECONDS, Cue, Lesson
from scripts.rush.rules.terms import Kind, Liking
from tests.rush.small_diner import BLUE, RED, bring, feed, quiet_shift, seat_until_ordering, tap, wait

HUD = "Rush/Hud"
PHONE = "800x450"
TIMES = "\N{MULTIPLICATION SIGN}"
MOST_DRAW_CALLS = 26


def start(launch, level, *options, size="1280x720", **how):
    return launch("--mode", "rush", "--level", str(level), "--lang", "en", "--size", size, *options, **how)


def sums(game):
    return [each["says"] for each in game.ask("sums_shown")]


def test_a_newcomer_who_only_copies_the_hand_is_taught_each_step_and_wins(launch):
    game = start(launch, 1, size=PHONE)
    game.wait(3)
    assert game.texts(f"{HUD}/Coach") == [
        "Seat the guests at a free table.",
        "Drag them there with the mouse.",
    ]
    steps = [
        ("called", "Hands are up! Take their order.", {"table": ["order", "1"]}),
        ("ordered", "Send the ticket to the kitchen.", {"table": ["meal", "1"], "AtWheel": ["ticket", "1"]}),
        ("cooked", "The meal is ready! Pick it up.", {"table": ["meal", "1"], "AtHatch": ["meal", "1"]}),
        ("picked_up", "Take it to the table with its number.", {"table": ["meal", "1"], "InPaws": ["1"]}),
        ("paid", "Collect the cash and the dishes.", {"table": ["bill"]}),
        ("cleared", "Drop the dishes in the bin.", {"AtBin": ["dishes"]}),
    ]
    for event, line, placards in steps:
        game.ask("copy_the_hand")
        game.wait_for(event)
        game.wait(0.05)
        assert game.texts(f"{HUD}/Coach") == [line, "Tap where the hand points."]
        assert game.ask("placards_shown") == placards
    game.ask("copy_the_hand")
    game.wait_for("binned")
    game.wait(0.1)
    assert "in turn" in game.text(f"{HUD}/Coach")
    while game.ask("copy_the_hand"):
        pass
    (ended,) = game.events("ended")
    assert (ended["outcome"], ended["walk_outs"]) == ("won", 0)
    assert not game.events("skipped")


def test_the_hud_tells_chains_from_matches_and_counts_the_money(launch):
    game = start(launch, 3, "--autoplay")
    chained = game.ask("hurry_until", "delivered", {"chain": 2})
    assert ["+" + won(chained["cash"]), "chain", f"{TIMES}2"] in sums(game)
    assert game.texts(f"{HUD}/Chain") == ["Serving", f"{TIMES}2"]

    matched = game.ask("hurry_until", "matched", {"run": 1})
    assert ["+" + won(matched["cash"]), "match", ""] in sums(game)
    boxes = [each["box"] for each in game.ask("sums_shown")]
    assert len(boxes) > 1
    for one, other in itertools.combinations(boxes, 2):
        assert min(min(one[side + 2], other[side + 2]) - max(one[side], other[side]) for side in (0, 1)) < 1
    total = won(sum(event.get("cash", 0) for event in game.events()))
    assert game.text(f"{HUD}/Money") != total, "it is still counting"
    game.wait(0.35)
    assert game.text(f"{HUD}/Money") == total


def test_a_star_lights_at_the_goal_and_only_the_pause_button_stops_a_press(launch):
    game = start(launch, 1, "--autoplay")
    assert game.ask("stars_shown") == ["star_empty"] * 3
    goal = int(game.ask("read", f"{HUD}/Marks/Goal/Sum", "text").strip("₩").replace(",", ""))
    while sum(event.get("cash", 0) for event in game.events()) < goal:
        assert game.ask("hurry_until", "") is not None
    game.wait_for_toast("Goal reached!")
    assert game.ask("stars_shown")[0] == "star"
    assert game.ask("hud_press_stoppers") == ["Pause"]


def test_hearts_drain_and_the_endless_shift_counts_walk_outs(launch):
    game = start(launch, 16)
    game.wait(1)
    assert not game.is_shown(f"{HUD}/Clock")
    assert game.text(f"{HUD}/ChancesLeft") == "3"
    before = game.ask("hearts_shown")[0]["hearts"]
    game.wait(1)
    after = game.ask("hearts_shown")[0]["hearts"]
    assert before[:3] == after[:3] == [1, 1, 1]
    assert 0 < after[3] < before[3] < 1
    assert game.ask("hurry_until", "sighed")
    assert [len(each["hearts"]) for each in game.ask("hearts_shown") if each["is_cross"]] == [1]
    assert game.ask("hurry_until", "left")
    game.wait_for_toast("A party left angry.")
    assert game.text(f"{HUD}/ChancesLeft") == str(3 - len(game.events("left")))
    game.click_control(f"{HUD}/Pause")
    assert game.is_shown("PauseCard")


def test_hearts_fade_while_the_waitress_is_behind_them_and_come_back(launch):
    game = start(launch, 15, "--autoplay", rate=10)

    def wait_until_faintest_is(opacity):
        for _ in range(300):
            game.wait(0.2)
            if min((each["opacity"] for each in game.ask("hearts_shown")), default=0) == pytest.approx(
                opacity
            ):
                return
        raise AssertionError(f"The faintest hearts never came to {opacity}.")

    wait_until_faintest_is(0.4)
    wait_until_faintest_is(1.0)


def test_the_cooks_bubble_stays_in_a_wide_phones_window(launch):
    game = start(launch, 1, "--autoplay", size="844x390")
    game.ask("hurry_until", "sent")
    game.wait(1)
    ((_, top, _, _),) = game.ask("boxes", f"{HUD}/AtStove", "Bubble")
    assert top > -0.01


def test_with_reduced_motion_the_hand_and_the_sums_stand_still(launch):
    game = start(launch, 1)
    game.ask("change_setting", "reduced_motion", True)
    game.wait(6)
    finger = game.ask("boxes", f"{HUD}/Finger", "Picture")
    game.wait(0.7)
    assert len(finger) == 1
    assert game.ask("boxes", f"{HUD}/Finger", "Picture") == finger
    game.ask("copy_the_hand")
    game.wait_for("seated")
    game.wait(0.1)
    floating = game.ask("sums_shown")
    game.wait(0.5)
    assert floating
    assert game.ask("sums_shown") == floating


def test_a_hud_with_sums_and_a_toast_stays_within_its_draw_calls(launch, display):
    game = launch("--mode", "rush", "--level", "15", "--autoplay", "--size", "1280x720", display=display)
    assert game.ask("hurry_until", "matched")
    game.ask("warn_in_diner")
    calls = game.ask("canvas_draw_calls")
    print(
        f"{calls} canvas draw calls with {len(game.ask('hearts_shown'))} parties and {len(sums(game))} sums"
    )
    assert len(sums(game)) > 1
    assert calls <= MOST_DRAW_CALLS


@pytest.mark.parametrize(
    ("liking", "is_noisy", "in_queue", "by_window"),
    [
        (Liking.WINDOW, False, "like_window", "pleased"),
        (Liking.QUIET, False, "like_quiet", "pleased"),
        (Liking.ANYWHERE, True, "noisy", "noisy"),
        (Liking.ANYWHERE, False, "", ""),
    ],
)
def test_a_mood_shows_a_liking_in_the_queue_and_comfort_at_a_table(liking, is_noisy, in_queue, by_window):
    for has_glare, seated in [(False, by_window), (True, "dazzled")]:
        shift = quiet_shift(has_glare=has_glare)
        party = bring(shift, kind=Kind("guest", 10, 10, 2, 5, 100, liking, is_noisy))
        assert pictures.mood_of(party, shift) == in_queue
        shift.seat(party, shift.tables[0], 0)
        assert pictures.mood_of(party, shift) == seated


def test_the_colour_tip_comes_once_at_the_first_chance_of_a_match():
    shift = quiet_shift()
    lesson = Lesson(shift, "colours")
    feed(shift, seat_until_ordering(shift, 1, BLUE, RED))
    party = bring(shift, RED, RED)
    assert lesson.cue(None) == Cue(), "the table is still dirty"
    tap(shift, shift.tables[1])
    cue = lesson.cue(None)
    assert (cue.line, cue.move.party, cue.move.chair) == ("RUSH_COACH_COLOURS", party, 1)
    wait(shift, TIP_SECONDS + 0.1)
    assert lesson.cue(None) == Cue()


def test_the_chain_tip_comes_when_the_last_action_can_be_repeated_and_only_in_its_level():
    shift = quiet_shift()
    lesson = Lesson(shift, "chains")
    first, second = bring(shift), bring(shift)
    assert lesson.cue(None) == Cue()
    shift.seat(first, shift.tables[0], 0)
    cue = lesson.cue(None)
    assert (cue.line, cue.move.party) == ("RUSH_COACH_CHAINS", second)
    assert Lesson(shift, "elders").cue(None) == Cue()
