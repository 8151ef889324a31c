"""How a party feels about its place, and so how long its hearts last."""

from enum import Enum, auto

from scripts.rush.rules.party import Party, Stage
from scripts.rush.rules.spots import Table
from scripts.rush.rules.terms import Liking, Terms

EARSHOT = 3.4
"""Metres between the centres of two tables."""
PLEASED_PATIENCE = 1.3
BOTHERED_PATIENCE = 0.7


class Comfort(Enum):
    PLEASED = auto()
    CONTENT = auto()
    DAZZLED = auto()
    DISTURBED = auto()


def comfort_at(table: Table, party: Party, tables: list[Table], terms: Terms) -> Comfort:
    liking = party.kind.liking
    if liking is Liking.QUIET and _is_noisy_at(table, tables):
        return Comfort.DISTURBED
    if table.plan.is_by_window and terms.has_glare and not terms.perks.has_blinds:
        return Comfort.DAZZLED
    if liking is Liking.QUIET or (liking is Liking.WINDOW and table.plan.is_by_window):
        return Comfort.PLEASED
    return Comfort.CONTENT


def seconds_a_heart(party: Party, tables: list[Table], terms: Terms) -> float:
    if party.stage is Stage.QUEUING:
        return party.kind.queue_patience * terms.queue_patience * terms.perks.queue_patience
    seconds = party.kind.table_patience * terms.perks.table_patience
    comfort = comfort_at(tables[party.table], party, tables, terms)
    if comfort is Comfort.CONTENT:
        return seconds
    return seconds * (PLEASED_PATIENCE if comfort is Comfort.PLEASED else BOTHERED_PATIENCE)


def _is_noisy_at(table: Table, tables: list[Table]) -> bool:
    return table.plan.is_by_noise or any(
        other is not table
        and other.party is not None
        and other.party.kind.is_noisy
        and other.plan.centre.distance_to(table.plan.centre) <= EARSHOT
        for other in tables
    )
