"""The diner's kitchen and streaks. Effects that have a pitch are in F."""

from tools.assets.audio import synthesizer as band
from tools.assets.audio.mixing import effect, played
from tools.assets.audio.ogg import ogg
from tools.assets.audio.waves import along, blip, hiss, layered, ring
from tools.assets.recipes.audio.common_effects import WOOD, bubbles
from tools.assets.recipes.audio.table_effects import CHINA
from tools.assets.registry import Recipes

recipes = Recipes()

FOLDER = "assets/audio/rush"


@recipes.file(f"{FOLDER}/wheel.ogg")
def wheel() -> bytes:
    """A ratchet runs down, and the stove takes over."""
    clicks = [(0.03 * n + 0.004 * n**2, 0.9**n * ring(1250 - 45 * n, 0.06, WOOD)) for n in range(7)]
    sizzle = hiss(along([(0, 0), (0.08, 1), (0.6, 0)]), 3000, 7500, seed=1)
    return ogg(effect(layered([*clicks, (0.22, 0.2 * sizzle)])))


@recipes.file(f"{FOLDER}/bin.ogg")
def dish_bin() -> bytes:
    """Plates tumble into suds."""
    tumble = [(0, 1320), (0.06, 1710), (0.1, 1150), (0.19, 1540), (0.25, 1260)]
    china = [(at, (0.7 - at) * ring(hertz, 0.24, CHINA)) for at, hertz in tumble]
    suds = bubbles(9, 0.3, (450, 900), seed=4)
    return ogg(effect(layered([(0, 0.6 * blip(240, 110, 0.25)), *china, (0.12, 0.8 * suds)])))


@recipes.file(f"{FOLDER}/soda.ogg")
def soda() -> bytes:
    fizz = hiss(along([(0, 0), (0.015, 1), (0.12, 0.35), (0.6, 0)]), 3000, 8000, seed=2)
    return ogg(effect(layered([(0, 0.3 * fizz), (0.04, bubbles(9, 0.45, (420, 950), seed=5))])))


@recipes.file(f"{FOLDER}/match.ogg")
def match() -> bytes:
    return ogg(effect(played(band.CELESTA, "F6:3", 0.08), 0.2))


@recipes.file(f"{FOLDER}/chain.ogg")
def chain() -> bytes:
    """An octave, which is in tune on any note of the scale."""
    return ogg(effect(played(band.MARIMBA, "F4 F5:3", 0.06, force=110), 0.2))
