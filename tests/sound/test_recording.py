"""What comes out of the speakers during a won shift and a lost one."""

import os
import subprocess

import numpy as np
import pytest

from tests.sound.recording import Recording, sound_file
from tools.assets.audio.mixing import loudness

SHORT_SHIFTS = [{"goal": 2}, {"length": 32, "patience": 5}]
WHOLE_SHIFTS = [{}, {}]
SIGNALS = ["stepped", "jumped", "landed", "refused", "customer_vanished", "hurry_began", "clock_ticked"]
HEARD = 0.45
"""The share of the amplitude, music included, that an effect must make up."""

# What happens, the file to be heard, how many seconds later, and how many semitones it may stray.
EFFECTS = [
    ("pressed", "common/button", 0, 0.8),
    ("arrived", "common/door", 0, 0.15),
    ("seated", "common/call", 0, 0.15),
    ("ordered", "common/order", 0, 0.15),
    ("brew_started", "cafe/grinder", 0, 0.8),
    ("brew_started", "cafe/pour", 0.35, 0.8),
    ("brew_done", "common/ready", 0, 0.15),
    ("delivered", "common/till", 0, 0.15),
    ("customer_vanished", "common/puff", 0, 0.15),
    ("cleaned", "common/wipe", 0, 1),
    ("left", "common/walk_out", 0, 0.15),
    ("refused", "common/refuse", 0, 0.15),
    ("stepped", "common/step", 0, 2),
    ("jumped", "common/jump", 0, 1),
    ("landed", "common/land", 0, 1.5),
    ("hurry_began", "common/hurry", 0, 0.15),
    ("clock_ticked", "common/tick", 0, 0.15),
    ("won", "common/win", 0.7, 0.15),
    ("lost", "common/closing", 0.3, 0.15),
]


@pytest.fixture(scope="module")
def recording(engine, built_project, display, tmp_path_factory):
    plans = WHOLE_SHIFTS if os.environ.get("SROLLINE_WHOLE_SHIFTS") else SHORT_SHIFTS
    return Recording(engine, built_project, display, tmp_path_factory.mktemp("movie"), plans, SIGNALS)


@pytest.mark.parametrize(("moment", "file", "delay", "spread"), EFFECTS, ids=[row[1] for row in EFFECTS])
def test_each_effect_is_heard_at_its_moment(recording, moment, file, delay, spread):
    # The last start is cut short by quitting.
    times = [time for time in recording.times(moment) if time < recording.times("pressed")[-1]]
    assert times
    shares = [recording.likeness(sound_file(file), time + delay, (-spread, spread))[0] for time in times]
    # Now and then one falls under another effect.
    assert np.median(shares) > HEARD, shares


def test_a_shift_ends_with_one_tune_and_not_the_other(recording):
    won, lost = recording.times("won")[0], recording.times("lost")[0]
    assert recording.likeness(sound_file("common/closing"), won + 0.3, (-0.15, 0.15))[0] < HEARD
    assert recording.likeness(sound_file("common/win"), lost + 0.7, (-0.15, 0.15))[0] < HEARD


def test_steps_vary_in_pitch(recording):
    step = sound_file("common/step")
    found = [recording.likeness(step, time, (-3, 3)) for time in recording.times("stepped")]
    assert 0.5 < np.std([pitch for share, pitch in found if share > HEARD]) < 2


def test_music_starts_with_each_shift_and_stops_with_it(recording):
    first, second, third = recording.times("pressed")
    assert np.abs(recording.between(0, first - 0.1)).max() < 1e-4
    for start, next_start in [(first, second), (second, third)]:
        assert recording.likeness(sound_file("cafe/music"), start, (0, 0))[0] > HEARD
        assert np.abs(recording.between(next_start - 0.5, next_start - 0.1)).max() < 0.05
    assert -21 < loudness(recording.between(second, recording.times("lost")[0])) < -16


def test_nothing_clips_or_even_reaches_the_limiter(recording):
    assert 0.4 < np.abs(recording.wave).max() < 0.95


def test_quitting_in_the_middle_of_a_sound_reports_nothing(recording, engine, built_project, tmp_path):
    assert recording.errors == []
    command = [engine, "--headless", "--path", built_project, "--quit-after", "30"]
    options = ["--mode", "cafe", "--data-dir", tmp_path]
    # A leak is a race with the mixer, and shows in about one exit of two.
    for _ in range(4):
        run = subprocess.run([*command, "--", *options], capture_output=True, encoding="utf-8", timeout=120)
        assert (run.returncode, run.stderr) == (0, "")
