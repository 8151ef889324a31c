"""What can be ordered, and who orders it."""

from dataclasses import dataclass, field
from enum import StrEnum


class Shelf(StrEnum):
    BREAD = "bread"
    CHEESE = "cheese"
    FILLING = "filling"
    SAUCE = "sauce"
    CUT = "cut"
    """Of fries."""
    SEASONING = "seasoning"
    GARNISH = "garnish"


STACKED = [Shelf.BREAD, Shelf.CHEESE, Shelf.FILLING, Shelf.SAUCE]


class Slicing(StrEnum):
    HALVES = "halves"
    TRIANGLES = "triangles"


@dataclass(frozen=True)
class Food:
    id: str
    shelf: Shelf
    rank: int = 1


@dataclass(frozen=True)
class Recipe:
    """All that a ticket shows. Foods go by their ids."""

    bread: str
    layers: list[str]
    """Between the two slices, from the bottom up."""
    slicing: Slicing
    garnish: str
    cut: str = ""
    """Empty when no fries are wanted."""
    seasoning: str = ""
    special: str = ""

    @property
    def stack(self) -> list[str]:
        return [self.bread, *self.layers, self.bread]


@dataclass(frozen=True)
class Special:
    id: str
    rank: int
    bread: str
    layers: list[str]


@dataclass(frozen=True)
class Guest:
    id: str
    rank: int = 1
    """The player's rank from which they come."""
    likes: list[str] = field(default_factory=list)
    """In every order of their own, once it is in the pantry."""
    dislikes: list[str] = field(default_factory=list)
    always_wants_fries: bool = False
    is_vip: bool = False
