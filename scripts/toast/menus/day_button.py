"""One day on the calendar."""

from godot import Button, Label, Signal, Texture2D, TextureRect, export, exposed, onready, signal

from scripts.toast.day_plan import DayPlan
from scripts.toast.rules.career import Career


@exposed
class DayButton(Button):
    """It takes the focus even while locked, so that a gamepad can scroll to the end."""

    picked: Signal[int] = signal()

    lock = export(Texture2D)
    """Takes the place of the picture until the day is open."""
    earned = export(Texture2D)
    """The day's star."""
    unearned = export(Texture2D)
    """Its place, until then."""

    picture = onready(TextureRect, "%Picture")
    figure = onready(Label, "%Figure")
    star = onready(TextureRect, "%Star")

    def __init__(self) -> None:
        super().__init__()
        self.number = 1

    def show_day(self, plan: DayPlan, number: int, career: Career) -> None:
        self.number = number
        is_open = number <= career.day
        self.picture.texture = plan.icon if is_open else self.lock
        self.figure.text = str(number)
        self.star.texture = self.earned if number in career.starred else self.unearned
        self.star.visible = number < career.day or number in career.starred
        self.theme_type_variation = (
            "QuietButton" if number < career.day else "SmallButton" if is_open else "Option"
        )

    def _on_pressed(self) -> None:
        self.picked.emit(self.number)
