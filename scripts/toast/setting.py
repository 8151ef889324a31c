"""What every part of the toast shop is handed when a day begins."""

from dataclasses import dataclass

from scripts.toast.cookbook import Cookbook
from scripts.toast.day_plan import DayPlan
from scripts.toast.rules.career import Career
from scripts.toast.rules.day import Day

FREE_KITCHEN = 0
CHALLENGE = -1
"""Levels that are not days."""


@dataclass(frozen=True)
class Setting:
    day: Day
    cookbook: Cookbook
    number: int
    """The day's, or one of the two above."""
    plan: DayPlan
    career: Career
    """As it was when the day began."""
    date: int
    """As YYYYMMDD, on the player's own calendar."""
