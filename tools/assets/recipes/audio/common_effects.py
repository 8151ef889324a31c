"""Effects for any shop. Those with a pitch are in F, the key of the music."""

from random import Random

from tools.assets.audio import synthesizer as band
from tools.assets.audio.mixing import effect, played
from tools.assets.audio.ogg import ogg
from tools.assets.audio.waves import Wave, along, blip, dying, hiss, layered, ring, tone
from tools.assets.registry import Recipes

recipes = Recipes()

FOLDER = "assets/audio/common"
F6, A6, C7, F7 = 1396.9, 1760.0, 2093.0, 2793.8
WOOD = [(1, 1.0), (2.57, 0.35), (4.3, 0.12)]
BELL = [(1, 1.0), (1.004, 0.5), (2.76, 0.3), (5.4, 0.08)]
"""The second mode beats against the first, which makes a small bell shimmer."""
COIN = [(1, 1.0), (1.73, 0.5), (2.33, 0.3)]


def bubbles(count: int, seconds: float, pitches: tuple[float, float], seed: int) -> Wave:
    """Scattered in time, and climbing from around the first pitch to around the second."""
    chance = Random(seed)
    layers = []
    for index in range(count):
        share = (index + chance.random()) / count
        hertz = (pitches[0] + share * (pitches[1] - pitches[0])) * chance.uniform(0.75, 1.3)
        bubble = blip(hertz, hertz * 1.9, chance.uniform(0.05, 0.11))
        layers.append((share * seconds, bubble * chance.uniform(0.35, 1.0)))
    return layered(layers)


@recipes.file(f"{FOLDER}/button.ogg")
def button() -> bytes:
    return ogg(effect(layered([(0, blip(560, 2200, 0.2)), (0, 0.4 * ring(1047, 0.06, WOOD))])))


@recipes.file(f"{FOLDER}/step.ogg")
def step() -> bytes:
    # The pat on top is what a phone's speaker plays.
    pat = hiss(dying(0.06, attack=0.004), 600, 1800, seed=1)
    return ogg(effect(layered([(0, blip(380, 170, 0.11)), (0, 0.4 * pat)]), echo=0.05))


@recipes.file(f"{FOLDER}/jump.ogg")
def jump() -> bytes:
    spring = tone(along([(0, 350), (0.05, 420), (0.18, 880)]), [1, 0.2])
    return ogg(effect(spring * along([(0, 0), (0.01, 1), (0.1, 0.6), (0.18, 0)])))


@recipes.file(f"{FOLDER}/land.ogg")
def land() -> bytes:
    pat = hiss(dying(0.1, attack=0.004), 400, 1400, seed=2)
    return ogg(effect(layered([(0, blip(280, 90, 0.2)), (0, 0.4 * pat), (0.045, 0.5 * blip(340, 150, 0.1))])))


@recipes.file(f"{FOLDER}/door.ogg")
def door() -> bytes:
    swings = [(0, A6, 1.0), (0.09, C7, 0.8), (0.21, A6, 0.55), (0.32, C7, 0.45), (0.47, A6, 0.2)]
    return ogg(effect(layered([(at, level * ring(hertz, 1.3, BELL)) for at, hertz, level in swings]), 0.25))


@recipes.file(f"{FOLDER}/call.ogg")
def call() -> bytes:
    """A lilting "yoo-hoo", as a speech bubble opens."""
    bend = [(0, -2), (0.05, 0), (0.15, 0), (0.17, -1.5), (0.24, 0), (0.4, 0)]
    voice = played(band.FLUTE, "C6:1.2 r:0.4 A5:1.8", 0.1, bend=bend)
    return ogg(effect(layered([(0, 0.8 * blip(440, 1320, 0.1)), (0.03, voice)]), 0.2))


@recipes.file(f"{FOLDER}/order.ogg")
def order() -> bytes:
    """Three strokes of a pencil, under a rising "got it"."""
    stroke = along([(0, 0), (0.015, 1), (0.06, 0)])
    pencil = [(0.07 * number, 0.16 * hiss(stroke, 2200, 5500, number)) for number in range(3)]
    return ogg(effect(layered([*pencil, (0, played(band.MARIMBA, "C5 F5+A5:3", 0.11))]), 0.2))


@recipes.file(f"{FOLDER}/ready.ogg")
def ready() -> bytes:
    """A cup meets its saucer, and sparkles."""
    china = ring(2637, 0.16, [(1, 1.0), (1.52, 0.6), (2.4, 0.3)])
    sparkle = played(band.CELESTA, "F5 A5 C6 F6:5", 0.06)
    return ogg(effect(layered([(0, 0.5 * china), (0.03, sparkle)]), 0.25))


@recipes.file(f"{FOLDER}/till.ogg")
def till() -> bytes:
    key = layered([(0, ring(620, 0.07, WOOD)), (0, 0.6 * hiss(dying(0.07), 1500, 6000, seed=3))])
    drawer = hiss(along([(0, 0), (0.03, 1), (0.2, 0)]), 2500, 8000, seed=4)
    bell = layered([(0, ring(C7, 1.2, BELL)), (0, 0.7 * ring(F7, 1.0, BELL))])
    drops = [(0.2, 3900), (0.26, 4400), (0.31, 3600), (0.39, 4150), (0.44, 4700)]
    coins = [(at, 0.3 * ring(hertz, 0.2, COIN)) for at, hertz in drops]
    return ogg(effect(layered([(0, key), (0.045, 0.7 * key), (0.07, 0.25 * drawer), (0.1, bell), *coins])))


@recipes.file(f"{FOLDER}/coin.ogg")
def coin() -> bytes:
    return ogg(effect(layered([(0, 0.6 * ring(C7, 0.08, COIN)), (0.04, ring(F7, 0.25, COIN))])))


@recipes.file(f"{FOLDER}/puff.ogg")
def puff() -> bytes:
    air = hiss(along([(0, 0), (0.02, 1), (0.09, 0.3), (0.3, 0)]), 500, 2600, seed=5)
    twinkle = played(band.CELESTA, "C6 F6:2", 0.07)
    return ogg(effect(layered([(0, blip(300, 1100, 0.14)), (0, 0.4 * air), (0.07, 0.4 * twinkle)]), 0.25))


@recipes.file(f"{FOLDER}/wipe.ogg")
def wipe() -> bytes:
    """A cloth goes there and back, and there again, and leaves soap bubbles."""
    rub = along([(0, 0), (0.05, 1), (0.11, 0.7), (0.17, 0)])
    layers = []
    for number, hertz in enumerate([1250, 1050, 1450]):
        squeak = tone(along([(0, hertz), (0.1, hertz * 1.3), (0.17, hertz * 1.2)]), [1, 0.15])
        layers.append((0.17 * number, 0.5 * hiss(rub, hertz, 3 * hertz, number) + 0.45 * squeak * rub**3))
    return ogg(effect(layered([*layers, (0.45, 1.2 * bubbles(6, 0.4, (700, 1400), seed=1))])))


@recipes.file(f"{FOLDER}/refuse.ogg")
def refuse() -> bytes:
    return ogg(effect(played(band.MARIMBA, "F4 D4:2", 0.11, force=105)))


@recipes.file(f"{FOLDER}/walk_out.ogg")
def walk_out() -> bytes:
    """Three notes droop, and the last slides away."""
    sigh = played(band.CLARINET, "C5 B4 Bb4:3", 0.2, bend=[(0, 0), (0.6, 0), (1.1, -3)])
    return ogg(effect(layered([(0, sigh), (0, 0.7 * played(band.PIZZICATO, "F3 E3 Eb3:2", 0.2))]), 0.2))


@recipes.file(f"{FOLDER}/hurry.ogg")
def hurry() -> bytes:
    return ogg(effect(played(band.VIBRAPHONE, "C6 A5 C6 A5 r C6 A5 C6:3", 0.11, force=100), 0.2))


@recipes.file(f"{FOLDER}/tick.ogg")
def tick() -> bytes:
    return ogg(effect(ring(F6, 0.18, WOOD)))


@recipes.file(f"{FOLDER}/win.ogg")
def win() -> bytes:
    """A run up the chord of F, and a cadence through B flat and C."""
    tune = "A4 C5 F5 A5:3 Bb5:2 A5 G5:2 C6 F6:9"
    chords = "r:3 F3+A3+C4+F4:3 Bb3+D4+F4:3 C4+E4+G4:3 F3+A3+C4+G4+A4:9"
    layers = [
        played(band.VIBRAPHONE, tune, 0.11),
        0.35 * played(band.CELESTA, "r:12 F6 A6 C7 F7:6", 0.11, force=70),
        0.9 * played(band.PIANO, chords, 0.11),
        0.5 * played(band.UPRIGHT_BASS, "r:3 F2:3 Bb1:3 C2:3 F2:9", 0.11),
    ]
    return ogg(effect(layered([(0, layer) for layer in layers]), 0.3))


@recipes.file(f"{FOLDER}/closing.ogg")
def closing() -> bytes:
    """Good night, and no scolding: the minor subdominant settles onto F."""
    layers = [
        played(band.VIBRAPHONE, "A5 F5 D5 Db5:2 G4 A4+C5:5", 0.24, force=70),
        0.8 * played(band.PIANO, "Bb2+F3+A3+D4:3 Bb2+G3+Db4+F4:3 F2+F3+C4+F4:5", 0.24, force=60),
    ]
    return ogg(effect(layered([(0, layer) for layer in layers]), 0.3))
