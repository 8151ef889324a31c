"""The cafe's tune: a bossa nova in F. Four bars of vamp, then A, A, B and A, of eight bars each."""

from dataclasses import replace

from tools.assets.audio import synthesizer as band
from tools.assets.audio.mixing import Part, looped
from tools.assets.audio.notation import STEPS_A_BAR, Note, key_of, loosened, phrase, sung
from tools.assets.audio.ogg import LOOPING, TRACK_QUALITY, ogg
from tools.assets.registry import Recipes

recipes = Recipes()

STEP = 0.25
"""Seconds in an eighth note, at 120 beats a minute."""
FIRST_A, SECOND_A, BRIDGE, LAST_A, END = 4, 12, 20, 28, 36
"""The bar on which each section begins."""

# The bass's root and fifth, then the guitar's four strings, which move by the smallest steps they can.
CHORDS = {
    "Fmaj7": "F2 C2 F3 A3 C4 E4",
    "F6": "F2 C2 F3 A3 C4 D4",
    "F7": "F2 C2 F3 A3 C4 Eb4",
    "Gm7": "G2 D2 F3 Bb3 D4 F4",
    "G7": "G2 D2 F3 B3 D4 F4",
    "Am7": "A1 E2 G3 A3 C4 E4",
    "A7": "A1 E2 G3 A3 C#4 E4",
    "Bbmaj7": "Bb1 F2 F3 A3 D4 F4",
    "Bbm6": "Bb1 F2 G3 Bb3 Db4 F4",
    "Cm7": "C2 G2 G3 Bb3 C4 Eb4",
    "C9": "C2 G2 G3 Bb3 D4 E4",
    "Dm7": "D2 A1 F3 A3 C4 D4",
    "D9": "D2 A1 F#3 A3 C4 E4",
    "Em7b5": "E2 Bb1 G3 Bb3 D4 E4",
}
VAMP_CHORDS = "Fmaj7 | Bbmaj7 | Am7 | Gm7 C9"
A_CHORDS = "Fmaj7 | Em7b5 A7 | Dm7 | Cm7 F7 | Bbmaj7 | Bbm6"
OPEN_CHORDS = "Am7 D9 | Gm7 C9"
B_CHORDS = "Bbmaj7 | C9 | Am7 | Dm7 | Gm7 | Am7 D9 | G7 | Gm7 C9"
FORM = [VAMP_CHORDS, A_CHORDS, OPEN_CHORDS, A_CHORDS, "Gm7 C9 | F6 F7", B_CHORDS, A_CHORDS, "Gm7 C9 | F6 C9"]
BARS = [bar.split() for section in FORM for bar in section.split("|")]

# One figure, climbing three times, each answered by a sigh.
THEME = (
    "r A4 C5 E5:2 D5 C5:2 | D5:3 Bb4 C#5:2 A4:2 | r A4 D5 F5:2 E5 D5:2 | Eb5:3 D5 C5:2 A4:2 | "
    "r D5 F5 A5:2 G5 F5:2 | "
)
OPEN_ENDING = "G5:3 F5 Db5:3 C5 | ~:2 E5:2 D5 C5 A4 Bb4 | ~:3 A4 G4:3 r |"
CLOSED_ENDING = "G5:3 F5 Db5:2 C5:2 | Bb4:2 D5 A4:3 G4 F4 | ~:5 r:3 |"
BRIDGE_TUNE = (
    "r:5 C5 D5 Eb5 | F5:3 G5 A5:3.5 r:0.5 | G5:3 E5 C5:2 D5 E5 | ~:3 G5 C6:3 A5 | ~:5 r F5 E5 | "
    "D5:3 F5 Bb5:3 A5 | ~:2 G5:2 F#5:2 A5:1.5 r:0.5 | E5:3 D5 B4:2 D5 F5 | ~:3 D5 E5:3 r |"
)
# The last time round, the flute holds long notes above the theme, and comes down to close in sixths.
DESCANT = "A5:8 | G5:7 r | A5:8 | G5:4 A5:3 r | D6:7 Db6 | ~:4 Bb5:3 r | F5:4 E5:3 D5 | ~:5 r:3 |"
VAMP_TUNE = "r:3 A4+C5 C5+E5:2 D5+A5:2 | D5+F5:6 r:2 | r:3 G4+C5 C5+E5:2 E5+G5:2 | D5+F5:3 Bb4+E5:3 r:2 |"
TURNAROUND = "r:5 G5 E5 D5 |"

STRUMS = [(0, 1.6, 64), (2, 2.2, 58), (5, 1.2, 60), (7, 2.4, 66), (10, 1.5, 56), (13, 2.3, 62)]
"""The start, length and force of each chord in two bars. The fourth is the next bar's, played early."""
KICK, RIM, BRUSH, SHAKER = 36, 37, 38, 82
CLAVE = (0, 3, 6, 10, 13)


def chord_at(step: int) -> list[int]:
    bar = BARS[step // STEPS_A_BAR % len(BARS)]
    name = bar[0] if step % STEPS_A_BAR < STEPS_A_BAR // 2 else bar[-1]
    return [key_of(pitch) for pitch in CHORDS[name].split()]


def guitar() -> list[Note]:
    notes = []
    for pair in range(0, END * STEPS_A_BAR, 2 * STEPS_A_BAR):
        for offset, length, force in STRUMS:
            strings = chord_at(pair + offset + 1)[2:]
            for string, key in enumerate(strings):
                notes.append(Note(pair + offset + 0.025 * (string - 1), length, key, force + 2 * string))
    return notes


def bass() -> list[Note]:
    notes = []
    for bar, names in enumerate(BARS):
        start = bar * STEPS_A_BAR
        root, fifth = chord_at(start)[:2]
        second = fifth if len(names) == 1 else chord_at(start + 4)[0]
        # Where the guitar changes chord early, the bass goes with it.
        pickup = chord_at(start + STEPS_A_BAR)[0] if bar % 2 == 0 else second
        notes += [Note(start, 2.8, root, 86), Note(start + 3, 0.7, root, 66)]
        notes += [Note(start + 4, 2.8, second, 82), Note(start + 7, 0.7, pickup, 68)]
    return notes


def held_chords(first_bar: int, last_bar: int) -> list[Note]:
    notes = []
    for bar in range(first_bar, last_bar):
        length = STEPS_A_BAR // len(BARS[bar])
        for start in range(bar * STEPS_A_BAR, (bar + 1) * STEPS_A_BAR, length):
            notes += [Note(start, length - 1, key, 60) for key in chord_at(start)[3:]]
    return notes


def beats(key: int, forces: dict[int, int], first_bar: int, last_bar: int) -> list[Note]:
    """Repeats a pattern of two bars, given as the force on each of its steps."""
    pairs = range(first_bar * STEPS_A_BAR, last_bar * STEPS_A_BAR, 2 * STEPS_A_BAR)
    return [Note(pair + step, 0.9, key, force) for pair in pairs for step, force in forces.items()]


def parts() -> list[Part]:
    vibraphone = phrase(THEME + OPEN_ENDING, FIRST_A, 72) + phrase(THEME + CLOSED_ENDING, LAST_A, 76)
    piano = phrase(THEME + CLOSED_ENDING, SECOND_A, 72)
    bridge = sung(phrase(BRIDGE_TUNE, BRIDGE - 1, 70))
    fills = phrase(VAMP_TUNE, 0, 62) + phrase(TURNAROUND, END - 1, 56)
    shaker = beats(SHAKER, dict(enumerate([62, 44, 74, 50] * 4)), 0, END)
    # A shaker takes a moment to speak, so it is played ahead of the beat.
    shaker = [replace(note, start=note.start - 0.1) for note in shaker]
    kick = beats(KICK, {0: 56, 4: 62, 8: 56, 12: 62}, FIRST_A, END)
    rim = beats(RIM, dict.fromkeys(CLAVE, 62), SECOND_A, END)
    brush = beats(BRUSH, {2: 54, 6: 58, 10: 54, 14: 60, 15: 42}, FIRST_A, END)
    players = [
        Part(band.VIBRAPHONE, sung(vibraphone), 0, pan=0.1, echo=0.35),
        Part(band.PIANO, sung(piano), 0, pan=0.1, echo=0.35),
        Part(band.PIANO, fills, -2, pan=0.2, echo=0.4),
        Part(band.FLUTE, bridge, -0.5, echo=0.45, highest=1500),
        Part(band.FLUTE, phrase(DESCANT, LAST_A, 52), -9, pan=-0.3, echo=0.6, highest=1200),
        Part(band.ELECTRIC_PIANO, held_chords(SECOND_A, BRIDGE), -11, pan=0.5, echo=0.4),
        Part(band.STRINGS, held_chords(BRIDGE, LAST_A), -11, pan=0.45, echo=0.6),
        Part(band.NYLON_GUITAR, guitar(), -3.5, pan=-0.4, lowest=130),
        Part(band.UPRIGHT_BASS, bass(), -4, echo=0.05, lowest=40),
        Part(band.BRUSH_KIT, shaker, -19, pan=0.45),
        Part(band.BRUSH_KIT, kick, -17, echo=0.05, lowest=40),
        Part(band.BRUSH_KIT, rim, -18, pan=-0.2),
        Part(band.BRUSH_KIT, brush, -18, pan=0.2),
    ]
    return [replace(part, notes=loosened(list(part.notes), seed)) for seed, part in enumerate(players)]


@recipes.file("assets/audio/cafe/music.ogg", LOOPING)
def music() -> bytes:
    return ogg(looped(parts(), END * STEPS_A_BAR, STEP), TRACK_QUALITY)
