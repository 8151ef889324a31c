"""Marks a plate against its ticket. A perfect one gets 100, and no mistake ever raises a mark."""

import math
from dataclasses import dataclass, field

from scripts.toast.rules.dishes import Fries, Piece, Plate, Sandwich
from scripts.toast.rules.heat import Zone
from scripts.toast.rules.menu import Recipe

WEIGHTS = {"build": 40, "grill": 35, "sides": 15, "finish": 10}
STARS_FROM = [40, 60, 80, 95]
"""Scores for two to five stars."""
VIP_STRICTNESS = 1.5

# What one piece of the stack is worth. A spare one costs all that it could gain by standing in for another.
PRESENT = 0.4
IN_ORDER = 0.3
CENTRED = 0.3
SPARE = IN_ORDER + CENTRED

DEAD_CENTRE = 0.2
FARTHEST = 0.8
"""From the middle, where the bread's edge is at 1."""


@dataclass(frozen=True)
class Standard:
    zone: Zone = field(default_factory=Zone)
    centring_slack: float = 0.0
    strictness: float = 1.0
    """Multiplies whatever is lost."""


@dataclass(frozen=True)
class Marks:
    parts: dict[str, int]
    """0 to 100 under the names in WEIGHTS. There is no `sides` unless fries were ordered."""

    @property
    def score(self) -> int:
        weighed = sum(WEIGHTS[part] * mark for part, mark in self.parts.items())
        return weighed // sum(WEIGHTS[part] for part in self.parts)

    @property
    def stars(self) -> int:
        return 1 + len([needed for needed in STARS_FROM if self.score >= needed])


def marks_of(plate: Plate, recipe: Recipe, standard: Standard) -> Marks:
    shares = {
        "build": build_share(plate.sandwich, recipe, standard.centring_slack),
        "grill": sum(standard.zone.mark(side) for side in plate.sandwich.sides) / 2.0,
    }
    if recipe.cut:
        shares["sides"] = _sides_share(plate.side, recipe, standard.zone)
    shares["finish"] = _finish_share(plate, recipe)
    return Marks({part: _percent(share, standard.strictness) for part, share in shares.items()})


def centring(distance: float, slack: float = 0.0) -> float:
    return max(0.0, min(1.0, (FARTHEST - distance) / (FARTHEST - DEAD_CENTRE - slack)))


def build_share(sandwich: Sandwich, recipe: Recipe, slack: float = 0.0) -> float:
    wanted, missing = recipe.stack, recipe.stack
    for food in sandwich.foods:
        if food in missing:
            missing.remove(food)
    present = len(wanted) - len(missing)
    spare = len(sandwich.pieces) - present
    return (PRESENT * present + _best_run(sandwich.pieces, wanted, slack) - SPARE * spare) / len(wanted)


def _best_run(pieces: list[Piece], wanted: list[str], slack: float) -> float:
    """The most that pieces in the ticket's order are worth, so that one slip does not shift all above it."""
    best = [0.0] * (len(wanted) + 1)
    for piece in pieces:
        worth = IN_ORDER + CENTRED * centring(math.sqrt(piece.x * piece.x + piece.z * piece.z), slack)
        before = list(best)
        for index, food in enumerate(wanted):
            with_piece = before[index] + worth if food == piece.food else 0.0
            best[index + 1] = max(best[index], before[index + 1], with_piece)
    return best[-1]


def _sides_share(fries: Fries | None, recipe: Recipe, zone: Zone) -> float:
    if fries is None:
        return 0.0
    is_right_cut, is_right_seasoning = fries.cut == recipe.cut, fries.seasoning == recipe.seasoning
    return 0.5 * zone.mark(fries.doneness) + 0.25 * int(is_right_cut) + 0.25 * int(is_right_seasoning)


def _finish_share(plate: Plate, recipe: Recipe) -> float:
    sandwich = plate.sandwich
    knife = 0.35 * int(sandwich.slicing is recipe.slicing) + 0.25 * centring(sandwich.slice_miss)
    has_unwanted_side = plate.side is not None and not recipe.cut
    return knife + 0.4 * int(plate.garnish == recipe.garnish) - 0.4 * int(has_unwanted_side)


def _percent(share: float, strictness: float) -> int:
    return max(0, round(100.0 * (1.0 - strictness * (1.0 - share))))
