"""The briefing before a day or the challenge."""

from godot import Signal, exposed, onready, signal

from scripts.toast.cookbook import Cookbook
from scripts.toast.menus.career_card import CareerCard
from scripts.toast.menus.day_panel import DayPanel
from scripts.toast.rules.career import Career


@exposed
class DayCard(CareerCard):
    start_pressed: Signal[int] = signal()

    day_panel = onready(DayPanel, "%DayPanel")

    def __init__(self) -> None:
        super().__init__()
        self.number = 1

    def _ready(self) -> None:
        self.first_focus = self.day_panel.start

    def show_career(self, cookbook: Cookbook, career: Career) -> None:
        self.day_panel.show_day(cookbook, self.number, career)

    def _on_start_pressed(self, number: int) -> None:
        self.start_pressed.emit(number)
