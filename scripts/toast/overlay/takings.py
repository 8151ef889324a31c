"""The day, how many customers it has served, and its tips."""

from godot import Control, Label, Node, PanelContainer, exposed, onready

from scripts.common.counter import Counter
from scripts.common.text import say
from scripts.toast.rules.day import Day
from scripts.toast.setting import CHALLENGE, FREE_KITCHEN, Setting

TITLES = {CHALLENGE: "TOAST_HUD_CHALLENGE", FREE_KITCHEN: "TOAST_HUD_FREE"}


@exposed
class Takings(PanelContainer):
    title = onready(Label, "%Title")
    guests = onready(Control, "%Guests")
    served = onready(Label, "%Served")
    till = onready(Control, "%Till")
    tips = onready(Counter, "%Tips")

    def __init__(self) -> None:
        super().__init__()
        self._number = 1

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self.is_node_ready():
            self._show_title()

    def begin(self, setting: Setting) -> None:
        self._number = setting.number
        self._show_title()
        self.guests.visible = self.till.visible = not setting.day.is_free
        self.tips.jump_to(0)

    def show_day(self, day: Day) -> None:
        self.served.text = f"{len(day.counter.verdicts)}/{day.customers}"
        self.tips.count_to(day.tips)

    def _show_title(self) -> None:
        self.title.text = say(TITLES.get(self._number, "TOAST_HUD_DAY"), {"day": str(self._number)})
