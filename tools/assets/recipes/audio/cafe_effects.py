"""The coffee machine."""

from random import Random

import numpy as np

from tools.assets.audio.mixing import effect
from tools.assets.audio.ogg import ogg
from tools.assets.audio.waves import along, clock, dying, hiss, layered, ring, tone
from tools.assets.recipes.audio.common_effects import WOOD, bubbles
from tools.assets.registry import Recipes

recipes = Recipes()


@recipes.file("assets/audio/cafe/grinder.ogg")
def grinder() -> bytes:
    """A switch, a motor that spins up and down, and beans cracking in its burrs."""
    seconds = 0.6
    running = along([(0, 0), (0.05, 1), (0.42, 0.9), (seconds, 0)])
    speed = along([(0, 90), (0.1, 175), (0.42, 182), (seconds, 100)])
    motor = tone(speed, [0.5, 0.6, 0.5, 0.35, 0.3, 0.15, 0.1]) * running
    burrs = hiss(running * (0.6 + 0.4 * np.sin(2 * np.pi * 29 * clock(seconds))), 700, 3000, seed=1)
    chance = Random(1)
    cracks = [
        (chance.uniform(0.04, 0.42), chance.uniform(0.3, 0.8) * hiss(dying(0.025), 1200, 4500, seed))
        for seed in range(22)
    ]
    return ogg(effect(layered([(0, ring(800, 0.05, WOOD)), (0, 0.4 * motor), (0, 0.4 * burrs), *cracks])))


@recipes.file("assets/audio/cafe/pour.ogg")
def pour() -> bytes:
    """A stream whose bubbles climb as the cup fills, and a breath of steam."""
    stream = hiss(along([(0, 0), (0.06, 1), (0.9, 0.7), (1.2, 0)]), 700, 2800, seed=2)
    steam = hiss(along([(0, 0), (0.2, 1), (0.8, 0)]), 3500, 8000, seed=3)
    glugs = bubbles(13, 1.05, (330, 680), seed=2)
    trickle = bubbles(70, 1.1, (800, 1700), seed=3)
    return ogg(effect(layered([(0, 0.1 * stream), (0, glugs), (0, 0.4 * trickle), (0.75, 0.1 * steam)])))
