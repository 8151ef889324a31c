"""The rules' state and events, put into the player's language."""

import math

from scripts.cafe.rules.advice import Advice, advise
from scripts.cafe.rules.shift import Job, Refusal, Shift
from scripts.cafe.rules.terms import WALK_OUT_PENALTY
from scripts.cafe.rules.visit import Stage, Visit
from scripts.common.event import Event
from scripts.common.text import plain, say
from scripts.common.wording import won

PICTURES_OF_JOBS = {
    Job.TAKE_ORDER: "order",
    Job.START_DRINK: "machine",
    Job.FINISH_DRINK: "machine",
    Job.CLEAN: "sponge",
}
PICTURES_OF_NEWS = {
    "ordered": "order",
    "brew_started": "machine",
    "delivered": "coin",
    "cleaned": "sparkle",
    "left": "storm",
}


def drink_name(drink: str) -> str:
    return plain(f"DRINK_{drink.upper()}")


def speech(visit: Visit, is_impatient: bool) -> str:
    if visit.has_open_order:
        return say("SPEECH_IMPATIENT" if is_impatient else "SPEECH_ORDERED", _about(visit))
    return say(f"SPEECH_{visit.stage.name}", _about(visit)) if visit.stage is not Stage.SERVED else ""


def ticket_owner(visit: Visit) -> str:
    return say("TICKET_WHO", _about(visit))


def ticket_state(visit: Visit) -> str:
    return say(f"TICKET_{visit.stage.name}" if visit.has_open_order else "TICKET_WAITING")


def status(shift: Shift) -> str:
    advice = advise(shift)
    if advice is None:
        return say("STATUS_WAIT")
    visit = shift.visit_at(advice.seat)
    return say(f"STATUS_{advice.job.name}", _table(advice.seat) if visit is None else _about(visit))


def job_name(job: Job) -> str:
    return say(f"JOB_{job.name}")


def reason(refusal: Refusal, shift: Shift) -> str:
    held = shift.held_order()
    return say(f"REFUSAL_{refusal.name}", None if held is None else _about(held))


def news(event: Event, shift: Shift) -> str:
    """The toast for an event. Empty for those that have none."""
    key = f"TOAST_{event.name.upper()}"
    match event.name:
        case "arrived" | "ordered" | "brew_started" | "brew_done":
            return say(key, _about(shift.visit_of(event.number("customer"))))
        case "delivered":
            return say(key, {"price": won(event.number("price")), "points": str(event.number("points"))})
        case "cleaned":
            return say(key, {"points": str(event.number("points"))})
        case "left":
            values = _about(shift.visit_of(event.number("customer")))
            values["penalty"] = str(round(WALK_OUT_PENALTY))
            return say(key, values)
        case _:
            return ""


def progress(shift: Shift) -> str:
    return say("HUD_PROGRESS", {"served": str(shift.takings.served), "goal": str(shift.terms.goal)})


def satisfaction(shift: Shift) -> int:
    return math.floor(shift.takings.satisfaction + 0.5)


def picture_of(visit: Visit) -> str:
    """The icon in a customer's speech bubble."""
    match visit.stage:
        case Stage.WALKING_IN:
            return "sparkle"
        case Stage.WALKED_OUT:
            return "storm"
        case _:
            return visit.drink


def picture_of_advice(advice: Advice | None, shift: Shift) -> str:
    if advice is None:
        return "door"
    held = shift.held_order()
    return PICTURES_OF_JOBS.get(advice.job, "cup" if held is None else held.drink)


def picture_of_news(event: Event, shift: Shift) -> str:
    if event.name in PICTURES_OF_NEWS:
        return PICTURES_OF_NEWS[event.name]
    visit = shift.visit_of(event.number("customer"))
    if event.name != "arrived":
        return visit.drink
    return "paw" if visit.name_key else visit.species


def _table(seat: int) -> dict[str, str]:
    return {"table": str(seat + 1)}


def _about(visit: Visit) -> dict[str, str]:
    values = _table(visit.seat)
    values["drink"] = drink_name(visit.drink)
    values["guest"] = plain(visit.name_key or f"GUEST_{visit.species.upper()}")
    return values
