"""A talk, a line at a time. A tap anywhere brings the next, and Skip or Back passes over the rest."""

from godot import (
    MOUSE_BUTTON_LEFT,
    Button,
    InputEvent,
    InputEventMouseButton,
    Label,
    Signal,
    export,
    exposed,
    onready,
    signal,
)

from scripts.common.card import Card
from scripts.common.flourish import pop
from scripts.common.settings import motion
from scripts.merge.data.line import Line
from scripts.merge.data.speaker import Speaker
from scripts.merge.data.talk import Talk
from scripts.merge.story.portrait import Portrait


@exposed
class Dialogue(Card):
    line_began: Signal[Speaker] = signal()
    ended: Signal[()] = signal()

    spelling_seconds = export(float, default=0.35, range=(0.05, 2.0, 0.05))
    """For a line to appear. Keep it short: a tap does not wait for it."""

    portrait = onready(Portrait, "%Portrait")
    speaker_name = onready(Label, "%Speaker")
    count = onready(Label, "%Count")
    words = onready(Label, "%Words")
    skip = onready(Button, "%Skip")

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[Line] = []
        self._said = 0

    def _process(self, delta: float) -> None:
        if self.words.visible_ratio < 1.0:
            self.words.visible_ratio += delta / self.spelling_seconds

    def _gui_input(self, event: InputEvent) -> None:
        # On release, or the rest of the last tap would land on whatever comes next.
        is_tap = isinstance(event, InputEventMouseButton) and event.button_index == MOUSE_BUTTON_LEFT
        if is_tap and event.is_released():
            self.say_next()

    def tell(self, talk: Talk) -> None:
        self._lines, self._said = talk.lines, 0
        self.present()
        self.say_next()

    def say_next(self) -> None:
        if self._said == len(self._lines):
            self.ended.emit()
            return
        line = self._lines[self._said]
        self._said += 1
        if line.speaker is not self.portrait.speaker or self._said == 1:
            pop(self.portrait, 0.8)
        self.portrait.portray(line.speaker, line.mood)
        self.speaker_name.text = line.speaker.name_key
        self.count.text = f"{self._said}/{len(self._lines)}"
        self.words.text = line.words_key
        self.words.visible_ratio = 1.0 if motion.is_reduced() else 0.0
        self.line_began.emit(line.speaker)

    def go_back(self) -> None:
        self.ended.emit()
