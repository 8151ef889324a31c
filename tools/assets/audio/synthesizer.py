"""Plays notes on the MuseScore General soundfont, through the FluidSynth program."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import mido
import numpy as np

from tools.assets.audio.notation import Note
from tools.assets.audio.waves import RATE, Curve, Wave, along, frames
from tools.launcher import system_packages
from tools.launcher.errors import LauncherError
from tools.launcher.progress import notice

PACKAGES = ("fluidsynth", "musescore-general-soundfont-small")
DEBIAN_SOUNDFONT = "/usr/share/sounds/sf3/MuseScore_General_Lite.sf3"
SOUNDFONT_VARIABLE = "SROLLINE_SOUNDFONT"

DRUM_BANK = 128
DRUM_CHANNEL = 9
BEND_SEMITONES = 12
TICKS_A_SECOND = 2000
SECONDS_OF_RELEASE = 2.0


@dataclass(frozen=True)
class Instrument:
    program: int
    bank: int = 0


PIANO = Instrument(0, bank=8)
ELECTRIC_PIANO = Instrument(4)
CELESTA = Instrument(8)
VIBRAPHONE = Instrument(11)
MARIMBA = Instrument(12)
NYLON_GUITAR = Instrument(24)
STEEL_GUITAR = Instrument(25)
JAZZ_GUITAR = Instrument(26)
UPRIGHT_BASS = Instrument(32)
PIZZICATO = Instrument(45)
STRINGS = Instrument(49)
MUTED_TRUMPET = Instrument(59)
CLARINET = Instrument(71)
FLUTE = Instrument(73)
PERCUSSION = Instrument(0, bank=DRUM_BANK)
BRUSH_KIT = Instrument(40, bank=DRUM_BANK)


def perform(instrument: Instrument, notes: Sequence[Note], step: float, bend: Curve = ()) -> Wave:
    """Dry stereo, at `step` seconds a step. `bend` is in semitones, up to an octave either way."""
    soundfont = _soundfont()
    with tempfile.TemporaryDirectory() as folder:
        score, sound = Path(folder, "score.mid"), Path(folder, "sound.raw")
        _midi(instrument, notes, step, bend).save(score)
        # An empty configuration keeps the user's own out of the result.
        settings = Path(folder, "settings")
        settings.touch()
        command = ["fluidsynth", "-niq", "-f", str(settings), "--reverb=0", "--chorus=0", "--gain=1"]
        command += ["-o", "synth.dynamic-sample-loading=1", "-r", str(RATE), "-T", "raw", "-O", "float"]
        # Otherwise a soundfont that it cannot read is swapped for the system's, in silence.
        command += ["-o", f"synth.default-soundfont={soundfont}"]
        run = subprocess.run([*command, "-F", sound, soundfont, score], capture_output=True, text=True)
        wave = np.fromfile(sound, np.float32) if run.returncode == 0 else np.zeros(0)
    # FluidSynth exits 0 when it cannot read the soundfont.
    if np.abs(wave).max(initial=0) < 1e-4:
        raise OSError(f"FluidSynth played nothing from {soundfont}. {run.stderr.strip()}")
    end = max(note.start + note.length for note in notes) * step + SECONDS_OF_RELEASE
    return wave.reshape(-1, 2)[: frames(end)].astype(np.float64)


def _midi(instrument: Instrument, notes: Sequence[Note], step: float, bend: Curve) -> mido.MidiFile:
    timed = []
    for note in notes:
        force = min(127, max(1, round(note.force)))
        timed.append((note.start * step, mido.Message("note_on", note=note.key, velocity=force)))
        timed.append((_release(note, notes) * step, mido.Message("note_off", note=note.key)))
    if bend:
        for frame, semitones in list(enumerate(along(bend)))[:: frames(0.005)]:
            wheel = round(8191 * semitones / BEND_SEMITONES)
            timed.append((frame / RATE, mido.Message("pitchwheel", pitch=wheel)))
    timed.sort(key=lambda pair: pair[0])
    timed.append((timed[-1][0] + SECONDS_OF_RELEASE, mido.Message("control_change", control=123)))

    channel = DRUM_CHANNEL if instrument.bank == DRUM_BANK else 0
    bank_and_bend_range = {0: instrument.bank % DRUM_BANK, 101: 0, 100: 0, 6: BEND_SEMITONES}
    set_up = [mido.Message("control_change", control=c, value=v) for c, v in bank_and_bend_range.items()]
    set_up.append(mido.Message("program_change", program=instrument.program))
    track = mido.MidiTrack(message.copy(channel=channel) for message in set_up)
    last_tick = 0
    for seconds, message in timed:
        tick = round(seconds * TICKS_A_SECOND)
        track.append(message.copy(channel=channel, time=tick - last_tick))
        last_tick = tick
    # MIDI's default tempo is two beats a second.
    return mido.MidiFile(ticks_per_beat=TICKS_A_SECOND // 2, tracks=[track])


def _release(note: Note, notes: Sequence[Note]) -> float:
    """A key must come up before it goes down again, or its release would cut the next note short."""
    again = [other.start - 0.01 for other in notes if other.key == note.key and other.start > note.start]
    return min([note.start + note.length, *again])


def _soundfont() -> Path:
    chosen = os.environ.get(SOUNDFONT_VARIABLE)
    soundfont = Path(chosen or DEBIAN_SOUNDFONT)
    if chosen and not soundfont.is_file():
        raise OSError(f"{SOUNDFONT_VARIABLE} names {soundfont}, which is not a file.")
    if not _can_play(soundfont) and system_packages.may_install():
        notice(f"Running as root, so installing what the audio needs: {' '.join(PACKAGES)}...")
        try:
            system_packages.install(list(PACKAGES))
        except LauncherError as error:
            notice(f"  That failed: {error}")
    if not _can_play(soundfont):
        raise OSError(
            "Audio needs FluidSynth and the MuseScore General soundfont. On Debian or Ubuntu, run "
            f"`sudo apt-get install {' '.join(PACKAGES)}`. Elsewhere, put `fluidsynth` on PATH "
            f"and the soundfont's path in {SOUNDFONT_VARIABLE}."
        )
    return soundfont


def _can_play(soundfont: Path) -> bool:
    return soundfont.is_file() and shutil.which("fluidsynth") is not None
