"""Levels, upgrades and guests, put into the player's words."""

from scripts.common.text import plain, say
from scripts.common.ware import Ware
from scripts.rush.guest_kind import GuestKind
from scripts.rush.level import Level
from scripts.rush.rules.career import Career
from scripts.rush.rules.upgrades import Benefit
from scripts.rush.upgrade import Upgrade


def level_key(level: Level) -> str:
    return f"RUSH_LEVEL_{level.id.upper()}"


def level_detail_key(level: Level) -> str:
    return f"RUSH_LEVEL_{level.id.upper()}_DETAIL"


def guest_key(kind: GuestKind) -> str:
    return f"RUSH_GUEST_{kind.id.upper()}"


def guest_detail_key(kind: GuestKind) -> str:
    return f"RUSH_GUEST_{kind.id.upper()}_DETAIL"


def level_heading(level: Level, number: int) -> str:
    if level.is_endless:
        return say(level_key(level))
    return say("RUSH_BRIEFING_HEADING", {"number": str(number), "name": plain(level_key(level))})


def ware_of(upgrade: Upgrade, career: Career) -> Ware:
    amount = upgrade.amount if upgrade.benefit is Benefit.PARTIES else upgrade.amount * 100.0
    return Ware(
        id=upgrade.id,
        icon=upgrade.icon,
        name_key=f"RUSH_UPGRADE_{upgrade.id.upper()}",
        detail_key=f"RUSH_UPGRADE_{upgrade.id.upper()}_DETAIL",
        amount=round(amount),
        prices=upgrade.prices,
        owned=career.rank_of(upgrade.as_offer()),
    )
