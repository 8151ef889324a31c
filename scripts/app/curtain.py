"""Hides the change from one shop to another."""

from collections.abc import Callable

from godot import Color, export, exposed, move_toward

from scripts.common.card import Card

SETTLING_FRAMES = 3
"""A new shop compiles its shaders in its first frames."""


@exposed
class Curtain(Card):
    """It is a card, so that nothing behind it can be pressed.

    It awaits nothing: a coroutine that is still waiting when the game quits is leaked.
    """

    fade_seconds = export(float, default=0.2, range=(0.05, 1.0, 0.05))
    """To fall, and again to rise."""

    def __init__(self) -> None:
        super().__init__()
        self._change: Callable[[], None] | None = None
        self._frames_to_settle = 0

    def _ready(self) -> None:
        self.set_process(False)

    def _process(self, delta: float) -> None:
        change = self._change
        if change is not None and self.modulate.a < 1.0:
            self._fade_towards(1.0, delta)
        elif change is not None:
            self._change, self._frames_to_settle = None, SETTLING_FRAMES
            change()
        elif self._frames_to_settle > 0:
            self._frames_to_settle -= 1
        elif self.modulate.a > 0.0:
            self._fade_towards(0.0, delta)
        else:
            self.set_process(False)
            self.dismiss()

    def go_back(self) -> None:
        """The change cannot be called off."""

    def cover(self, change: Callable[[], None]) -> None:
        """If it is still rising from the last change, it falls again, over any card opened since."""
        if not self.visible:
            self.modulate = Color.TRANSPARENT
        self._change = change
        self.dismiss()
        self.present()
        self.set_process(True)

    def _fade_towards(self, alpha: float, delta: float) -> None:
        self.modulate = Color(Color.WHITE, move_toward(self.modulate.a, alpha, delta / self.fade_seconds))
