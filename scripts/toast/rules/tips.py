"""What a served plate earns."""

from dataclasses import dataclass

from scripts.toast.rules.marks import Marks
from scripts.toast.rules.orders import Order

BASE = 2000
FOR_A_LAYER = 300
FOR_FRIES = 800
FOR_A_SPECIAL = 1000
VIP_FACTOR = 2.0
FOR_A_HEART = 0.1
FOR_SPEED = 0.2
QUICK_SECONDS = 60.0
SLOW_SECONDS = 180.0


@dataclass(frozen=True)
class Verdict:
    order: Order
    marks: Marks
    tip: int
    """In won, with the speed's part."""
    speed_tip: int
    hearts: int
    """The guest's loyalty afterwards."""
    has_new_heart: bool


def full_tip(order: Order, hearts: int) -> float:
    recipe = order.recipe
    extras = FOR_FRIES * int(recipe.cut != "") + FOR_A_SPECIAL * int(recipe.special != "")
    tip = (BASE + FOR_A_LAYER * len(recipe.layers) + extras) * (1.0 + FOR_A_HEART * hearts)
    return tip * VIP_FACTOR if order.guest.is_vip else tip


def tip_for(full: float, score: int) -> int:
    """By the square of the score, so that care pays."""
    return _in_tens(full * score * score / 10000.0)


def speed_tip_for(tip: int, seconds: float) -> int:
    speed = max(0.0, min(1.0, (SLOW_SECONDS - seconds) / (SLOW_SECONDS - QUICK_SECONDS)))
    return _in_tens(tip * FOR_SPEED * speed)


def _in_tens(won: float) -> int:
    return 10 * round(won / 10.0)
