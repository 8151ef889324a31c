"""The committed sounds, and the tools that make them."""

import io

import numpy as np
import pytest
import soundfile

from tests.sound.recording import sound_file
from tools.assets.audio import synthesizer
from tools.assets.audio.mixing import loudest_moment, loudness
from tools.assets.audio.notation import Note, phrase
from tools.assets.audio.ogg import ogg
from tools.assets.audio.waves import RATE, blip, frames
from tools.launcher import system_packages
from tools.launcher.places import ROOT

SOUNDS = sorted(f"{file.parent.name}/{file.stem}" for file in (ROOT / "assets/audio").glob("*/*.ogg"))
TRACKS = [name for name in SOUNDS if name.endswith("/music")]
LOOPS = [name for name in SOUNDS if name.endswith("_loop")]
EFFECTS = [name for name in SOUNDS if name not in TRACKS + LOOPS]


def assert_loops_without_a_seam(name):
    wave = sound_file(name)
    before, after = wave[-frames(0.01) :], wave[: frames(0.01)]
    usual_step = max(np.abs(np.diff(side, axis=0)).max() for side in (before, after))
    assert np.abs(after[0] - before[-1]).max() <= usual_step
    assert min(before.std(), after.std()) > 0.003
    assert "loop=true" in (ROOT / f"assets/audio/{name}.ogg.import").read_text("utf-8")


@pytest.mark.parametrize("name", TRACKS)
def test_a_track_is_long_gentle_and_has_no_seam(name):
    track = sound_file(name)
    assert len(track) >= 45 * RATE
    assert loudness(track) == pytest.approx(-20, abs=1)
    assert np.abs(track).max() < 0.5
    assert_loops_without_a_seam(name)


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_is_steady_lies_under_the_music_and_has_no_seam(name):
    loop = sound_file(name)
    assert loudest_moment(loop) < -20
    assert np.abs(loop).max() < 0.5
    levels = [part.std() for part in np.array_split(np.roll(loop, frames(0.1)), 12)]
    assert max(levels) < 1.6 * min(levels)
    assert_loops_without_a_seam(name)


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_at_once_stands_out_and_ends_quietly(name):
    effect = sound_file(name)
    assert 0.3 < np.abs(effect).max() < 0.6
    assert np.abs(effect[: frames(0.03)]).max() > 0.02
    assert np.abs(effect[-frames(0.002) :]).max() < 0.005
    # LUFS are measured over 0.4 s, so they understate anything shorter.
    assert len(effect) < frames(0.4) or -17 < loudest_moment(effect) < -13


def test_encoding_gives_the_same_bytes_and_a_file_that_decodes():
    wave = 0.5 * blip(300, 900, 3.0)
    assert ogg(wave) == ogg(wave)
    decoded, _ = soundfile.read(io.BytesIO(ogg(wave)))
    assert np.corrcoef(wave, decoded)[0, 1] > 0.99


def test_notation_has_rests_chords_and_ties():
    notes = phrase("r C4:3 F#4+Bb4:4 | ~:2 r:6 |", bar=1)
    assert notes == [Note(9, 3, 60), Note(12, 6, 66), Note(12, 6, 70)]


@pytest.mark.parametrize(("text", "cause"), [("C4:8 | D4:7 |", "Bar 2"), ("H4", "'H4' is not a pitch")])
def test_a_slip_in_the_notation_is_named(text, cause):
    with pytest.raises(ValueError, match=cause):
        phrase(text)


def test_a_missing_synthesizer_names_the_cure(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(synthesizer.SOUNDFONT_VARIABLE, raising=False)
    monkeypatch.setattr(system_packages, "may_install", lambda: False)
    with pytest.raises(OSError, match="apt-get install fluidsynth musescore-general-soundfont-small"):
        synthesizer.perform(synthesizer.PIANO, phrase("C4"), 0.1)
