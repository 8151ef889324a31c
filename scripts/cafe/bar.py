"""The bar, where drinks are made."""

from godot import exposed, onready

from scripts.cafe.rules.shift import Job, Refusal, Shift
from scripts.cafe.station import Station
from scripts.common.holder import Holder


@exposed
class Bar(Station):
    drip_tray = onready(Holder, "%DripTray")

    def job(self, shift: Shift) -> Job | Refusal:
        return shift.job_at_bar()

    def work(self, shift: Shift) -> Job | Refusal:
        return shift.work_at_bar()
