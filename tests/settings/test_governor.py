import pytest

from scripts.common.settings.governor import Governor


def steady(rate, seconds):
    return [1 / rate] * round(rate * seconds)


def objections(frames, governor=None):
    """The times at which the governor objects."""
    governor = governor or Governor()
    now, times = 0.0, []
    for frame in frames:
        now += frame
        if governor.objects_to(frame):
            times.append(now)
    return times


@pytest.mark.parametrize("rate", [25, 30, 60, 144])
def test_a_playable_rate_is_left_alone(rate):
    assert objections(steady(rate, 120)) == []


@pytest.mark.parametrize("rate", [5, 10, 20])
def test_a_slow_rate_is_noticed_after_the_warm_up_and_one_trial(rate):
    assert objections(steady(rate, 8)) == [pytest.approx(6.0, abs=0.45)]


def test_a_game_that_turns_slow_later_is_noticed():
    assert 60 < objections(steady(60, 60) + steady(12, 20))[0] < 68


def test_a_slow_start_is_forgiven():
    assert objections(steady(5, 4.5) + steady(60, 30)) == []


@pytest.mark.parametrize("hitch", [0.2, 3.0, 600.0])
def test_a_hitch_every_second_is_not_slowness(hitch):
    assert objections([*steady(60, 1), hitch] * 60) == []


def test_slow_spells_either_side_of_a_pause_do_not_add_up():
    governor = Governor()
    for _ in range(5):
        assert objections(steady(10, 5.5), governor) == []
        governor.start_over()
