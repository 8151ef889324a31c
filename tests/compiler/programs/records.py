from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum, StrEnum, auto
from typing import ClassVar


class Stage(Enum):
    WAITING = auto()
    SERVED = auto()
    GONE = 10
    LEFT = 10
    LOST = auto()

    @property
    def is_over(self) -> bool:
        return self is not Stage.WAITING

    @classmethod
    def parse(cls, text: str) -> "list[Stage]":
        return [cls[text], cls(1), cls.GONE, *(stage for stage in cls if stage.value > 10)]

    def after(self, steps: int = 1) -> "Stage":
        return list(Stage)[(list(Stage).index(self) + steps) % len(Stage)]


class Size(IntEnum):
    NONE = 0
    LARGE = 2


class Drink(StrEnum):
    LATTE = auto()
    TEA = "green tea"


class Way(Enum):
    UP = (0, -1)
    DOWN = (0, 1)

    def __str__(self) -> str:
        return self.name.lower()


@dataclass
class Order:
    drink: Drink
    size: Size = Size.LARGE
    extras: list[str] = field(default_factory=list)
    note: str = field(default="", repr=False, compare=False)
    price: float = field(init=False, default=0)
    made: ClassVar[int] = 0

    def __post_init__(self) -> None:
        self.price = self.size * 100
        Order.made += 1


@dataclass
class Rush(Order):
    fee: int = 5
    stages: dict[str, Stage] = field(default_factory=lambda: {"first": Stage.WAITING})


@dataclass(frozen=True, order=True)
class Version:
    major: int
    minor: int = 0


@dataclass(kw_only=True)
class Options:
    loud: bool = False
    name: str


def main() -> None:
    for stage in Stage:
        print(
            stage,
            repr(stage),
            stage.name,
            stage.value,
            stage.is_over,
            stage.after(),
            f"{stage:>14}",
            bool(stage),
        )
    print(
        Stage(2),
        Stage["LEFT"],
        Stage.LEFT is Stage.GONE,
        [Stage.GONE],
        {Stage.GONE: 1}[Stage.LEFT],
        Stage.LOST in Stage,
    )
    print(
        Size.LARGE,
        [Size.LARGE],
        Size.LARGE + 1,
        Size.LARGE == 2,
        Size.NONE < Size.LARGE,
        bool(Size.NONE),
        f"{Size.LARGE:03}",
    )
    print(
        Drink.LATTE,
        [Drink.TEA],
        Drink.TEA == "green tea",
        Drink.TEA.upper(),
        Drink("latte"),
        "a " + Drink.TEA,
        len(Drink.TEA),
    )
    print(
        sorted([Size.LARGE, Size.NONE]),
        "abc"[Size.LARGE],
        "/".join(Drink),
        int(Size.LARGE),
        max(Size),
        {"latte": 1}[Drink.LATTE],
    )
    print(Stage.parse("SERVED"))
    dx, dy = Way.UP.value
    print(dx, dy, Way.DOWN, [Way.DOWN], Way((0, 1)).name, isinstance(Way.UP, Way), isinstance(Way.UP, Stage))
    one, two = Order(Drink.TEA), Order(Drink.TEA, note="hot")
    print(one, one == two, one is two, one != Order(Drink.LATTE), one.extras is two.extras, Order.made)
    one.extras.append("ice")
    rush = Rush(Drink.LATTE, fee=9)
    print(
        one == two, rush, replace(rush, size=Size.NONE), rush == Rush(Drink.LATTE), Order(Drink.LATTE) == rush
    )
    print(sorted([Version(2), Version(1, 5), Version(1)]), Version(1) <= Version(1, 0), Options(name="n"))
