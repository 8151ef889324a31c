from collections.abc import Callable
from typing import ClassVar, Generic, Protocol, Self, TypeVar

T = TypeVar("T")


class Animal:
    legs = 4
    sound = "..."
    born: ClassVar[int] = 0
    names: list[str] = []

    def __init__(self, name: str, age: float = 1) -> None:
        self.name = name
        self._age = age
        self.__secret = "animal"
        Animal.born += 1
        self.names.append(name)

    @property
    def age(self) -> float:
        return self._age

    @age.setter
    def age(self, years: float) -> None:
        print("set", years)
        self._age = years

    def speak(self, times: int = 1, end: str = ".") -> str:
        return self.sound * times + end + self.__secret

    def older(self) -> Self:
        self.age += 1
        return self

    @classmethod
    def stray(cls) -> Self:
        return cls(f"stray {cls.sound}")

    @staticmethod
    def kingdom() -> str:
        return "animals"

    def __str__(self) -> str:
        return f"{type(self).__name__} {self.name}"


class Dog(Animal):
    sound = "woof"

    def __init__(self, name: str, tricks: int = 0) -> None:
        super().__init__(name, age=2)
        self.tricks = tricks
        self.__secret = "dog"

    def speak(self, times: int = 2, end: str = "!") -> str:
        return super().speak(times, end) + self.__secret


class Tortoise(Animal):
    @property
    def age(self) -> float:
        return super().age * 10

    @age.setter
    def age(self, years: float) -> None:
        self._age = years / 10


class Named(Protocol):
    name: str


class Box(Generic[T]):
    def __init__(self, item: T) -> None:
        self.item = item
        self.on_open: Callable[[T], str] = lambda held: f"<{held}>"

    def swap(self, item: T) -> T:
        self.item, item = item, self.item
        return item


class Money:
    def __init__(self, won: int) -> None:
        self.won = won

    def __add__(self, other: "Money") -> "Money":
        return Money(self.won + other.won)

    def __neg__(self) -> "Money":
        return Money(-self.won)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Money) and other.won == self.won

    def __lt__(self, other: "Money") -> bool:
        return self.won < other.won

    def __bool__(self) -> bool:
        return self.won != 0

    def __repr__(self) -> str:
        return f"W{self.won}"

    def __getitem__(self, digit: int) -> str:
        return str(self.won)[digit]

    def __contains__(self, digit: str) -> bool:
        return digit in str(self.won)


class Tray:
    def __init__(self) -> None:
        self.held: Money | None = None

    def take(self) -> None:
        self.held = Money(5)


def label(thing: Named) -> str:
    return thing.name


def main() -> None:
    pets: list[Animal] = [Animal("a"), Dog("rex", tricks=2), Tortoise("tim"), Dog.stray()]
    for pet in pets:
        print(
            pet,
            pet.speak(),
            pet.speak(end="?"),
            pet.older().age,
            pet.kingdom(),
            pet.born,
            isinstance(pet, Dog),
        )
    pets[0].legs = 3
    print(
        pets[0].legs,
        pets[1].legs,
        Animal.legs,
        Dog.sound,
        Dog.born,
        Dog.names,
        label(pets[1]),
        pets[1].stray(),
    )
    kinds: list[type[Animal]] = [Animal, Dog]
    make: Callable[[str], Animal] = Dog
    print([str(kind("k")) for kind in kinds], make("m"), type(pets[1]) is type(pets[3]), Dog.__name__)
    speak = Dog("gone").speak
    actions = [pets[0].older, pets[1].older]
    actions.remove(pets[0].older)
    print(speak(1, ""), len(actions))
    box = Box(1)
    print(box.swap(2) + 1, box.item // 2, box.on_open(5), Box[str]("s").item.upper())
    purse = Money(30)
    purse += Money(12)
    print(
        purse,
        -purse,
        purse == Money(42),
        purse != Money(1),
        purse > Money(1),
        bool(Money(0)),
        purse[0],
        "2" in purse,
    )
    print(
        sorted([Money(3), Money(1)]), max(Money(1), Money(2)), Money(1) in [Money(1)], [purse] == [Money(42)]
    )
    tray = Tray()
    tray.held = None
    tray.take()
    if tray.held is not None:
        print("held", tray.held.won + 1, tray.held)
