"""Crockery and guests, for any shop that serves meals. Effects that have a pitch are in F."""

from random import Random

from tools.assets.audio import synthesizer as band
from tools.assets.audio.mixing import effect, played
from tools.assets.audio.ogg import ogg
from tools.assets.audio.voices import AH, EE, OO, mouthed, voice
from tools.assets.audio.waves import along, blip, dying, hiss, layered, ring
from tools.assets.recipes.audio.common_effects import BELL, C7, F7, WOOD
from tools.assets.registry import Recipes

recipes = Recipes()

FOLDER = "assets/audio/common"
CHINA = [(1, 1.0), (1.52, 0.7), (2.4, 0.45), (3.3, 0.2)]


@recipes.file(f"{FOLDER}/pop.ogg")
def pop() -> bytes:
    lips = hiss(dying(0.015), 900, 3500, seed=1)
    return ogg(effect(layered([(0, 0.4 * lips), (0, blip(350, 1900, 0.19))])))


@recipes.file(f"{FOLDER}/scribble.ogg")
def scribble() -> bytes:
    """Quick strokes of a pencil, a long one under them, and a full stop."""
    layers = [(0.47, 0.8 * ring(1047, 0.06, WOOD))]
    for seed, (start, seconds) in enumerate(
        [(0, 0.06), (0.07, 0.05), (0.13, 0.07), (0.21, 0.05), (0.29, 0.15)]
    ):
        stroke = along([(0, 0), (0.012, 1), (0.6 * seconds, 0.7), (seconds, 0)])
        lowest = 1900 if seed % 2 else 1300
        layers.append((start, hiss(stroke, lowest, 2.4 * lowest, seed)))
    return ogg(effect(layered(layers), 0.08))


@recipes.file(f"{FOLDER}/bell.ogg")
def bell() -> bytes:
    """Two pats on a counter bell, higher than the door's so that they are not confused."""
    pat = layered(
        [(0, ring(F7, 1.4, BELL)), (0, 0.4 * ring(F7 / 2, 0.5, BELL)), (0, 0.3 * ring(900, 0.03, WOOD))]
    )
    return ogg(effect(layered([(0, 0.8 * pat), (0.16, pat)]), 0.2))


@recipes.file(f"{FOLDER}/plate.ogg")
def plate() -> bytes:
    """It knocks on the table, and rocks to rest."""
    rocks = [(0, 1.0), (0.075, 0.6), (0.13, 0.35), (0.17, 0.2)]
    china = [(at, level * ring(1480, 0.2, CHINA)) for at, level in rocks]
    return ogg(effect(layered([(0, blip(330, 190, 0.1)), *china])))


@recipes.file(f"{FOLDER}/sigh.ogg")
def sigh() -> bytes:
    """More breath than voice, and falling."""
    seconds = 0.8
    shape = along([(0, 0), (0.02, 0.4), (0.14, 1), (0.4, 0.6), (seconds, 0)])
    hum = voice([(0, 470), (0.12, 523), (0.45, 370), (seconds, 294)], AH, OO)
    breath = mouthed(hiss(shape, 400, 4000, seed=3), AH)
    return ogg(effect(hum * shape**2 + 0.55 * breath, 0.15))


@recipes.file(f"{FOLDER}/cheer.ogg")
def cheer() -> bytes:
    """A "yay!" from small voices on the chord of F, and the patter of paws."""
    chance = Random(2)
    layers = []
    for number, hertz in enumerate([523, 440, 698, 349, 528, 445, 880]):
        seconds = chance.uniform(0.55, 0.8)
        pitch = [(0, 0.72 * hertz), (0.13, hertz), (0.7 * seconds, 1.02 * hertz), (seconds, 0.85 * hertz)]
        shape = along([(0, 0), (0.03, 0.7), (0.15, 1), (0.7 * seconds, 0.7), (seconds, 0)])
        layers.append((0.018 * number, voice(pitch, AH, EE) * shape))
    for seed in range(26):
        start = chance.uniform(0.15, 1.15)
        layers.append((start, 0.6 * (1.35 - start) * hiss(dying(0.05), 900, 3200, seed)))
    return ogg(effect(layered(layers), 0.3))


@recipes.file(f"{FOLDER}/star.ogg")
def star() -> bytes:
    layers = [
        (0, 0.6 * blip(500, 1400, 0.12)),
        (0, played(band.VIBRAPHONE, "F5:4", 0.1, force=105)),
        (0.04, 0.6 * played(band.CELESTA, "C6 F6:4", 0.06)),
        (0.16, 0.2 * ring(C7, 0.6, BELL)),
    ]
    return ogg(effect(layered(layers), 0.25))
