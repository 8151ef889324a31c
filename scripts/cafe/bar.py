"""The bar, where drinks are made."""

from godot import exposed, onready

from scripts.cafe.coffee_machine import CoffeeMachine
from scripts.cafe.rules.shift import Job, Refusal, Shift
from scripts.cafe.station import Station
from scripts.common.mistakes import Mistake, missing_parts


@exposed(tool=True)
class Bar(Station):
    machine = onready(CoffeeMachine, "%CoffeeMachine")

    def find_mistakes(self) -> list[Mistake]:
        return super().find_mistakes() + missing_parts(self, {"%CoffeeMachine": "Node3D"})

    def job(self, shift: Shift) -> Job | Refusal:
        return shift.job_at_bar()

    def work(self, shift: Shift) -> Job | Refusal:
        return shift.work_at_bar()
