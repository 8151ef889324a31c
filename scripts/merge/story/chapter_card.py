"""Shows off a finished restaurant, and opens the next. After the last, it is the ending."""

from godot import Button, Color, Control, CPUParticles2D, Label, Node, Signal, Timer, exposed, onready, signal

from scripts.common.card import Card, top_card
from scripts.common.flourish import pop
from scripts.common.text import plain, say
from scripts.common.wording import without_glue
from scripts.merge.setting import Setting


@exposed
class ChapterCard(Card):
    onward_pressed: Signal[()] = signal()
    title_pressed: Signal[()] = signal()

    headline = onready(Label, "%Headline")
    restaurant = onready(Label, "%Restaurant")
    epilogue = onready(Label, "%Epilogue")
    tally = onready(Label, "%Tally")
    outlook = onready(Label, "%Outlook")
    buttons = onready(Control, "%Buttons")
    onward = onready(Button, "%Onward")
    confetti = onready(CPUParticles2D, "%Confetti")
    waking = onready(Timer, "%Waking")

    _setting: Setting

    def __init__(self) -> None:
        super().__init__()
        self.is_awake = False
        """Not at first, so that a player who is tapping through the talk does not miss the card."""
        self._chapter_number = 0

    def _notification(self, what: int) -> None:
        if what == Node.NOTIFICATION_TRANSLATION_CHANGED and self._chapter_number > 0:
            self.describe(self._setting, self._chapter_number)

    def describe(self, setting: Setting, chapter_number: int) -> None:
        self._setting, self._chapter_number = setting, chapter_number
        chapters = setting.game.terms.chapters
        chapter, is_last = chapters[chapter_number - 1], chapter_number == len(chapters)
        stars = sum(each.cost for each in chapter.renovations)
        self.headline.text = say(
            "MERGE_END_OF_STORY" if is_last else "MERGE_END_OF_CHAPTER", {"chapter": str(chapter_number)}
        )
        self.restaurant.text = say(f"MERGE_CHAPTER_{chapter.id.upper()}")
        self.epilogue.text = say(f"MERGE_EPILOGUE_{chapter.id.upper()}")
        self.tally.text = say(
            "MERGE_END_TALLY", {"fixed": str(len(chapter.renovations)), "stars": str(stars)}
        )
        if is_last:
            self.outlook.text = say("MERGE_END_ORDERS")
        else:
            following = plain(f"MERGE_CHAPTER_{chapters[chapter_number].id.upper()}")
            self.outlook.text = say("MERGE_END_NEXT", {"restaurant": following})
        self.onward.text = "MERGE_END_KEEP_OPEN" if is_last else "MERGE_END_ONWARD"
        # A look at the last chapter is not saved, so going on would only begin it again.
        self.onward.visible = setting.is_saved or not is_last
        self.outlook.visible = self.onward.visible

    def celebrate(self) -> None:
        self._set_awake(False)
        self.present()
        pop(self.headline, 0.5)
        self.confetti.restart()
        self.waking.start()

    def as_text(self) -> str:
        labels = [self.headline, self.restaurant, self.epilogue, self.tally]
        return "\n".join(without_glue(label.text) for label in labels)

    def go_back(self) -> None:
        if not self.is_awake:
            return
        if self.onward.visible:
            self.onward_pressed.emit()
        else:
            self.title_pressed.emit()

    def _set_awake(self, is_awake: bool) -> None:
        self.is_awake = is_awake
        self.buttons.modulate = Color.WHITE if is_awake else Color.TRANSPARENT
        self.buttons.focus_behavior_recursive = (
            Control.FOCUS_BEHAVIOR_INHERITED if is_awake else Control.FOCUS_BEHAVIOR_DISABLED
        )
        self.buttons.mouse_behavior_recursive = (
            Control.MOUSE_BEHAVIOR_INHERITED if is_awake else Control.MOUSE_BEHAVIOR_DISABLED
        )

    def _on_woken(self) -> None:
        self._set_awake(True)
        pop(self.buttons, 0.85)
        if self.onward.is_visible_in_tree() and top_card() is self:
            self.onward.grab_focus(True)

    def _on_onward_pressed(self) -> None:
        self.onward_pressed.emit()

    def _on_title_pressed(self) -> None:
        self.title_pressed.emit()
