"""Which picture says what a table needs and how a party feels. Each is an icon's name, or empty for none."""

from scripts.rush.rules.comfort import Comfort
from scripts.rush.rules.diner import Diner
from scripts.rush.rules.party import Party, Stage
from scripts.rush.rules.spots import Table
from scripts.rush.rules.terms import Liking

NEEDS = {Stage.ORDERING: "order", Stage.HUNGRY: "meal"}
LIKINGS = {Liking.WINDOW: "like_window", Liking.QUIET: "like_quiet"}
COMFORTS = {Comfort.PLEASED: "pleased", Comfort.DAZZLED: "dazzled", Comfort.DISTURBED: "disturbed"}


def need_of(table: Table) -> str:
    if table.party is not None:
        return NEEDS.get(table.party.stage, "")
    if table.loads == 0:
        return ""
    return "bill" if table.loads == 1 else "bill_heap"


def is_in_kitchen(table: Table, diner: Diner) -> bool:
    """Whether its meal is still to be cooked, so that a tap on the table would do nothing."""
    party = table.party
    return party is not None and (party in diner.kitchen.wheel or party in diner.kitchen.stove)


def mood_of(party: Party, diner: Diner) -> str:
    """In the queue, what matters for choosing their table. At a table, how it suits them."""
    if party.stage is not Stage.QUEUING:
        mood = COMFORTS.get(diner.comfort_at(diner.tables[party.table], party), "")
    else:
        mood = LIKINGS.get(party.kind.liking, "")
    return "noisy" if party.kind.is_noisy and not mood else mood
