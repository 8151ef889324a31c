"""Decides when frames have been slow for long enough to give up some quality."""

SLOW_FRAME_SECONDS = 1.0 / 24.0
"""Longer than a frame at 30 a second, which is all that a phone gives while it saves power."""
WARM_UP_SECONDS = 2.0
"""The first frames of a scene, or of a new quality, compile shaders."""
TRIAL_SECONDS = 4.0
LONGEST_COUNTED_SECONDS = 0.25
"""A hitch counts for no more than this, so that one cannot fill a trial."""
SLOW_SHARE = 0.75
"""How much of a trial must be spent in slow frames."""


class Governor:
    def __init__(self) -> None:
        self._warm_up_left = WARM_UP_SECONDS
        self._tried = 0.0
        self._slow = 0.0

    def start_over(self) -> None:
        """The frames so far say nothing about those to come."""
        self._warm_up_left = WARM_UP_SECONDS
        self._tried = 0.0
        self._slow = 0.0

    def objects_to(self, frame_seconds: float) -> bool:
        """Takes each frame in turn. True for the one that ends a slow trial."""
        counted = min(frame_seconds, LONGEST_COUNTED_SECONDS)
        if self._warm_up_left > 0.0:
            self._warm_up_left -= counted
            return False
        self._tried += counted
        if frame_seconds > SLOW_FRAME_SECONDS:
            self._slow += counted
        if self._tried < TRIAL_SECONDS:
            return False
        was_slow = self._slow >= self._tried * SLOW_SHARE
        self._tried = 0.0
        self._slow = 0.0
        return was_slow
