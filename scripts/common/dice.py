"""Seeded chance that rolls the same under CPython and in the engine on every platform."""

WORD = 0xFFFFFFFF
WARM_UP_ROLLS = 15


class Dice:
    """The SFC32 generator, chosen because it never multiplies and so stays inside 64-bit integers."""

    def __init__(self, seed: int) -> None:
        self._a = 0
        self._b = seed & WORD
        self._c = (seed >> 32) & WORD
        self._counter = 1
        # Neighbouring seeds begin alike.
        for _ in range(WARM_UP_ROLLS):
            self._roll()

    def between(self, low: float, high: float) -> float:
        """A number from `low` up to `high`."""
        return low + (high - low) * (self._roll() / (WORD + 1))

    def below(self, count: int) -> int:
        """A whole number from 0 to `count - 1`."""
        return (self._roll() * count) >> 32

    def _roll(self) -> int:
        result = (self._a + self._b + self._counter) & WORD
        self._counter = (self._counter + 1) & WORD
        self._a = self._b ^ (self._b >> 9)
        self._b = (self._c + (self._c << 3)) & WORD
        self._c = (((self._c << 21) | (self._c >> 11)) + result) & WORD
        return result
