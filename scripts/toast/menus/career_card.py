"""A card that shows some side of the player's career."""

from godot import Signal, exposed, signal

from scripts.common.card import Card
from scripts.toast.cookbook import Cookbook
from scripts.toast.rules.career import Career


@exposed
class CareerCard(Card):
    left: Signal[()] = signal()

    def show_career(self, cookbook: Cookbook, career: Career) -> None:
        """Called before it opens, and again if the language changes."""

    def go_back(self) -> None:
        self.left.emit()
