"""Levels and space: turns performances into a track that loops, and a wave into a finished effect."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pyloudnorm
from scipy import ndimage, signal

from tools.assets.audio.notation import Note, phrase
from tools.assets.audio.synthesizer import Instrument, perform
from tools.assets.audio.waves import RATE, Curve, Wave, dying, filtered, frames, hiss

MUSIC_LUFS = -20.0
MUSIC_PEAK = 0.33
EFFECT_LUFS = -14.0
"""An effect's loudest 0.4 s, heard on two speakers. A short one reaches its peak first."""
EFFECT_PEAK = 0.45
"""Leaves room for the music and for other effects."""
LOOP_LUFS = -22.0
"""A noise that goes on and on lies under the music."""
MOST_SQUEEZE = 4.0
"""The decibels by which an effect's peaks may be held down, to make the rest of it louder."""
LEAD_IN_STEPS = 1
"""Room for a first note that is played early."""


@dataclass(frozen=True)
class Part:
    """One player in the band."""

    instrument: Instrument
    notes: Sequence[Note]
    level: float
    """Its loudness while it plays, in decibels from the melody's."""
    pan: float = 0.0
    """From -1, left, to 1."""
    echo: float = 0.25
    lowest: float = 90.0
    """Hertz below this are left to the bass."""
    highest: float = 9000.0
    """Lower, for a mellower tone."""


def loudness(wave: Wave) -> float:
    """In LUFS, with silences left out."""
    return float(pyloudnorm.Meter(RATE).integrated_loudness(wave))


def loudest_moment(wave: Wave) -> float:
    """The LUFS of a mono wave's loudest 0.4 s, played on two speakers."""
    span = frames(0.4)
    both = np.pad(np.column_stack([wave, wave]), ((0, span), (0, 0)))
    return max(loudness(both[start : start + span]) for start in range(0, len(wave), frames(0.05)))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def looped(parts: Sequence[Part], steps: int, step: float) -> Wave:
    """Mixes a track of so many steps. What rings past its end is heard at its start, so it has no seam."""
    track = np.zeros((frames(steps * step), 2))
    for part in parts:
        wave = stem(part, step)
        np.add.at(track, (np.arange(len(wave)) - frames(LEAD_IN_STEPS * step)) % len(track), wave)
    return _limited(track * gain(MUSIC_LUFS - loudness(track)), MUSIC_PEAK, "wrap")


def stem(part: Part, step: float) -> Wave:
    notes = [replace(note, start=note.start + LEAD_IN_STEPS) for note in part.notes]
    dry = filtered(perform(part.instrument, notes, step), part.lowest, part.highest).mean(axis=1)
    angle = (part.pan + 1) * np.pi / 4
    left = _in_room(dry, part.echo, 1.6, seed=1, direct=np.sqrt(2) * np.cos(angle))
    right = _in_room(dry, part.echo, 1.6, seed=2, direct=np.sqrt(2) * np.sin(angle))
    wave = np.column_stack([left, right])
    return wave * gain(MUSIC_LUFS + part.level - loudness(wave))


def played(instrument: Instrument, text: str, step: float, force: float = 85, bend: Curve = ()) -> Wave:
    """A few notes in mono with a peak of 1, to layer into an effect."""
    wave = perform(instrument, phrase(text, force=force), step, bend).mean(axis=1)
    return np.asarray(wave / np.abs(wave).max())


def effect(wave: Wave, echo: float = 0.12) -> Wave:
    """Puts a mono wave in the room, trims the silence from both ends, and sets its level."""
    wave = _in_room(filtered(wave, 70, 12000), echo, 0.6, seed=0)
    heard = np.flatnonzero(np.abs(wave) > np.abs(wave).max() * gain(-46))
    wave = wave[max(0, heard[0] - frames(0.001)) : heard[-1]]
    wave = wave * np.interp(np.linspace(0, 1, len(wave)), [0, 0.8, 1], [1, 1, 0])
    most = gain(MOST_SQUEEZE) * EFFECT_PEAK / np.abs(wave).max()
    return _limited(wave * min(gain(EFFECT_LUFS - loudest_moment(wave)), most), EFFECT_PEAK, "nearest")


def endless(wave: Wave, seconds: float) -> Wave:
    """Winds a mono wave round a loop of that length, so that it has no seam, and sets its level."""
    loop = np.zeros(frames(seconds))
    np.add.at(loop, np.arange(len(wave)) % len(loop), wave)
    return _limited(loop * gain(LOOP_LUFS - loudness(np.column_stack([loop, loop]))), MUSIC_PEAK, "wrap")


def _limited(wave: Wave, peak: float, edges: str) -> Wave:
    """Eases the level down around each peak, which distorts far less than cutting it off."""
    height = np.abs(wave).reshape(len(wave), -1).max(axis=1)
    allowed = ndimage.minimum_filter1d(peak / np.maximum(height, peak), frames(0.012), mode=edges)
    return np.asarray(wave.T * ndimage.uniform_filter1d(allowed, frames(0.01), mode=edges)).T


def _in_room(dry: Wave, echo: float, seconds: float, seed: int, direct: float = 1.0) -> Wave:
    """A room's echo is dying noise, whose treble dies sooner."""
    room = hiss(dying(seconds, attack=0.03), 200, 2500, seed)
    treble = hiss(dying(seconds / 2, attack=0.02), 2500, 7000, seed + 100)
    room[: len(treble)] += 0.7 * treble
    # Scaled so that `echo` is about the echo's share of the amplitude, in the middle of the band.
    room *= echo * np.sqrt(2300 / (RATE / 2) / np.sum(room**2))
    room[0] = direct
    return np.asarray(signal.fftconvolve(dry, room))
