"""Closures that are still alive when the engine shuts down."""

from collections.abc import Callable
from typing import ClassVar

from town.bells import RINGERS, make_ringer

RULES: dict[str, Callable[[int], int]] = {"double": lambda n: n * 2}


class Bell:
    TUNES: ClassVar[list[Callable[[], int]]] = [lambda: 3]

    def __init__(self) -> None:
        self.rings = 0

    def ringer(self) -> Callable[[], int]:
        return lambda: self.rings + 1


KEPT = [Bell().ringer(), make_ringer()]


def main() -> None:
    RINGERS.append(lambda: 1)
    print(RULES["double"](2), KEPT[0]())
