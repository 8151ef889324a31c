"""Hides the change from one shop to another."""

from collections.abc import Callable

from godot import Color, export, exposed

from scripts.common.card import Card

SETTLING_FRAMES = 3
"""A new shop compiles its shaders in its first frames."""


@exposed
class Curtain(Card):
    """It is a card, so that nothing behind it can be pressed."""

    fade_seconds = export(float, default=0.2, range=(0.05, 1.0, 0.05))
    """To fall, and again to rise."""

    def go_back(self) -> None:
        """The change cannot be called off."""

    async def cover(self, change: Callable[[], None]) -> None:
        self.modulate = Color.TRANSPARENT
        self.present()
        await self._fade_to(Color.WHITE)
        await self.get_tree().process_frame
        change()
        for _ in range(SETTLING_FRAMES):
            await self.get_tree().process_frame
        await self._fade_to(Color.TRANSPARENT)
        self.dismiss()
        self.modulate = Color.WHITE

    async def _fade_to(self, colour: Color) -> None:
        await self.create_tween().tween_property(self, "modulate", colour, self.fade_seconds).finished
