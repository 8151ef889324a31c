"""The restaurant game's board and renovations. Effects that have a pitch are in F."""

import numpy as np

from tools.assets.audio import synthesizer as band
from tools.assets.audio.mixing import effect, played
from tools.assets.audio.ogg import ogg
from tools.assets.audio.voices import AH, EE, OO, voice
from tools.assets.audio.waves import Wave, along, blip, dying, hiss, layered, ring
from tools.assets.recipes.audio.common_effects import BELL, COIN, F6, WOOD
from tools.assets.registry import Recipes

recipes = Recipes()

FOLDER = "assets/audio/merge"
F5, C6 = 698.5, 1046.5
HOLLOW = [(1, 1.0), (1.58, 0.3), (2.71, 0.22), (4.1, 0.08)]
"""A wood block's slit makes its second mode lower than a bar's."""


def knock(hertz: float, seconds: float) -> Wave:
    stick = hiss(dying(0.012, attack=0.0003), 1500, 5000, seed=1)
    return layered([(0, ring(hertz, seconds, HOLLOW)), (0, 0.4 * stick)])


def swept(seconds: float, first: float, last: float) -> Wave:
    """Air whose pitch glides, as bands of noise that swell one after another."""
    swell = along([(0, 0), (seconds / 4, 1), (seconds / 2, 0)]) ** 1.5
    bands = enumerate(np.geomspace(first, last, 7))
    return layered([(n * seconds / 12, hiss(swell, hertz / 1.3, hertz * 1.3, n)) for n, hertz in bands])


@recipes.file(f"{FOLDER}/block.ogg")
def block() -> bytes:
    """For buttons, and higher or lower for lifting and putting down."""
    return ogg(effect(knock(C6, 0.14), 0.1))


@recipes.file(f"{FOLDER}/pop.ogg")
def pop() -> bytes:
    """A cork leaves a small bottle."""
    lips = hiss(dying(0.02, attack=0.0005), 900, 3500, seed=2)
    return ogg(
        effect(layered([(0, blip(440, 4200, 0.24)), (0, 0.3 * blip(260, 130, 0.09)), (0, 0.3 * lips)]))
    )


@recipes.file(f"{FOLDER}/chime.ogg")
def chime() -> bytes:
    """One note with its octave, so that it suits the music on any step of the scale."""
    layers = [(0, played(band.CELESTA, "F5:4", 0.1)), (0, 0.5 * ring(F5, 0.9, [(1, 1.0), (4, 0.2)]))]
    return ogg(effect(layered([*layers, (0.06, 0.4 * ring(F6, 0.8, BELL))]), 0.25))


@recipes.file(f"{FOLDER}/dispense.ogg")
def dispense() -> bytes:
    """A latch, a ratchet that speeds up, and the clunk of a spring."""
    tooth = layered([(0, ring(2100, 0.03, COIN)), (0, 0.8 * hiss(dying(0.02, 0.0003), 2000, 7000, seed=3))])
    ratchet = [(at, 0.55 * tooth) for at in (0.03, 0.056, 0.078, 0.096)]
    clunk = layered([(0, blip(330, 120, 0.14)), (0, 0.7 * ring(520, 0.14, WOOD))])
    latch = layered([(0, ring(880, 0.07, COIN)), (0, 0.6 * tooth)])
    return ogg(
        effect(layered([(0, 0.7 * latch), *ratchet, (0.12, clunk), (0.13, 0.5 * blip(400, 1100, 0.2))]))
    )


@recipes.file(f"{FOLDER}/dust.ogg")
def dust() -> bytes:
    """A breath across a shelf."""
    puff = hiss(dying(0.3, attack=0.01), 500, 2400, seed=4)
    return ogg(effect(layered([(0, puff), (0, 0.5 * swept(0.3, 2600, 1200))]), 0.05))


@recipes.file(f"{FOLDER}/whoosh.ogg")
def whoosh() -> bytes:
    cloth = hiss(along([(0, 0), (0.02, 0.3), (0.3, 0.4), (0.6, 0)]), 200, 700, seed=8)
    return ogg(effect(layered([(0, cloth), (0, swept(0.7, 450, 4200))]), 0.2), 0.1)


@recipes.file(f"{FOLDER}/sparkle.ogg")
def sparkle() -> bytes:
    """Up the five-note scale, and a few glints on the way down."""
    run = played(band.CELESTA, "F5 A5 C6 D6 F6 G6 A6 C7:5", 0.045)
    glints = [(0.42, 2794, 0.3), (0.53, 3520, 0.22), (0.66, 2349, 0.18), (0.8, 2794, 0.12)]
    layers = [(at, level * ring(hertz, 0.6, BELL)) for at, hertz, level in glints]
    return ogg(effect(layered([(0, run), *layers]), 0.3), 0.1)


@recipes.file(f"{FOLDER}/task.ogg")
def task() -> bytes:
    """A stamp, and the guitar agrees."""
    strum = played(band.NYLON_GUITAR, "F3+C4:0.5 A4:0.5 D5:0.5 r:2 C5+F5:7", 0.05, 100)
    return ogg(effect(layered([(0, 0.6 * knock(F5, 0.12)), (0.02, strum)]), 0.2), 0.1)


@recipes.file(f"{FOLDER}/level_up.ogg")
def level_up() -> bytes:
    """A clockwork is wound, and plays."""
    winding = [(0.05 * n, 0.5 * knock(F5 * 1.12**n, 0.05)) for n in range(4)]
    return ogg(effect(layered([*winding, (0.2, played(band.MARIMBA, "F5 A5 C6 A5+F6:4", 0.08))]), 0.2), 0.1)


@recipes.file(f"{FOLDER}/murmur.ogg")
def murmur() -> bytes:
    """Three soft syllables, as a line of dialogue begins."""
    shape = along([(0, 0), (0.012, 1), (0.05, 0.8), (0.08, 0)])
    syllables = [(392, OO, AH), (466, EE, AH), (349, AH, OO)]
    layers = [
        (0.09 * number, shape * voice([(0, hertz), (0.08, 1.08 * hertz)], first, last))
        for number, (hertz, first, last) in enumerate(syllables)
    ]
    return ogg(effect(layered(layers), 0.05))


@recipes.file(f"{FOLDER}/chapter.ogg")
def chapter() -> bytes:
    """The tune's first bar, which this time climbs home."""
    chords = "Bb2+A3+D4+F4:4 C3+Bb3+D4+E4:3 F2+C3+A3+D4+G4:12"
    layers = [
        played(band.PIANO, "A5:2 F5 A5 C6:2 E6 F6+A5:12", 0.14),
        played(band.NYLON_GUITAR, chords, 0.14, 95),
        0.3 * played(band.CELESTA, "r:9 C6 D6 G6 A6:6", 0.14, force=70),
    ]
    return ogg(effect(layered([(0, layer) for layer in layers]), 0.3), 0.1)
