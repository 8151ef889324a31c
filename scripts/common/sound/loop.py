"""A noise that goes on for as long as its cause does, such as a sizzle."""

from godot import AudioStreamPlayer, export, exposed, move_toward

SECOND_START = 0.38
"""The share of the way through at which the second playing starts."""


@exposed
class Loop(AudioStreamPlayer):
    fade_seconds = export(float, default=0.35, range=(0.05, 3.0, 0.05))
    """How long it takes to swell to its full volume, or to die away."""

    def __init__(self) -> None:
        super().__init__()
        self.level = 0.0
        """The share of its volume that it moves towards. At 0 it stops."""
        self._heard = 0.0
        self._full_volume = 1.0

    def _ready(self) -> None:
        self._full_volume = self.volume_linear
        self.max_polyphony = 2

    def _process(self, delta: float) -> None:
        if self._heard != self.level:
            self._heard = move_toward(self._heard, self.level, delta / self.fade_seconds)
            self.volume_linear = self._full_volume * self._heard
        if self._heard > 0.0 and not self.playing:
            # A browser leaves a gap whenever it goes back to the start, which a second playing covers.
            self.play()
            self.play(SECOND_START * self.stream.get_length())
        elif self._heard == 0.0 and self.playing:
            self.stop()

    def hush(self) -> None:
        self.level = 0.0
        self._heard = 0.0
        self.stop()
