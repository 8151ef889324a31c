"""The restaurant game's tune: a slow bossa nova in F. Two bars of vamp, then eight each of A, B and A."""

from dataclasses import replace

from tools.assets.audio import synthesizer as band
from tools.assets.audio.mixing import Part, looped
from tools.assets.audio.notation import STEPS_A_BAR, Note, beats, key_of, loosened, phrase, sung
from tools.assets.audio.ogg import LOOPING, ogg
from tools.assets.registry import Recipes

recipes = Recipes()

STEP = 2 / 7
"""Seconds in an eighth note, at 105 beats a minute."""
QUALITY = 0.0
"""Lower than the other tracks' quality, since this one has little treble to lose."""
FIRST_A, BRIDGE, LAST_A, END = 2, 10, 18, 26
"""The bar on which each section begins."""

# The thumb's two notes, then the three that the fingers pluck together.
CHORDS = {
    "Fmaj7": "F2 C3 E3 A3 C4",
    "F6": "F2 C3 D3 A3 C4",
    "F7": "F2 C3 Eb3 A3 D4",
    "Gm7": "G2 D3 F3 Bb3 D4",
    "Abdim": "Ab2 Ab2 F3 B3 D4",
    "Am7": "A2 E2 G3 C4 E4",
    "A7": "A2 E2 G3 C#4 E4",
    "Bbmaj7": "Bb2 F2 A3 D4 F4",
    "Bbm6": "Bb2 F2 G3 Db4 F4",
    "Bm7b5": "B2 F2 A3 D4 F4",
    "Cm7": "C3 G2 Eb3 Bb3 D4",
    "C9": "C3 G2 E3 Bb3 D4",
    "Dm7": "D3 A2 F3 C4 E4",
    "Dm/C": "C3 C3 F3 A3 D4",
    "Em7b5": "E2 Bb2 G3 Bb3 D4",
}
VAMP_CHORDS = "Fmaj7 | Cm7 F7"
A_CHORDS = "Bbmaj7 | Bbm6 | Am7 | Abdim | Gm7 | C9"
B_CHORDS = "Em7b5 | A7 | Dm7 | Dm/C | Bm7b5 | Bbm6 | Am7 Dm7 | Cm7 F7"
FORM = [VAMP_CHORDS, A_CHORDS, "Fmaj7 | F6", B_CHORDS, A_CHORDS, "F6 | Gm7 C9"]
BARS = [bar.split() for section in FORM for bar in section.split("|")]

# A held note dips and leans over the bar line, three times, as the bass walks down under it.
THEME = "A4:3 F4 A4 C5:2 Bb4 | ~:4 r G4 F4 G4 | ~:3 E4 G4 A4:2 B4 | ~:4 r Ab4 G4 F4 | ~:3 D4 F4 A4:2 D5 | "
OPEN_ENDING = "~:3 C5 Bb4 A4:2 G4 | ~ A4:2 E4:5 | ~:2 r:6 |"
CLOSED_ENDING = "~:3 E5 D5 A4:2 G4 | ~:2 A4 F4:5 | ~:2 r:6 |"
# The bridge remembers harder times, in D minor.
BRIDGE_TUNE = (
    "r:2 G5 A5 Bb5:3 A5 | ~:3 G5 E5 C#5:2 E5 | ~:2 F5 G5 A5:3 E5 | ~:3 D5:3 r:2 | "
    "r:2 D5 F5 A5:3 G5 | ~:3 F5 Db5 F5:2 E5 | ~:3 C5 E5 D5:2 r | Eb5:3 D5 C5:2 r:2 |"
)
# Each plays only where the other holds a note.
VAMP_TUNE = "r:2 A5+C5 G5+C5:2 E5+A4:3 | r Eb5+G4:2 D5+A4:3 r:2 |"
FIRST_ANSWERS = "r:8 | r:2 Db5+F5:3 r:3 | r:8 | r:2 D5+F5:3 r:3 | r:8 | r:8 | r:5 A4 C5 E5 | D5+A5:5 r:3 |"
LAST_ANSWERS = (
    "D5+F5:7 r | r G5 F5 Db5:4 r | C5+E5:7 r | r Ab5 F5 D5:4 r | Bb4+F5:7 r | r:8 | "
    "r:4 C5 D5 G5 F5+A5 | ~:2 D5+F5 Bb4+E5:4 r |"
)
BRIDGE_ANSWERS = (
    "G4:8 | G4:4 E4:4 | F4:7 r | r:4 F4 G4 A4 B4 | ~:7 Bb4 | ~:7 r | G4:4 F4:4 | G4:4 r F4 G4:2 |"
)

PLUCKS = [(0, 1.3, 62), (3, 1.6, 60), (6, 1.4, 56), (9, 1.5, 58), (12, 1.3, 56), (14, 1.5, 52)]
"""The start, length and force of each chord in two bars."""
RIM, SHAKER = 37, 82


def chord_at(step: int) -> list[int]:
    bar = BARS[step // STEPS_A_BAR]
    name = bar[0] if step % STEPS_A_BAR < STEPS_A_BAR // 2 else bar[-1]
    return [key_of(pitch) for pitch in CHORDS[name].split()]


def fingers() -> list[Note]:
    """A pluck just before the middle of the bar takes the chord to come."""
    return [
        Note(pair + offset + 0.02 * string, length, key, force + 2 * string)
        for pair in range(0, END * STEPS_A_BAR, 2 * STEPS_A_BAR)
        for offset, length, force in PLUCKS
        for string, key in enumerate(chord_at(pair + offset + 1)[2:])
    ]


def thumb() -> list[Note]:
    notes = []
    for bar, names in enumerate(BARS):
        start = bar * STEPS_A_BAR
        second = chord_at(start + 4)[1 if len(names) == 1 else 0]
        notes += [Note(start, 3.7, chord_at(start)[0], 74), Note(start + 4, 3.7, second, 70)]
    return notes


def parts() -> list[Part]:
    tune = phrase(THEME + OPEN_ENDING, FIRST_A, 84) + phrase(THEME + CLOSED_ENDING, LAST_A, 88)
    answers = phrase(VAMP_TUNE, 0, 58) + phrase(FIRST_ANSWERS, FIRST_A, 50) + phrase(LAST_ANSWERS, LAST_A, 52)
    shaker = beats(SHAKER, dict(enumerate([58, 42, 68, 46] * 2)), 0, END)
    rim = [Note(note.start, 0.9, RIM, 56) for note in fingers()[::3] if note.start >= BRIDGE * STEPS_A_BAR]
    players = [
        Part(band.NYLON_GUITAR, sung(tune), 0, pan=0.1, echo=0.35, highest=6000),
        Part(band.NYLON_GUITAR, phrase(BRIDGE_ANSWERS, BRIDGE, 66), -8, pan=0.1, echo=0.35, highest=4000),
        Part(band.PIANO, sung(phrase(BRIDGE_TUNE, BRIDGE, 64)), -0.5, pan=0.3, echo=0.4),
        Part(band.PIANO, answers, -5, pan=0.35, echo=0.45),
        Part(band.NYLON_GUITAR, fingers(), -4, pan=-0.35, lowest=130, highest=5000),
        Part(band.NYLON_GUITAR, thumb(), -8, pan=-0.2, echo=0.1, lowest=70, highest=2500),
        Part(band.UPRIGHT_BASS, thumb(), -8, echo=0.05, lowest=50),
        Part(band.BRUSH_KIT, shaker, -22, pan=0.3, echo=0.1, highest=7000),
        Part(band.BRUSH_KIT, rim, -22, pan=-0.1),
    ]
    return [replace(part, notes=loosened(list(part.notes), seed, 0.02)) for seed, part in enumerate(players)]


@recipes.file("assets/audio/merge/music.ogg", LOOPING)
def music() -> bytes:
    return ogg(looped(parts(), END * STEPS_A_BAR, STEP), QUALITY)
