"""One sound effect, and what sets it off."""

from godot import AudioStreamPlayer, Tween, export, exposed, randf_range

from scripts.common.event import Event


@exposed
class Effect(AudioStreamPlayer):
    event = export(str, default="")
    """The event of the rules that plays this. Leave it empty for an effect that a signal cues by name."""
    detail = export(str, default="")
    """Plays only if the event has this detail, such as outcome=won or drink=latte."""
    delay = export(float, default=0.0, range=(0.0, 3.0, 0.05))
    """Seconds from the event or the cue to the sound."""
    pitch_spread = export(float, default=0.15, range=(0.0, 4.0, 0.05))
    """The most semitones by which a playing is sharp or flat. Keep it small for notes, to stay in tune."""

    def __init__(self) -> None:
        super().__init__()
        self._pitch = 1.0
        self._waits: list[Tween] = []

    def _ready(self) -> None:
        self._pitch = self.pitch_scale

    def answers(self, event: Event) -> bool:
        if event.name != self.event:
            return False
        return not self.detail or self.detail in [f"{key}={value}" for key, value in event.details.items()]

    def sound(self) -> None:
        if self.delay <= 0.0:
            self._play_varied()
            return
        wait = self.create_tween()
        wait.tween_callback(self._play_varied).set_delay(self.delay)
        self._waits = [*[other for other in self._waits if other.is_valid()], wait]

    def hush(self) -> None:
        for wait in self._waits:
            wait.kill()
        self.stop()

    def _play_varied(self) -> None:
        # The engine's own chance: drawing from the rules' dice would change the round.
        semitones = randf_range(-self.pitch_spread, self.pitch_spread)
        self.pitch_scale = self._pitch * 2.0 ** (semitones / 12.0)
        self.play()
