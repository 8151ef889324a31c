"""All that is settled before the doors open."""

from dataclasses import dataclass, field
from enum import StrEnum

from scripts.toast.rules.menu import Food, Guest, Shelf, Special

STAR_MEAN = 70


class Occasion(StrEnum):
    DAY = "day"
    CHALLENGE = "challenge"
    FREE = "free"
    """The free kitchen has no customers and no end."""


@dataclass(frozen=True)
class Perks:
    grill_places: int = 2
    baskets: int = 1
    zone_widening: float = 0.0
    """Doneness added to each end of the green zone."""
    heat: float = 1.0
    centring_slack: float = 0.0
    tips: float = 1.0


@dataclass(frozen=True)
class Crowd:
    """Who comes, and how hard their orders are."""

    customers: int = 3
    vips: int = 0
    """Of the customers."""
    gap: float = 30.0
    """Seconds between arrivals. An empty shop never waits that long."""
    layers: int = 2
    """The most in an ordinary order, beyond which a guest's likes may still go."""
    fries_share: float = 0.0
    special_share: float = 0.0


@dataclass(frozen=True)
class Terms:
    foods: list[Food]
    """The pantry: only what is unlocked, in the tray's order. So are the specials and the guests."""
    specials: list[Special]
    guests: list[Guest]
    crowd: Crowd = field(default_factory=Crowd)
    perks: Perks = field(default_factory=Perks)
    occasion: Occasion = Occasion.DAY
    loyalty: dict[str, int] = field(default_factory=dict)
    """Points, by the guest's id."""
    is_lesson: bool = False
    """The first customer has the shop to themselves, and nothing of theirs can burn."""
    grill_seconds: float = 20.0
    """From raw to black, for one side."""
    fryer_seconds: float = 18.0

    def on(self, shelf: Shelf) -> list[str]:
        return [food.id for food in self.foods if food.shelf is shelf]

    def shelf_of(self, food_id: str) -> Shelf | None:
        return next((food.shelf for food in self.foods if food.id == food_id), None)
