"""What earnings can buy, and what it adds up to."""

from dataclasses import dataclass
from enum import StrEnum

from scripts.rush.rules.terms import Perks


class Benefit(StrEnum):
    FURNITURE = "furniture"
    """Only what the floors add for it, such as a table or the drinks stand."""
    PARTIES = "parties"
    QUEUE_PATIENCE = "queue_patience"
    BLINDS = "blinds"
    """Also adds to the patience at every table."""
    WALKING = "walking"
    COOKING = "cooking"


@dataclass(frozen=True)
class Offer:
    id: str
    benefit: Benefit
    amount: float
    """For each rank: a number of parties, or a share such as 0.15."""
    prices: list[int]
    """One for each rank."""


def perks_of(ranks: dict[str, int], offers: list[Offer]) -> Perks:
    gained = dict.fromkeys(Benefit, 0.0)
    for offer in offers:
        gained[offer.benefit] += offer.amount * min(ranks.get(offer.id, 0), len(offer.prices))
    return Perks(
        parties=int(gained[Benefit.PARTIES]),
        queue_patience=1.0 + gained[Benefit.QUEUE_PATIENCE],
        table_patience=1.0 + gained[Benefit.BLINDS],
        walking=1.0 + gained[Benefit.WALKING],
        cooking=1.0 + gained[Benefit.COOKING],
        has_blinds=gained[Benefit.BLINDS] > 0.0,
    )
