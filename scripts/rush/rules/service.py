"""What each of the waitress's jobs does, and how she works through her tasks."""

from scripts.rush.rules.diner import Diner, Job, Snag
from scripts.rush.rules.party import Party, Stage
from scripts.rush.rules.spots import Spot, Table
from scripts.rush.rules.waitress import Load, Task, Ware

HEARTS_FOR_SERVICE = 0.5
HEARTS_FOR_DRINKS = 1.5


def work(diner: Diner, seconds: float) -> None:
    waitress = diner.waitress
    while True:
        pause = min(seconds, waitress.busy_seconds)
        waitress.busy_seconds -= pause
        seconds -= pause
        if waitress.busy_seconds > 0.0 or not waitress.tasks:
            return
        task = waitress.tasks[0]
        job = diner.job_at(task.spot)
        if isinstance(job, Snag) and job is not Snag.NOT_YET:
            _skip(diner, task, job)
            continue
        if not task.is_begun:
            task.is_begun = True
            waitress.walk.ahead = diner.ways.between(waitress.walk.place, task.spot.stands)
        seconds = waitress.walk.go_on(seconds)
        if waitress.walk.ahead:
            return
        if isinstance(job, Job):
            waitress.drop_task(task)
            waitress.busy_seconds = diner.terms.timings.work_seconds
            _do(diner, job, task.spot)
        elif len(waitress.tasks) > 1:
            _skip(diner, task, job)
        else:
            # With nothing else to do, she waits for the meal or the order that she was sent for.
            return


def place_of(spot: Spot) -> dict[str, int | float | str]:
    """How an event names a spot."""
    return {"spot": spot.name, "table": spot.number} if isinstance(spot, Table) else {"spot": spot.name}


def reward(diner: Diner, action: str, pay: int, party: Party) -> dict[str, int | float | str]:
    """Pays for serving a party, and returns the details of its event."""
    cash = diner.takings.add_action(action, pay)
    return {"party": party.number, "table": party.table, "cash": cash, "chain": diner.takings.chain}


def _skip(diner: Diner, task: Task, snag: Snag) -> None:
    diner.waitress.drop_task(task)
    details = place_of(task.spot)
    details.update({"task": task.number, "reason": snag.name.lower()})
    diner.report("skipped", details)


def _do(diner: Diner, job: Job, spot: Spot) -> None:
    waitress, kitchen = diner.waitress, diner.kitchen
    if isinstance(spot, Table):
        if spot.party is None:
            _clear(diner, spot)
        else:
            _wait_on(diner, job, spot.party)
    elif job is Job.SEND_TICKETS:
        while kitchen.wheel:
            kitchen.stove.append(kitchen.wheel.pop(0))
            diner.report("sent", {"party": kitchen.stove[-1].number, "table": kitchen.stove[-1].table})
    elif job is Job.FETCH_MEALS:
        while kitchen.hatch and waitress.free_paws > 0:
            party = kitchen.hatch.pop(0)
            waitress.loads.append(Load(Ware.MEAL, party))
            diner.report("picked_up", {"party": party.number, "table": party.table})
    elif job is Job.FETCH_DRINKS:
        waitress.loads.append(Load(Ware.DRINKS))
        diner.report("poured", {})
    else:
        # Drinks are thrown away only when there are no dishes, so a trip to the bin does not waste them.
        waste = Ware.DISHES if waitress.holds(Ware.DISHES) else Ware.DRINKS
        waitress.loads = [load for load in waitress.loads if load.ware is not waste]
        diner.report("binned", {})


def _wait_on(diner: Diner, job: Job, party: Party) -> None:
    pay = diner.terms.pay
    party.cheer(HEARTS_FOR_DRINKS if job is Job.SERVE_DRINKS else HEARTS_FOR_SERVICE)
    if job is Job.TAKE_ORDER:
        party.move_on(Stage.HUNGRY)
        diner.kitchen.wheel.append(party)
        diner.report("ordered", reward(diner, "order", pay.order, party))
    elif job is Job.DELIVER:
        party.move_on(Stage.EATING, party.kind.eating_seconds)
        diner.waitress.put_down(Ware.MEAL, party)
        diner.report("delivered", reward(diner, "deliver", pay.delivery, party))
    else:
        party.has_drinks = True
        diner.waitress.put_down(Ware.DRINKS)
        diner.report("refreshed", reward(diner, "drinks", pay.drink, party))


def _clear(diner: Diner, table: Table) -> None:
    takings = diner.takings
    cash = takings.add_action("clear", diner.terms.pay.clearing) + table.bill + table.tip
    takings.bills += table.bill
    takings.tips += table.tip
    diner.waitress.loads.extend(Load(Ware.DISHES) for _ in range(table.loads))
    diner.report("cleared", {"table": table.number, "cash": cash, "chain": takings.chain, "tip": table.tip})
    table.bill = table.tip = table.loads = 0
