"""The diner's tune: a quick swing in F. Four bars of vamp, then eight each of A, A, B, A and a solo."""

from dataclasses import replace

from tools.assets.audio import synthesizer as band
from tools.assets.audio.mixing import Part, looped
from tools.assets.audio.notation import STEPS_A_BAR, Note, beats, key_of, loosened, phrase, sung, swung
from tools.assets.audio.ogg import LOOPING, TRACK_QUALITY, ogg
from tools.assets.registry import Recipes

recipes = Recipes()

STEP = 1 / 6
"""Seconds in an even eighth note, at 180 beats a minute."""
FIRST_A, SECOND_A, BRIDGE, LAST_A, SOLO, END = 4, 12, 20, 28, 36, 44
"""The bar on which each section begins."""

# Three strings of the guitar. The roots are left to the bass.
CHORDS = {
    "F6": "F3 A3 D4",
    "F7": "F3 A3 Eb4",
    "Gm7": "F3 Bb3 D4",
    "G7": "F3 B3 D4",
    "Am7": "G3 C4 E4",
    "Bb6": "G3 Bb3 D4",
    "Bdim": "Ab3 B3 D4",
    "Cm7": "G3 Bb3 Eb4",
    "C7": "G3 Bb3 E4",
    "Dm7": "F3 A3 C4",
    "D7": "F#3 A3 C4",
}
VAMP_CHORDS = "F6 D7 | Gm7 C7 | Am7 D7 | Gm7 C7"
A_CHORDS = "F6 | F6 D7 | Gm7 | C7 | F6 F7 | Bb6 Bdim"
OPEN_CHORDS = f"{A_CHORDS} | F6 D7 | Gm7 C7"
CLOSED_CHORDS = f"{A_CHORDS} | Gm7 C7 | F6"
B_CHORDS = "Cm7 | F7 | Bb6 | Bb6 | Dm7 | G7 | Gm7 | C7"
FORM = [VAMP_CHORDS, OPEN_CHORDS, CLOSED_CHORDS, B_CHORDS, CLOSED_CHORDS, OPEN_CHORDS]
BARS = [bar.split() for section in FORM for bar in section.split("|")]

# A note to each beat.
VAMP_WALK = "F2 A2 D2 F#2  G2 D2 C2 E2  A1 C2 D2 F#2  G2 Bb2 C3 E2"
A_WALK = "F2 A2 C3 A2  F2 E2 D2 F#2  G2 A2 Bb2 B2  C3 Bb2 G2 E2  F2 C2 F2 A2  Bb2 F2 B1 D2"
OPEN_WALK = f"{A_WALK}  C2 F2 D2 F#2  G2 D2 C2 E2"
CLOSED_WALK = f"{A_WALK}  G2 D2 C2 E2  F2 A2 F2 D2"
B_WALK = (
    "C2 D2 Eb2 E2  F2 Eb2 C2 A1  Bb1 D2 F2 G2  Bb2 G2 F2 Eb2  "
    "D2 E2 F2 A2  G2 D2 B1 D2  G2 F2 D2 Db2  C2 D2 Eb2 E2"
)
WALK = [VAMP_WALK, OPEN_WALK, CLOSED_WALK, B_WALK, CLOSED_WALK, OPEN_WALK]

# A dash up the chord and a hop back down, the same a step lower, and a dash that overshoots.
THEME = (
    "C5 D5 F5 A5:2 F5 G#5 A5 | r C6 r A5 F#5:2 D5 r | Bb4 D5 F5 G5:2 D5 F#5 G5 | r Bb5 r G5 E5:2 C5 r | "
    "C5 D5 F5 A5:2 C6 A5 F5 | G5:2 F5 D5 Ab5:2 F5 D5 | "
)
OPEN_ENDING = "C5 F5 r A5:2 F#5 D5 Bb4 | ~:2 D5 C5:3 r:2 |"
CLOSED_ENDING = "D5 F5 r G5:2 Ab5 G5 F5 | ~:4 r:4 |"
# The bridge catches its breath, in long notes.
BRIDGE_TUNE = (
    "G5:3 Eb5:3 C5 D5 | Eb5:2 G5 F5:4 r | F5:3 D5:3 Bb4 C5 | D5:2 F5 G5:4 r | "
    "A5:3 F5:3 D5 E5 | F5:2 A5 G5:4 r | Bb5 r Bb5 A5:2 G5 F5 E5 | ~:2 G5 C5:2 r:3 |"
)
SOLO_TUNE = (
    "r A5 C6 A5 D6 C6 A5 F5 | G5 G#5 A5 F5 F#5 A5 C6 Eb6 | D6:2 Bb5 G5 F5 D5 r:2 | "
    "r Eb5 E5 G5 Bb5 D6 C6 Bb5 | A5+F6 r:2 A5+F6 r:2 A5+Eb6:2 | D6 Bb5 G5 F5 Ab5 B5 D6 B5 | "
    "C6:2 A5 F5 F#5 A5 r D5 | G5 Bb5 A5 G5 E5 C5 r:2 |"
)
VAMP_TUNE = (
    "A4+D5+F5 r:2 A4+C5+F#5:2 r:3 | Bb4+D5+G5 r:2 Bb4+D5+E5:2 r:3 | "
    "C5+E5+G5 r:2 C5+F#5+A5:2 r:3 | D5+F5+Bb5 r D5+F5+A5 Bb4+E5+G5:2 r:3 |"
)

KICK, BRUSH_TAP, BRUSH_SWIRL, HI_HAT, RIDE = 36, 38, 40, 44, 51


def chord_at(step: int) -> list[int]:
    bar = BARS[step // STEPS_A_BAR]
    name = bar[0] if step % STEPS_A_BAR < STEPS_A_BAR // 2 else bar[-1]
    return [key_of(pitch) for pitch in CHORDS[name].split()]


def guitar() -> list[Note]:
    """Four to the bar, with the second and the fourth clipped and leant on."""
    notes = []
    for step in range(0, END * STEPS_A_BAR, 2):
        length, force = (0.8, 72) if step % 4 else (1.3, 62)
        notes += [Note(step + 0.03 * string, length, key, force) for string, key in enumerate(chord_at(step))]
    return notes


def bass() -> list[Note]:
    pitches = " ".join(WALK).split()
    return [Note(2 * beat, 1.8, key_of(pitch), 88 if beat % 2 else 82) for beat, pitch in enumerate(pitches)]


def stabs(first_bar: int, last_bar: int) -> list[Note]:
    """On the first beat, and just ahead of the third, whose chord it takes."""
    notes = []
    for start in range(first_bar * STEPS_A_BAR, last_bar * STEPS_A_BAR, STEPS_A_BAR):
        for step, length in [(start, 1.2), (start + 3, 0.9)]:
            lowest, *others = chord_at(step + 1)
            notes += [Note(step, length, key, 64) for key in [*others, lowest + 12]]
    return notes


def brushes() -> list[Note]:
    notes = beats(BRUSH_TAP, {0: 48, 2: 66, 3: 40, 4: 48, 6: 66, 7: 42}, 0, END)
    for section in (FIRST_A, BRIDGE, LAST_A, SOLO, END):
        notes += beats(BRUSH_TAP, {1: 52, 5: 76}, section - 1, section)
    return notes


def parts() -> list[Part]:
    clarinet = phrase(THEME + OPEN_ENDING, FIRST_A, 76) + phrase(THEME + CLOSED_ENDING, LAST_A, 82)
    vibraphone = phrase(THEME + CLOSED_ENDING, SECOND_A, 80)
    octave_below = [replace(note, key=note.key - 12) for note in phrase(THEME + CLOSED_ENDING, LAST_A)]
    piano = phrase(VAMP_TUNE, 0, 72) + sung(phrase(SOLO_TUNE, SOLO, 78))
    ride = beats(RIDE, {0: 56, 2: 64, 3: 44, 4: 56, 6: 64, 7: 44}, BRIDGE, END)
    players = [
        Part(band.CLARINET, sung(clarinet), -0.5, pan=0.1, echo=0.3, highest=3000),
        Part(band.VIBRAPHONE, sung(vibraphone), 0, pan=0.15, echo=0.3),
        Part(band.MUTED_TRUMPET, sung(phrase(BRIDGE_TUNE, BRIDGE, 72)), -1.5, echo=0.4, highest=2500),
        Part(band.JAZZ_GUITAR, sung(octave_below), -7, pan=-0.2),
        Part(band.PIANO, piano, 0, pan=0.2, echo=0.3),
        Part(band.PIANO, stabs(SECOND_A, SOLO), -8, pan=0.4),
        Part(band.STEEL_GUITAR, guitar(), -7, pan=-0.45, echo=0.15, lowest=150, highest=3500),
        Part(band.UPRIGHT_BASS, bass(), -2.5, echo=0.05, lowest=40),
        Part(band.BRUSH_KIT, brushes(), -12, pan=0.2, echo=0.15),
        Part(band.BRUSH_KIT, beats(BRUSH_SWIRL, {0: 60, 4: 60}, 0, END, length=3.5), -20, pan=0.1),
        Part(band.BRUSH_KIT, beats(HI_HAT, {2: 64, 6: 64}, 0, END), -19, pan=-0.25),
        Part(band.BRUSH_KIT, ride, -19, pan=0.45),
        Part(band.BRUSH_KIT, beats(KICK, {0: 52, 4: 48}, FIRST_A, END), -19, echo=0.05, lowest=40),
    ]
    return [replace(part, notes=loosened(swung(part.notes), seed)) for seed, part in enumerate(players)]


@recipes.file("assets/audio/rush/music.ogg", LOOPING)
def music() -> bytes:
    return ogg(looped(parts(), END * STEPS_A_BAR, STEP), TRACK_QUALITY)
