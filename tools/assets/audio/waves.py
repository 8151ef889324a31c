"""Sound as arrays, and the raw materials of effects that no instrument plays: noise, rings and glides."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 44100

Wave = NDArray[np.float64]
"""Samples from -1 to 1: one row a frame, with two columns if it is stereo."""

Curve = Sequence[tuple[float, float]]
"""Pairs of seconds and a value, joined by straight lines."""


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    """The time of each frame."""
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def along(curve: Curve) -> Wave:
    times, values = zip(*curve, strict=True)
    return np.asarray(np.interp(clock(times[-1]), times, values))


def dying(seconds: float, attack: float = 0.002) -> Wave:
    """The loudness of something struck, which falls by 60 dB in that time."""
    time = clock(seconds)
    return np.asarray(np.minimum(time / attack, 1.0) * 1000.0 ** (-time / seconds))


def filtered(wave: Wave, lowest: float, highest: float, steepness: int = 2) -> Wave:
    """Keeps what lies between two frequencies."""
    sections = signal.butter(steepness, [lowest, highest], "bandpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, wave, axis=0))


def hiss(shape: Wave, lowest: float, highest: float, seed: int) -> Wave:
    """Noise between two frequencies, as loud at each moment as a tone of that `shape`."""
    # RandomState's numbers are frozen across NumPy's versions, and the newer Generator's are not.
    white = np.random.RandomState(seed).standard_normal(len(shape))
    noise = filtered(white, lowest, highest, steepness=3)
    return np.asarray(shape * noise / (noise.std() * np.sqrt(2)))


def tone(hertz: Wave, harmonics: Sequence[float] = (1.0,)) -> Wave:
    """Follows a frequency given for each frame."""
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    return np.asarray(sum(level * np.sin(phase * number) for number, level in enumerate(harmonics, 1)))


def blip(first: float, last: float, seconds: float) -> Wave:
    """A struck tone that glides. Rising, it is a bubble, and falling, a thud."""
    return tone(np.geomspace(first, last, frames(seconds))) * dying(seconds)


def ring(hertz: float, seconds: float, modes: Sequence[tuple[float, float]]) -> Wave:
    """A struck object, from the frequency ratio and level of each of its modes. High ones die first."""
    return layered(
        [(0, level * blip(hertz * ratio, hertz * ratio, seconds / ratio**0.7)) for ratio, level in modes]
    )


def layered(layers: Sequence[tuple[float, Wave]]) -> Wave:
    """Adds up mono waves, each starting at its own time in seconds."""
    total = np.zeros(max(frames(start) + len(wave) for start, wave in layers))
    for start, wave in layers:
        total[frames(start) : frames(start) + len(wave)] += wave
    return total
