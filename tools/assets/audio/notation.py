"""Music as text: `"r A4 C5 E5:2 D5 C5:2 | F4+A4:8"`.

A word is a pitch, several joined by `+`, or `r` for a rest. Its length in steps follows a colon, and is 1 if
left out. A leading `~` holds the last note for that much longer. Bar lines are checked, so a slip is caught.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

STEPS_A_BAR = 8
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}


@dataclass(frozen=True)
class Note:
    start: float
    """In steps, like `length`."""
    length: float
    key: int
    """MIDI's number: middle C, `C4`, is 60."""
    force: float = 80.0
    """MIDI's velocity, from 1 to 127."""


def key_of(name: str) -> int:
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if match is None:
        raise ValueError(f"{name!r} is not a pitch such as C4, F#3 or Bb5.")
    return SEMITONES[match[1]] + ACCIDENTALS[match[2]] + 12 * (int(match[3]) + 1)


def phrase(text: str, bar: int = 0, force: float = 80.0) -> list[Note]:
    """The notes of `text`, which begins on that bar, counted from 0."""
    notes: list[Note] = []
    sounding: list[Note] = []
    step = float(bar * STEPS_A_BAR)
    for word in text.split():
        if word == "|":
            bar += 1
            if step != bar * STEPS_A_BAR:
                raise ValueError(f"Bar {bar} does not have {STEPS_A_BAR} steps, in {text!r}.")
            continue
        names, _, steps = word.partition(":")
        length = float(steps or 1)
        if names == "~":
            sounding = [replace(note, length=note.length + length) for note in sounding]
        else:
            notes += sounding
            sounding = [Note(step, length, key_of(name), force) for name in names.split("+") if name != "r"]
        step += length
    return notes + sounding


def beats(key: int, forces: dict[int, int], first_bar: int, last_bar: int, length: float = 0.9) -> list[Note]:
    """Repeats a pattern of one bar, given as the force on each of its steps."""
    bars = range(first_bar * STEPS_A_BAR, last_bar * STEPS_A_BAR, STEPS_A_BAR)
    return [Note(bar + step, length, key, force) for bar in bars for step, force in forces.items()]


def sung(notes: list[Note]) -> list[Note]:
    """Phrases a melody as a player would: leaning on high and long notes, and passing lightly over others."""
    middle = sum(note.key for note in notes) / len(notes)
    return [
        replace(note, force=note.force + 0.9 * (note.key - middle) + 3 * (min(note.length, 3) - 2))
        for note in notes
    ]


def swung(notes: Sequence[Note], lag: float = 0.28) -> list[Note]:
    """Makes each beat's second step late by `lag` steps. A third of a step gives triplets."""

    def late(step: float) -> float:
        return step + lag * (1 - abs(step % 2 - 1))

    return [
        replace(note, start=late(note.start), length=late(note.start + note.length) - late(note.start))
        for note in notes
    ]


def loosened(notes: list[Note], seed: int, timing: float = 0.03, force: float = 4.0) -> list[Note]:
    """Moves each note by up to `timing` steps and `force`, the same way for the same seed."""
    chance = Random(seed)
    return [
        replace(
            note,
            start=note.start + chance.uniform(-timing, timing),
            force=note.force + chance.uniform(-force, force),
        )
        for note in notes
    ]
