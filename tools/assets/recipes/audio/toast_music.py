"""The toast shop's tune: a calypso strum in F. Four bars of riff, then eight each of A, A, B and A."""

from dataclasses import replace

from tools.assets.audio import synthesizer as band
from tools.assets.audio.mixing import Part, looped
from tools.assets.audio.notation import STEPS_A_BAR, Note, beats, key_of, loosened, phrase, sung
from tools.assets.audio.ogg import LOOPING, TRACK_QUALITY, ogg
from tools.assets.registry import Recipes

recipes = Recipes()

STEP = 3 / 16
"""Seconds in an eighth note, at 160 beats a minute."""
FIRST_A, SECOND_A, BRIDGE, LAST_A, END = 4, 12, 20, 28, 36
"""The bar on which each section begins."""

# As a guitar with a capo on the third fret plays them, from the root up.
CHORDS = {
    "F": "F2 C3 F3 C4 F4 A4",
    "Gm": "G2 D3 G3 Bb3 D4 G4",
    "Am": "A2 E3 A3 C4 E4 A4",
    "Bb": "Bb2 D3 F3 Bb3 F4 Bb4",
    "C": "C3 G3 C4 E4 G4",
    "Dm": "D3 A3 D4 F4 A4",
    "Eb": "Eb3 G3 Bb3 Eb4 G4",
}
RIFF_CHORDS = "F | Eb Bb | F | Bb C"
A_CHORDS = "F | C | Dm | Bb | F | C"
OPEN_CHORDS = f"{A_CHORDS} | Bb | C"
CLOSED_CHORDS = f"{A_CHORDS} | Bb C | F"
B_CHORDS = "Bb | C | Am | Dm | Gm | Am | Bb | C"
FORM = [RIFF_CHORDS, OPEN_CHORDS, CLOSED_CHORDS, B_CHORDS, CLOSED_CHORDS]
BARS = [bar.split() for section in FORM for bar in section.split("|")]

RIFF = (
    "F3:2 G#3:0.5 A3:0.5 C4 r D4 C4 r | Eb4+G4+Bb4:4 D4+F4+Bb4:2 r:2 | "
    "F4:2 G#4:0.5 A4:0.5 C5 r D5 C5 r | F4+Bb4+D5:4 G4+C5+E5:2 r:2 |"
)
# A skip and its answer, three times, each reaching higher.
THEME = (
    "A4 C5 r C5:2 D5 C5 A4 | G4:3 E4 G4:2 r:2 | A4 D5 r D5:2 E5 F5 D5 | ~:3 C5 Bb4:2 r:2 | "
    "A4 C5 r C5:2 D5 F5 A5 | G5:3 E5:3 C5:2 | "
)
OPEN_ENDING = "D5 F5 r D5:2 C5 Bb4 G4 | ~:3 A4 G4:2 r:2 |"
CLOSED_ENDING = "D5 F5 r D5 E5:2 G5 F5 | ~:4 r:4 |"
# The bridge leans back, then climbs a chord to the bar.
BRIDGE_TUNE = (
    "r:2 F5:2 F5 E5 D5:2 | E5:3 G5:3 C5:2 | r:2 E5:2 E5 D5 C5:2 | D5:3 F5:3 A4:2 | "
    "Bb4:3 D5:3 G5:2 | C5:3 E5:3 A5:2 | Bb5:2 A5 F5:2 D5 F5 G5 | ~:4 E5 D5 C5 Bb4 |"
)

STRUM = [(0, 1.9, 76), (2, 0.6, 84), (3, 1.9, 66), (5, 0.9, 68), (6, 0.6, 84), (7, 0.9, 62)]
"""The step, length and force of each stroke. Those on the backbeat are choked."""
ROLL = [0, 2, -1, 1, -2, -1, 2, -2]
"""The string that is picked on each step."""
KICK, RIM, CLAP, TAMBOURINE, SHAKER = 36, 37, 39, 54, 82
HIGH_BONGO, LOW_BONGO, SLAP, HIGH_CONGA, LOW_CONGA = 60, 61, 62, 63, 64


def chord_at(step: int) -> list[int]:
    bar = BARS[step // STEPS_A_BAR]
    name = bar[0] if step % STEPS_A_BAR < STEPS_A_BAR // 2 else bar[-1]
    return [key_of(pitch) for pitch in CHORDS[name].split()]


def strummed(first_bar: int, last_bar: int) -> list[Note]:
    """The hand falls across every string on the beat, and rises across the top three between."""
    notes = []
    for bar in range(first_bar * STEPS_A_BAR, last_bar * STEPS_A_BAR, STEPS_A_BAR):
        for step, length, force in STRUM:
            # A stroke that is held over the middle of the bar takes the chord to come.
            chord = chord_at(bar + step + int(step == 3))
            strings = chord[:-4:-1] if step % 2 else chord
            notes += [Note(bar + step + 0.035 * n, length, key, force) for n, key in enumerate(strings)]
    return notes


def picked(first_bar: int, last_bar: int) -> list[Note]:
    steps = range(first_bar * STEPS_A_BAR, last_bar * STEPS_A_BAR)
    return [
        Note(step, min(3, STEPS_A_BAR - step % STEPS_A_BAR), chord_at(step)[ROLL[step % STEPS_A_BAR]], 72)
        for step in steps
    ]


def harmony(melody: list[Note]) -> list[Note]:
    """The nearest note of the chord that is a third or more below."""
    notes = []
    for note in melody:
        tones = {key % 12 for key in chord_at(int(note.start + note.length / 2))}
        notes.append(replace(note, key=next(key for key in range(note.key - 3, 0, -1) if key % 12 in tones)))
    return notes


def bass() -> list[Note]:
    """Three steps, three and two: the root twice, then its fifth."""
    lowest = key_of("A1")
    notes = []
    for bar in range(0, END * STEPS_A_BAR, STEPS_A_BAR):
        for step, length, interval in [(0, 2.6, 0), (3, 2.4, 0), (6, 1.7, 7)]:
            root = chord_at(bar + step + 1)[0]
            notes.append(Note(bar + step, length, lowest + (root + interval - lowest) % 12, 90 - step))
    return notes


def hand_drums() -> list[Note]:
    notes = beats(SLAP, {2: 78}, 0, END) + beats(LOW_CONGA, {3: 62}, 0, END)
    notes += beats(HIGH_CONGA, {6: 76, 7: 66}, 0, END) + beats(LOW_BONGO, {1: 52, 5: 60}, BRIDGE, LAST_A)
    for section in (FIRST_A, SECOND_A, BRIDGE, LAST_A, END):
        fill = [HIGH_BONGO, HIGH_BONGO, LOW_BONGO, HIGH_BONGO, LOW_BONGO, LOW_BONGO]
        notes += [
            Note(section * STEPS_A_BAR - 3 + n / 2, 0.45, key, 70 + 3 * n) for n, key in enumerate(fill)
        ]
    return notes


def parts() -> list[Part]:
    repeats = phrase(THEME + CLOSED_ENDING, SECOND_A, 88) + phrase(THEME + CLOSED_ENDING, LAST_A, 92)
    lead = phrase(RIFF, 0, 88) + sung(phrase(THEME + OPEN_ENDING, FIRST_A, 88) + repeats)
    octave_below = [replace(note, key=note.key - 12) for note in phrase(BRIDGE_TUNE, BRIDGE)]
    backbeat = {2: 78, 6: 84}
    claps = beats(CLAP, {2: 76, 3: 66, 6: 80}, 0, FIRST_A) + beats(CLAP, backbeat, LAST_A, END)
    jingles = beats(TAMBOURINE, backbeat, SECOND_A, BRIDGE) + beats(TAMBOURINE, backbeat, LAST_A, END)
    shaker = beats(SHAKER, {0: 58, 1: 72, 2: 54, 3: 72, 4: 58, 5: 72, 6: 54, 7: 76}, 0, END)
    strums = strummed(0, BRIDGE) + strummed(LAST_A - 2, END)
    players = [
        Part(band.STEEL_GUITAR, lead, 0, pan=0.1, echo=0.25, highest=6000),
        Part(band.NYLON_GUITAR, sung(phrase(BRIDGE_TUNE, BRIDGE, 92)), 0, pan=0.1, echo=0.35),
        Part(band.NYLON_GUITAR, sung(harmony(repeats) + octave_below), -6.5, pan=0.4),
        Part(band.STEEL_GUITAR, strums, -4.5, pan=-0.4, echo=0.15, lowest=160, highest=7000),
        Part(band.STEEL_GUITAR, picked(BRIDGE, LAST_A - 2), -5.5, pan=-0.4, lowest=140),
        Part(band.UPRIGHT_BASS, bass(), -4, echo=0.05, lowest=40),
        Part(band.PERCUSSION, hand_drums(), -9, pan=0.3, echo=0.15),
        Part(band.PERCUSSION, beats(KICK, {0: 76, 4: 68}, 0, END), -12, echo=0.05, lowest=45, highest=2500),
        Part(band.PERCUSSION, beats(RIM, backbeat, FIRST_A, BRIDGE), -16, pan=-0.1),
        Part(band.PERCUSSION, claps, -12, echo=0.3),
        Part(band.PERCUSSION, jingles, -18, pan=-0.25),
        Part(band.PERCUSSION, shaker, -17, pan=0.35, echo=0.1),
    ]
    # Looser timing would jumble the strings of a strum.
    return [replace(part, notes=loosened(list(part.notes), seed, 0.015)) for seed, part in enumerate(players)]


@recipes.file("assets/audio/toast/music.ogg", LOOPING)
def music() -> bytes:
    return ogg(looped(parts(), END * STEPS_A_BAR, STEP), TRACK_QUALITY)
