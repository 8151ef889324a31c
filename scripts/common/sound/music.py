"""A track that starts from the top, and fades away."""

from godot import AudioStreamPlayer, Tween, export, exposed


@exposed
class Music(AudioStreamPlayer):
    fade_seconds = export(float, default=0.7, range=(0.1, 5.0, 0.1))
    """How long the track takes to die away."""

    def __init__(self) -> None:
        super().__init__()
        self._full_volume = 1.0
        self._fade: Tween | None = None

    def _ready(self) -> None:
        self._full_volume = self.volume_linear
        # So that a replacement track repeats, even if nobody ticked Loop in its import settings.
        self.finished.connect(self.play)

    def begin(self) -> None:
        self.stop()
        self.go_on()

    def go_on(self) -> None:
        """From where it is, or from the top if it has died away."""
        if self._fade is not None:
            self._fade.kill()
            self._fade = None
        self.volume_linear = self._full_volume
        if not self.playing:
            self.play()

    def fade_out(self) -> None:
        if self._fade is None:
            self._fade = self.create_tween()
            self._fade.tween_property(self, "volume_linear", 0.0, self.fade_seconds)
            self._fade.tween_callback(self.stop)
