"""What tips can buy, and what it adds up to."""

from enum import StrEnum

from scripts.toast.rules.terms import Perks


class Benefit(StrEnum):
    GRILL_PLACES = "grill_places"
    BASKETS = "baskets"
    GREEN_ZONE = "green_zone"
    HEAT = "heat"
    CENTRING = "centring"
    TIPS = "tips"


def perks_of(gains: list[tuple[Benefit, float]]) -> Perks:
    gained = dict.fromkeys(Benefit, 0.0)
    for benefit, amount in gains:
        gained[benefit] += amount
    plain = Perks()
    return Perks(
        grill_places=plain.grill_places + int(gained[Benefit.GRILL_PLACES]),
        baskets=plain.baskets + int(gained[Benefit.BASKETS]),
        zone_widening=gained[Benefit.GREEN_ZONE],
        heat=1.0 + gained[Benefit.HEAT],
        centring_slack=gained[Benefit.CENTRING],
        tips=1.0 + gained[Benefit.TIPS],
    )
