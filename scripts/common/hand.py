"""The coach's hand, which mimes a tap or a drag over and over."""

import math

from godot import Color, Control, Vector2, export, exposed, onready, smoothstep

from scripts.common.settings import motion

LIFT = Vector2(8.0, 16.0)
"""How far the finger draws back between presses."""
PRESS_FROM = 0.2
PRESS_UNTIL = 0.85
"""Shares of one mime."""


@exposed
class Hand(Control):
    """With reduced motion it rests where the press begins, and the dots and the ring show the rest."""

    tap_seconds = export(float, default=0.8, range=(0.3, 3.0, 0.05))
    """The length of one mimed tap."""
    drag_seconds = export(float, default=1.8, range=(0.5, 5.0, 0.05))
    """The length of one mimed drag."""

    finger = onready(Control, "%Finger")
    ring = onready(Control, "%Ring")
    trail = onready(Control, "%Trail")

    def __init__(self) -> None:
        super().__init__()
        self._seconds = 0.0

    def rest(self) -> None:
        self._seconds = 0.0
        self.hide()

    def mime(self, start: Vector2, end: Vector2, delta: float) -> None:
        """A tap, if both are one point. Called every frame."""
        self.show()
        self._seconds += delta
        is_drag = start != end
        share = math.fmod(self._seconds / (self.drag_seconds if is_drag else self.tap_seconds), 1.0)
        if motion.is_reduced():
            share = PRESS_FROM
        lift = 1.0 - smoothstep(0.0, PRESS_FROM, share) + smoothstep(PRESS_UNTIL, 1.0, share)
        self.finger.position = (
            start.lerp(end, smoothstep(PRESS_FROM + 0.1, PRESS_UNTIL - 0.1, share)) + LIFT * lift
        )
        self.finger.modulate = Color(Color.WHITE, 1.0 - lift if is_drag else 1.0)
        self.ring.position = end
        self.ring.scale = Vector2.ONE * (1.0 + 0.25 * lift)
        self.trail.visible = is_drag
        dots = self.trail.get_children()
        for index, dot in enumerate(dots):
            if isinstance(dot, Control):
                dot.position = start.lerp(end, (index + 0.5) / (len(dots) + 1)) - dot.size / 2.0
