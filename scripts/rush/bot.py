"""Plays the diner by real taps and drags."""

from godot import Node, exposed

from scripts.rush.setting import Setting


@exposed
class Bot(Node):
    def play(self, setting: Setting) -> None:
        """Until that shift is over."""
