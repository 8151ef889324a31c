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

    def go_on(self, share: float = 1.0) -> None:
        """At that share of its volume: from where it is, or from the top if it has died away."""
        self._stop_fading()
        self.volume_linear = self._full_volume * share
        if not self.playing:
            self.play()

    def fade_out(self) -> None:
        self._fade_away()

    def rest(self, seconds: float, share: float = 1.0) -> None:
        """Makes way for a fanfare of that length, and then starts again."""
        silence = max(seconds - self.fade_seconds, 0.0)
        self._fade_away().tween_callback(lambda: self.go_on(share)).set_delay(silence)

    def _fade_away(self) -> Tween:
        self._stop_fading()
        self._fade = self.create_tween()
        self._fade.tween_property(self, "volume_linear", 0.0, self.fade_seconds)
        self._fade.tween_callback(self.stop)
        return self._fade

    def _stop_fading(self) -> None:
        if self._fade is not None:
            self._fade.kill()
            self._fade = None
