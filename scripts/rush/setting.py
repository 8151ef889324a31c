"""What every part of the diner is handed at the start of a shift."""

from dataclasses import dataclass

from scripts.rush.diner_floor import DinerFloor
from scripts.rush.level import Level
from scripts.rush.rules.career import Career
from scripts.rush.rules.shift import Shift


@dataclass(frozen=True)
class Setting:
    shift: Shift
    floor: DinerFloor
    number: int
    level: Level
    career: Career
