"""What the shops' coaches share: one line at a time, and the hand."""

from godot import Control, Label, PanelContainer, Signal, export, exposed, onready, signal

from scripts.common.flourish import pop
from scripts.common.hand import Hand


@exposed
class CoachPanel(PanelContainer):
    spoke: Signal[()] = signal()

    hand = export(Hand)
    """Mimes the next move."""

    picture = onready(Control, "%CoachPicture")
    line = onready(Label, "%CoachLine")

    def speak(self, sentence: str) -> None:
        """A new sentence calls for attention."""
        if sentence != self.line.text:
            self.line.text = sentence
            if sentence:
                self.call_attention()

    def call_attention(self) -> None:
        pop(self.picture, 1.6)
        self.spoke.emit()
