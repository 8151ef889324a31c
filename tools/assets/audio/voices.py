"""Wordless voices, for the guests."""

import numpy as np

from tools.assets.audio.waves import Curve, Wave, along, filtered, tone

# The two resonances, in hertz, by which the ear tells a vowel. A small animal's are higher than ours.
AH, EE, OO = (1000, 1600), (450, 2900), (450, 950)


def mouthed(sound: Wave, vowel: tuple[int, int]) -> Wave:
    low, high = (filtered(sound, 0.85 * hertz, 1.15 * hertz, steepness=1) for hertz in vowel)
    return np.asarray(low + 0.7 * high)


def voice(pitch: Curve, first: tuple[int, int], last: tuple[int, int]) -> Wave:
    """Slides from one vowel to another, along a pitch in hertz."""
    hertz = along(pitch)
    throat = tone(hertz, [1 / number**1.3 for number in range(1, 9)])
    change = np.interp(np.linspace(0, 1, len(hertz)), [0.25, 0.8], [0, 1])
    return np.asarray((1 - change) * mouthed(throat, first) + change * mouthed(throat, last))
