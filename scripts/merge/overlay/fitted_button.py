"""A button that holds pictures and words of its own, and grows to fit them."""

import math

from godot import Button, Color, Control, Vector2, export, exposed, onready

from scripts.common.flourish import pop
from scripts.common.settings import motion

BEAT_SECONDS = 1.1
BEATS = 4
"""Then it keeps only its colour, and an idle screen can rest."""
GLOW = 0.14
SWELL = 0.12


@exposed
class FittedButton(Button):
    least_size = export(Vector2, default=Vector2(60.0, 60.0))
    """However little it holds."""
    lit_look = export(str, default="QuietButton")
    """Its type variation while it calls for attention."""
    beacon = export(Control)
    """Throbs meanwhile."""

    contents = onready(Control, "Contents")

    def __init__(self) -> None:
        super().__init__()
        self.is_lit = False
        self._plain_look = ""
        self._seconds = 0.0

    def _ready(self) -> None:
        self._plain_look = self.theme_type_variation
        self.contents.minimum_size_changed.connect(self._fit)
        self._fit()
        self.set_process(False)

    def _process(self, delta: float) -> None:
        self._seconds = min(self._seconds + delta, BEATS * BEAT_SECONDS)
        self.set_process(self._seconds < BEATS * BEAT_SECONDS)
        self._throb(0.0 if motion.is_reduced() else math.sin(math.pi * self._seconds / BEAT_SECONDS) ** 2)

    def light(self, is_lit: bool) -> None:
        if is_lit == self.is_lit:
            return
        self.is_lit, self._seconds = is_lit, 0.0
        self.theme_type_variation = self.lit_look if is_lit else self._plain_look
        self.set_process(is_lit)
        self._throb(0.0)
        if is_lit:
            pop(self, 1.12)

    def middle(self) -> Vector2 | None:
        """On the canvas, if it is shown. It is the beacon's, so that a hand there hides no words."""
        part = self if self.beacon is None else self.beacon
        return part.get_global_rect().get_center() if self.is_visible_in_tree() else None

    def _throb(self, share: float) -> None:
        brightness = 1.0 + GLOW * share
        self.self_modulate = Color(brightness, brightness, brightness)
        if self.beacon is not None:
            self.beacon.scale = Vector2.ONE * (1.0 + SWELL * share)

    def _fit(self) -> None:
        self.custom_minimum_size = self.least_size.max(self.contents.get_combined_minimum_size())
