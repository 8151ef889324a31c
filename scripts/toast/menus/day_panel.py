"""A day's name, what to expect of it, and the button that opens it."""

from godot import Button, Control, Label, PanelContainer, Signal, TextureRect, exposed, onready, signal

from scripts.common.text import say
from scripts.toast.cookbook import Cookbook
from scripts.toast.menus import phrases
from scripts.toast.rules.career import Career
from scripts.toast.setting import CHALLENGE


@exposed
class DayPanel(PanelContainer):
    start_pressed: Signal[int] = signal()

    picture = onready(TextureRect, "%Picture")
    heading = onready(Label, "%DayName")
    crowd = onready(Label, "%Crowd")
    star = onready(Control, "%Star")
    detail = onready(Label, "%Detail")
    start = onready(Button, "%Start")

    def __init__(self) -> None:
        super().__init__()
        self._number = 1

    def show_day(self, cookbook: Cookbook, number: int, career: Career) -> None:
        """`number` can be CHALLENGE."""
        self._number = number
        plan = cookbook.challenge if number == CHALLENGE else cookbook.plan(number)
        crowd = plan.as_crowd()
        self.picture.texture = plan.icon
        self.heading.text = phrases.day_heading(plan, number)
        crowd_key = "TOAST_BRIEFING_CROWD_WITH_VIPS" if crowd.vips > 0 else "TOAST_BRIEFING_CROWD"
        self.crowd.text = say(crowd_key, {"customers": str(crowd.customers), "vips": str(crowd.vips)})
        self.star.visible = number in career.starred
        self.detail.text = phrases.day_detail_key(plan)

    def _on_start_pressed(self) -> None:
        self.start_pressed.emit(self._number)
