"""Records the game with the engine's movie writer, and finds sounds in the recording."""

import json
import os
import re
import subprocess
from pathlib import Path

import numpy as np
import soundfile
from scipy import signal

from tools.assets.audio.waves import RATE, filtered, frames
from tools.launcher.places import ROOT

FRAMES_A_SECOND = 20


def sound_file(name):
    return soundfile.read(ROOT / "assets/audio" / f"{name}.ogg")[0]


class Recording:
    def __init__(self, engine, project, display, folder, plans, signals):
        command = [engine, "--path", project, "--write-movie", folder / "frame.png"]
        command += ["--fixed-fps", str(FRAMES_A_SECOND), "--resolution", "128x72"]
        command += ["--quit-after", str(400 * FRAMES_A_SECOND)]
        command += ["--script", Path(__file__).with_suffix(".gd"), "--", "--seed", "1"]
        command += ["--data-dir", folder]
        variables = {"DISPLAY": display, "PLANS": json.dumps(plans), "SIGNALS": " ".join(signals)}
        run = subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | variables)
        # Xvfb's driver has no V-Sync, and the engine warns of it in two lines.
        self.errors = [line for line in run.stderr.splitlines() if not re.search("V-Sync|vsync", line)]
        reports = [line.split() for line in run.stdout.splitlines() if line.startswith("MOMENT ")]
        self._moments = [(what, int(frame) / FRAMES_A_SECOND) for _, what, frame in reports]
        assert self.times("lost"), run.stdout + run.stderr
        wave, rate = soundfile.read(folder / "frame.wav")
        self.wave = signal.resample_poly(wave, RATE, rate)
        self._heard = _as_heard(self.wave)

    def times(self, what):
        return [seconds for name, seconds in self._moments if name == what]

    def between(self, start, end):
        return self.wave[frames(start) : frames(end)]

    def likeness(self, sound, seconds, semitones):
        """How much of what is heard at that time is the start of `sound`, at any pitch in the range.

        Returns that share of the amplitude, from 0 to 1, and the pitch in semitones.
        """
        sound = _as_heard(sound)
        energy = np.cumsum(sound**2)
        length = min(frames(0.4), np.searchsorted(energy, 0.97 * energy[-1]))
        heard = self._heard[frames(seconds - 0.06) :][: frames(0.16) + length]
        power = signal.fftconvolve(heard**2, np.ones(length), "valid").clip(1e-6)
        best = (0.0, 0.0)
        # A longer sound drifts further out of step for the same error in pitch.
        for pitch in np.arange(semitones[0], semitones[1] + 0.01, 90 / length):
            shifted = np.interp(np.arange(length) * 2 ** (pitch / 12), np.arange(len(sound)), sound)
            match = signal.correlate(heard, shifted, "valid") / np.sqrt(power * np.sum(shifted**2))
            best = max(best, (match.max(), pitch))
        return best


def _as_heard(wave):
    """Through a small speaker."""
    return filtered(wave if wave.ndim == 1 else wave.mean(axis=1), 250, 6000)
