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
    spacing = export(float, default=0.0, range=(0.0, 1.0, 0.01))
    """Seconds between playings that are asked for at once. At 0 they are heard as one."""
    pitch_spread = export(float, default=0.15, range=(0.0, 4.0, 0.05))
    """The most semitones by which a playing is sharp or flat. Keep it small for notes, to stay in tune."""

    def __init__(self) -> None:
        super().__init__()
        self.pace = 1.0
        """The music's. Following it keeps the effect in tune."""
        self._pitch = 1.0
        self._waits: list[Tween] = []

    def _ready(self) -> None:
        self._pitch = self.pitch_scale

    def answers(self, event: Event) -> bool:
        if event.name != self.event:
            return False
        return not self.detail or self.detail in [f"{key}={value}" for key, value in event.details.items()]

    def sound(self) -> None:
        self.sound_higher(0.0)

    def sound_higher(self, semitones: float) -> None:
        if self.delay <= 0.0 and self.spacing <= 0.0:
            self._play_varied(semitones)
            return
        self._waits = [other for other in self._waits if other.is_valid()]
        seconds = self.delay + self.spacing * len(self._waits)
        wait = self.create_tween()
        wait.tween_callback(lambda: self._play_varied(semitones)).set_delay(seconds)
        self._waits.append(wait)

    def hush(self) -> None:
        for wait in self._waits:
            wait.kill()
        self.stop()

    def _play_varied(self, semitones: float) -> None:
        # The engine's own chance: drawing from the rules' dice would change the round.
        semitones += randf_range(-self.pitch_spread, self.pitch_spread)
        self.pitch_scale = self._pitch * self.pace * 2.0 ** (semitones / 12.0)
        self.play()
