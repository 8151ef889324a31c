"""Everyday Python that no other program here uses."""

from dataclasses import dataclass, field
from enum import IntEnum, StrEnum

WIDTH = len("latte")
BILL = "{1}: {price:,} won {{{0!r}}}"
__secret = [1]
idioms_py = 2


class Size(IntEnum):
    SMALL = 1


class Milk(StrEnum):
    OAT = "oat"


class Cup:
    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Cup):
            return NotImplemented
        return True


class Anything:
    def __eq__(self, other: object) -> bool:
        return True


@dataclass
class Tray:
    slots: list[int] = field(default_factory=lambda: [slot * 2 for slot in range(WIDTH)])


def main() -> None:
    prices = {"mocha": 5, "latte": 4}
    names: dict[int, str] = {Size.SMALL: "small"}
    lowest, step = -9223372036854775807 - 1, len("") - 1
    print(BILL.format("paid", "latte", price=4500), __secret, idioms_py, Tray())
    print(Cup() == Cup(), Cup() == 1, Cup() == Anything(), Tray() == Anything())
    print(names[1], Milk.OAT[0], min(prices, key=prices.__getitem__), list(map(prices.get, ["latte", "tea"])))
    print(lowest % step)
