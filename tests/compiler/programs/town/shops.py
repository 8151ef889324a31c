from dataclasses import dataclass

from .base import NAMES, Day, Shop, Sign

print("shops loads second", NAMES, Day.MONDAY.value)
RATE = 30


@dataclass
class Neon(Sign):
    watts: int = 5


class Bakery(Shop):
    def price(self, base: int) -> int:
        return int(super().price(base)) + RATE + describe()


def describe() -> int:
    return 400
