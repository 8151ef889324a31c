"""The toast shop's food, tools and rewards. Effects that have a pitch are in F."""

from random import Random

import numpy as np

from tools.assets.audio import synthesizer as band
from tools.assets.audio.mixing import effect, endless, played
from tools.assets.audio.ogg import LOOPING, ogg
from tools.assets.audio.voices import AH, EE, OO, voice
from tools.assets.audio.waves import Wave, along, blip, clock, dying, hiss, layered, ring, tone
from tools.assets.recipes.audio.common_effects import WOOD, bubbles
from tools.assets.registry import Recipes

recipes = Recipes()

FOLDER = "assets/audio/toast"
STEEL = [(1, 1.0), (1.41, 0.6), (2.19, 0.5), (3.07, 0.3)]
LOOP_SECONDS = 3.0


def crackle(count: int, seconds: float, lowest: float, seed: int) -> Wave:
    """Drops of fat, or crumbs: many small bursts and a few large ones."""
    chance = Random(seed)
    layers = []
    for number in range(count):
        hertz = lowest * chance.uniform(1, 2.2)
        burst = hiss(dying(chance.uniform(0.006, 0.02), 0.0004), hertz, 2.4 * hertz, seed + number)
        layers.append((chance.uniform(0, seconds), (0.15 + chance.random() ** 4) * burst))
    return layered(layers)


def steady(lowest: float, highest: float, seed: int) -> Wave:
    """Noise whose ends overlap in a loop, and add up to the power of its middle."""
    return hiss(
        np.sqrt(along([(0, 0), (0.5, 1), (LOOP_SECONDS, 1), (LOOP_SECONDS + 0.5, 0)])), lowest, highest, seed
    )


@recipes.file(f"{FOLDER}/sizzle_loop.ogg", LOOPING)
def sizzle() -> bytes:
    """Butter on steel: thin and dry."""
    layers = [0.16 * steady(3000, 8500, 1), 0.04 * steady(700, 3000, 2), crackle(330, LOOP_SECONDS, 1800, 3)]
    return ogg(endless(layered([(0, layer) for layer in layers]), LOOP_SECONDS), 0.1)


@recipes.file(f"{FOLDER}/fryer_loop.ogg", LOOPING)
def fryer() -> bytes:
    """Deep oil: lower and wetter than the grill, so that both can be told at once."""
    layers = [
        0.13 * steady(900, 4500, 4),
        0.5 * crackle(200, LOOP_SECONDS, 900, 5),
        0.4 * bubbles(75, LOOP_SECONDS, (330, 330), 6),
        0.3 * bubbles(170, LOOP_SECONDS, (850, 850), 7),
    ]
    return ogg(endless(layered([(0, layer) for layer in layers]), LOOP_SECONDS), 0.1)


@recipes.file(f"{FOLDER}/plop.ogg")
def plop() -> bytes:
    """A soft slap, and a small rebound."""
    slap = hiss(dying(0.06), 600, 2400, seed=1)
    return ogg(
        effect(layered([(0, blip(760, 130, 0.22)), (0, 0.35 * slap), (0.06, 0.4 * blip(330, 800, 0.12))]))
    )


@recipes.file(f"{FOLDER}/squirt.ogg")
def squirt() -> bytes:
    """A bottle splutters, and its last drop falls."""
    shape = along([(0, 0), (0.015, 1), (0.2, 0.8), (0.3, 0)])
    splutter = shape * (0.55 + 0.45 * tone(along([(0, 48), (0.3, 22)])))
    nozzle = tone(along([(0, 420), (0.12, 760), (0.3, 520)]), [1, 0.5, 0.3]) * splutter
    layers = [(0, 0.6 * hiss(splutter, 1100, 4200, seed=2)), (0, 0.4 * nozzle), (0.29, blip(420, 1300, 0.12))]
    return ogg(effect(layered(layers)))


@recipes.file(f"{FOLDER}/sear.ogg")
def sear() -> bytes:
    """Something cold meets the heat."""
    steam = hiss(along([(0, 0), (0.02, 1), (0.2, 0.5), (0.65, 0)]), 2200, 8000, seed=3)
    return ogg(
        effect(layered([(0, 0.8 * blip(330, 140, 0.12)), (0, 0.4 * steam), (0, crackle(40, 0.4, 1500, 4))]))
    )


@recipes.file(f"{FOLDER}/flip.ogg")
def flip() -> bytes:
    """A spatula scrapes under, and the toast whirls and slaps down."""
    scrape = hiss(along([(0, 0), (0.01, 1), (0.08, 0)]), 2500, 6500, seed=5)
    whirl = tone(along([(0, 350), (0.14, 880), (0.22, 700)])) * along([(0, 0), (0.1, 1), (0.22, 0)])
    steam = hiss(dying(0.7), 2500, 8000, seed=6)
    layers = [(0, 0.5 * ring(1900, 0.16, STEEL)), (0, 0.4 * scrape), (0.04, 0.4 * whirl)]
    return ogg(effect(layered([*layers, (0.28, blip(420, 130, 0.16)), (0.28, 0.45 * steam)])))


@recipes.file(f"{FOLDER}/basket.ogg")
def basket() -> bytes:
    """Wire is knocked twice against the rim, and drips."""
    knock = layered([(0, ring(980, 0.45, STEEL)), (0, 0.5 * hiss(dying(0.3), 2000, 6500, seed=7))])
    return ogg(
        effect(layered([(0, knock), (0.12, 0.9 * knock), (0.16, 1.3 * bubbles(5, 0.2, (900, 650), 8))]))
    )


@recipes.file(f"{FOLDER}/burning.ogg")
def burning() -> bytes:
    """A timer's three beeps. Nothing else in the shop is electric, so it is noticed."""
    beep = tone(np.full_like(clock(0.09), 1174.7), [1, 0.1, 0.25]) * along(
        [(0, 0), (0.006, 1), (0.07, 1), (0.09, 0)]
    )
    swell = [(0.15 * number, (0.7 + 0.15 * number) * beep) for number in range(3)]
    return ogg(effect(layered(swell), 0.15))


@recipes.file(f"{FOLDER}/shaker.ogg")
def shaker() -> bytes:
    """Three shakes, each with a softer stroke back."""
    grains = along([(0, 0), (0.018, 1), (0.04, 0.35), (0.08, 0)])
    layers = [
        (0.075 * n, (0.35 if n % 2 else 1) * hiss(grains, 3200 - 900 * (n % 2), 8500, n)) for n in range(5)
    ]
    return ogg(effect(layered(layers), 0.08))


@recipes.file(f"{FOLDER}/knife.ogg")
def knife() -> bytes:
    """Through the crust, and onto the board."""
    blade = hiss(along([(0, 0), (0.02, 1), (0.15, 0)]), 2500, 7500, seed=9)
    board = layered([(0, ring(520, 0.2, WOOD)), (0, 0.6 * blip(260, 140, 0.1))])
    return ogg(effect(layered([(0, 0.5 * blade), (0.01, 0.9 * crackle(60, 0.15, 900, 10)), (0.16, board)])))


@recipes.file(f"{FOLDER}/bin.ogg")
def pedal_bin() -> bytes:
    """A thump in the bag, and the lid claps shut."""
    lid = ring(410, 0.4, STEEL)
    layers = [
        (0, blip(300, 90, 0.22)),
        (0, 0.5 * crackle(30, 0.14, 1100, 11)),
        (0.17, 0.6 * lid),
        (0.25, 0.25 * lid),
    ]
    return ogg(effect(layered(layers)))


@recipes.file(f"{FOLDER}/slide.ogg")
def slide() -> bytes:
    low = hiss(along([(0, 0), (0.05, 1), (0.2, 0)]), 350, 1100, seed=12)
    high = hiss(along([(0, 0), (0.08, 1), (0.22, 0)]), 900, 2600, seed=13)
    return ogg(effect(layered([(0, low), (0.03, 0.6 * high)]), 0.05))


@recipes.file(f"{FOLDER}/shutter.ogg")
def shutter() -> bytes:
    click = layered([(0, hiss(dying(0.09, 0.0005), 1800, 8000, seed=14)), (0, 0.6 * ring(1500, 0.04, STEEL))])
    spring = hiss(along([(0, 1), (0.07, 0.3)]), 2500, 5000, seed=15)
    return ogg(
        effect(layered([(0, click), (0.015, 0.3 * spring), (0.085, click), (0.085, ring(700, 0.09, WOOD))]))
    )


@recipes.file(f"{FOLDER}/yum.ogg")
def yum() -> bytes:
    """A pleased "mm-yum!", which swoops up to the keynote."""
    pitch = [(0, 349), (0.14, 392), (0.2, 440), (0.33, 698), (0.42, 698), (0.6, 523)]
    shape = along([(0, 0), (0.02, 0.6), (0.12, 0.6), (0.17, 0.1), (0.26, 1), (0.45, 0.8), (0.6, 0)])
    return ogg(effect(voice(pitch, EE, AH) * shape, 0.15))


@recipes.file(f"{FOLDER}/hmm.ogg")
def hmm() -> bytes:
    """Not bad, not good: it dips, and ends on a question."""
    shape = along([(0, 0), (0.03, 0.8), (0.15, 1), (0.36, 0.8), (0.48, 0)])
    return ogg(effect(voice([(0, 415), (0.24, 349), (0.48, 440)], OO, OO) * shape, 0.15))


@recipes.file(f"{FOLDER}/rank_up.ogg")
def rank_up() -> bytes:
    """The tune's riff, turned upwards."""
    tune = "C5 F5 A5 Bb5:2 C6:2 F6:6"
    chords = "F3+A3+C4 F3+A3+C4 F3+A3+C4 Eb3+Bb3+Eb4+G4:2 Bb2+F3+D4+F4:2 F2+C3+F3+C4+F4+A4:6"
    layers = [played(band.STEEL_GUITAR, chords, 0.1, 100), 0.7 * played(band.MARIMBA, tune, 0.1, 100)]
    return ogg(effect(layered([(0, layer) for layer in layers]), 0.25), 0.1)


@recipes.file(f"{FOLDER}/achievement.ogg")
def achievement() -> bytes:
    strum = played(band.NYLON_GUITAR, "F4 A4 C5 F5+A5:8", 0.05, 100)
    return ogg(
        effect(layered([(0, strum), (0.2, 0.7 * played(band.CELESTA, "C6 G6 A6+F6:4", 0.09))]), 0.25), 0.1
    )
