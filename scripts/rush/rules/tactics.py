"""What to do next. The bots play by it, and the first level's coach teaches from it."""

from dataclasses import dataclass

from scripts.rush.rules.comfort import Comfort
from scripts.rush.rules.diner import Job, Snag
from scripts.rush.rules.party import Party, Stage
from scripts.rush.rules.shift import Shift
from scripts.rush.rules.spots import Spot, Table
from scripts.rush.rules.waitress import PAWS, Ware

ACTIONS = ["deliver", "order", "seat", "clear"]
"""In order of urgency."""
COMING = {"order": [Stage.WALKING, Stage.READING], "deliver": [Stage.HUNGRY], "clear": [Stage.EATING]}
"""The stages from which a party soon needs that action."""
CHAIN_FLOOR = 2.0
"""Nobody holds out for a chain while a party has fewer hearts than this."""
CHAIN_WAIT = 3.0
SPARE_CHAIR_COST = 0.6
COMFORT_WORTH = {Comfort.PLEASED: 1.0, Comfort.CONTENT: 0.0, Comfort.DAZZLED: -1.0, Comfort.DISTURBED: -1.0}


@dataclass(frozen=True)
class Style:
    tap_seconds: float
    drag_seconds: float
    """Like `tap_seconds`, from seeing the need to having done it."""
    minds_seats: bool = True
    """Looks at a table's size and place."""
    matches_colours: bool = False
    builds_chains: bool = False


STEADY = Style(0.7, 1.4)
CARELESS = Style(1.8, 3.0, minds_seats=False)
EXPERT = Style(0.45, 1.0, matches_colours=True, builds_chains=True)


@dataclass(frozen=True)
class Move:
    """A tap on the spot or, with a party, a drag to one of its chairs."""

    spot: Spot
    party: Party | None = None
    chair: int = 0


def plan(shift: Shift, style: Style) -> list[Move]:
    """The next few moves, once the waitress has finished the last ones or is only waiting."""
    tasks = shift.waitress.tasks
    if tasks and (len(tasks) > 1 or shift.job_at(tasks[0].spot) is not Snag.NOT_YET):
        return []
    chain = shift.takings.chain_action
    if style.builds_chains and chain in ACTIONS and not _is_anyone_cross(shift):
        moves = _moves_for(chain, shift, style)
        if moves or _is_worth_waiting(chain, shift):
            return moves or _chores(shift)
    if chores := _chores(shift):
        return chores
    for action in _by_turn(chain) if style.builds_chains else ACTIONS:
        if moves := _moves_for(action, shift, style):
            return moves if style.builds_chains or action == "deliver" else moves[:1]
    return []


def _by_turn(chain: str) -> list[str]:
    """Taking the whole room through the loop together is what makes long chains."""
    loop = ["seat", "order", "deliver", "clear"]
    after = loop.index(chain) + 1 if chain in loop else 0
    return loop[after:] + loop[:after]


def _chores(shift: Shift) -> list[Move]:
    """What pays nothing, and so breaks no chain."""
    if shift.kitchen.wheel:
        return [Move(shift.wheel)]
    return [Move(shift.bin)] if shift.job_at(shift.bin) is Job.EMPTY_PAWS else []


def _moves_for(action: str, shift: Shift, style: Style) -> list[Move]:
    waitress = shift.waitress
    if action == "seat":
        return _seating(shift, style)
    if action == "deliver":
        meals = [load.party for load in waitress.loads if load.ware is Ware.MEAL and load.party is not None]
        if meals:
            return [Move(shift.tables[party.table]) for party in meals]
        ready = shift.kitchen.hatch[: waitress.free_paws]
        return [Move(shift.hatch), *[Move(shift.tables[party.table]) for party in ready]] if ready else []
    job = Job.TAKE_ORDER if action == "order" else Job.CLEAR
    tables = [table for table in shift.tables if shift.job_at(table) is job]
    tables.sort(key=lambda table: table.plan.centre.distance_to(waitress.walk.place))
    if action == "clear":
        fits = len(tables) > 1 and tables[0].loads + tables[1].loads <= waitress.free_paws
        tables = tables[: PAWS if fits else 1]
    return [Move(table) for table in tables]


def _seating(shift: Shift, style: Style) -> list[Move]:
    moves: list[Move] = []
    for party in shift.queue():
        for table in shift.tables:
            if table.takes(party):
                chairs = len(table.chairs) if style.matches_colours else 1
                moves.extend(Move(table, party, chair) for chair in range(chairs))
        # For the sake of a match, a later party may pass one that can afford to wait.
        if moves and (not style.matches_colours or party.patience < CHAIN_FLOOR):
            break
    return [max(moves, key=lambda move: _worth(move, shift, style))] if moves else []


def _worth(move: Move, shift: Shift, style: Style) -> float:
    table, party = move.spot, move.party
    if not style.minds_seats or party is None or not isinstance(table, Table):
        return 0.0
    worth = COMFORT_WORTH[shift.comfort_at(table, party)] - SPARE_CHAIR_COST * (
        len(table.chairs) - party.size
    )
    if style.matches_colours:
        for placing in table.placings(party, move.chair):
            chair = table.chairs[placing.chair]
            # Losing a run costs what it would have paid next.
            lost = 0.0 if chair.colour is None else 0.5 * (chair.run + 1)
            worth += placing.run + 0.5 if placing.run > 0 else -lost
    return worth


def _is_anyone_cross(shift: Shift) -> bool:
    return any(party.is_waiting and party.patience < CHAIN_FLOOR for party in shift.parties)


def _is_worth_waiting(action: str, shift: Shift) -> bool:
    if action == "clear" and any(table.loads > 0 for table in shift.tables):
        return shift.job_at(shift.bin) is Job.EMPTY_PAWS
    stages = COMING.get(action, [])
    return any(party.stage in stages and party.seconds_left <= CHAIN_WAIT for party in shift.parties)
