"""The days, to play again for their stars."""

from typing import cast

from godot import Label, Signal, export, exposed, onready, signal

from scripts.common.flourish import pop
from scripts.common.text import say
from scripts.toast.cookbook import Cookbook
from scripts.toast.menus.day_button import DayButton
from scripts.toast.menus.page import Page
from scripts.toast.rules.career import Career


@exposed
class CalendarPage(Page):
    day_picked: Signal[int] = signal()
    refused: Signal[()] = signal()

    most_endless_days = export(int, default=15, range=(1, 100, 1))
    """Of the days after the last planned one, only this many of the latest are shown."""

    footnote = onready(Label, "%Footnote")

    def __init__(self) -> None:
        super().__init__()
        self._buttons: list[DayButton] = []
        self._next_day = 1

    def show_career(self, cookbook: Cookbook, career: Career) -> None:
        self._next_day = career.day
        endless = len(cookbook.days) + 1
        numbers = list(range(1, endless))
        numbers.extend(range(max(endless, career.day + 1 - self.most_endless_days), career.day + 1))
        for index, row in enumerate(self.rows(len(numbers))):
            button, number = cast(DayButton, row), numbers[index]
            button.show_day(cookbook.plan(number), number, career)
            if button not in self._buttons:
                button.picked.connect(self._on_day_picked)
                self._buttons.append(button)
        self.first_focus = self._buttons[career.day - 1 if career.day < endless else 0]
        self.footnote.text = say("TOAST_CALENDAR_ENDLESS", {"number": str(endless)})
        self.show_tally(len([number for number in numbers if number in career.starred]), len(numbers))

    def _on_day_picked(self, number: int) -> None:
        if number <= self._next_day:
            self.day_picked.emit(number)
        else:
            # Only planned days are ever locked. The second bounce points at the day to play first.
            pop(self._buttons[number - 1].picture)
            pop(self._buttons[self._next_day - 1], 1.15)
            self.refused.emit()
