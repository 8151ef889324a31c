"""What to do next. The status line says it, and the bot follows it."""

from dataclasses import dataclass

from scripts.cafe.rules.shift import Job, Shift
from scripts.cafe.rules.visit import Stage


@dataclass(frozen=True)
class Advice:
    job: Job
    seat: int
    """The table that the job is for, even when it is done at the bar."""

    @property
    def is_at_bar(self) -> bool:
        return self.job in (Job.START_DRINK, Job.FINISH_DRINK)


def advise(shift: Shift) -> Advice | None:
    """The held order first, then whoever has waited longest, then the oldest mess."""
    if shift.is_over:
        return None
    held = shift.held_order()
    if held is not None:
        at_bar = shift.job_at_bar()
        return Advice(at_bar if isinstance(at_bar, Job) else Job.DELIVER, held.seat)
    for visit in shift.present():
        if visit.stage is Stage.WAITING:
            return Advice(Job.TAKE_ORDER, visit.seat)
    if shift.dirty_seats:
        return Advice(Job.CLEAN, shift.dirty_seats[0])
    return None
