"""The next renovation: what it costs, its styles to try, and Fix. The ruin shows until one is tried."""

from godot import Button, Label, Node, Signal, VBoxContainer, exposed, onready, signal

from scripts.common.text import say
from scripts.merge.rules.moves import Act, Move
from scripts.merge.rules.terms import Renovation
from scripts.merge.setting import Setting
from scripts.merge.story.choices import Choices
from scripts.merge.story.heading import Heading


@exposed
class FixPage(VBoxContainer):
    move_pressed: Signal[Move] = signal()
    previewed: Signal[str, int] = signal()
    restyle_pressed: Signal[()] = signal()
    earn_pressed: Signal[()] = signal()

    heading = onready(Heading, "%Heading")
    cost = onready(Label, "%Cost")
    choices = onready(Choices, "%Choices")
    restyle = onready(Button, "%Restyle")
    fix = onready(Button, "%Fix")
    earn = onready(Button, "%Earn")

    _setting: Setting

    def __init__(self) -> None:
        super().__init__()
        self._renovation: Renovation | None = None

    @property
    def main_button(self) -> Button:
        return self.fix if self.fix.visible else self.earn

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self._renovation is not None:
            self._describe(self._renovation)

    def offer(self, setting: Setting, renovation: Renovation) -> None:
        self._setting, self._renovation = setting, renovation
        story = setting.game.story
        self.fix.visible = story.can_afford(renovation)
        self.earn.visible = not self.fix.visible
        self.cost.text = f"{min(story.stars, renovation.cost)}/{renovation.cost}"
        self.choices.offer_styles(setting.storybook.project(renovation.id), 0)
        # The restored piece is a surprise until it is paid for.
        self.choices.visible = self.fix.visible and renovation.styles > 1
        self._describe(renovation)

    def button_for(self, style: int) -> Button:
        """The next to press, to fix the piece in that style."""
        is_other = self.choices.visible and style != self.choices.choice
        return self.choices.buttons[style] if is_other else self.main_button

    def _describe(self, renovation: Renovation) -> None:
        story = self._setting.game.story
        missing = renovation.cost - story.stars
        if story.can_afford(renovation):
            detail = say("MERGE_PLANS_PICK_STYLE" if renovation.styles > 1 else "MERGE_PLANS_READY")
        elif missing == 1:
            detail = say("MERGE_PLANS_STAR_MISSING")
        else:
            detail = say("MERGE_PLANS_STARS_MISSING", {"stars": str(missing)})
        self.heading.describe(self._setting.storybook.project(renovation.id), detail)

    def _on_style_chosen(self, style: int) -> None:
        if self._renovation is not None:
            self.previewed.emit(self._renovation.id, style)

    def _on_fix_pressed(self) -> None:
        self.move_pressed.emit(Move(Act.FIX, choice=self.choices.choice))

    def _on_restyle_pressed(self) -> None:
        self.restyle_pressed.emit()

    def _on_earn_pressed(self) -> None:
        self.earn_pressed.emit()
