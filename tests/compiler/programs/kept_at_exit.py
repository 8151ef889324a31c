"""Closures that are still alive when the engine shuts down."""

from collections.abc import Callable

RULES: dict[str, Callable[[int], int]] = {"double": lambda n: n * 2}


class Bell:
    def __init__(self) -> None:
        self.rings = 0

    def ringer(self) -> Callable[[], int]:
        return lambda: self.rings + 1


KEPT = [Bell().ringer()]


def main() -> None:
    print(RULES["double"](2), KEPT[0]())
