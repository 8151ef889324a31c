"""The diner's sound: a tune that hurries while hearts are low, and effects that climb with a streak."""

from godot import export, exposed, move_toward, smoothstep

from scripts.common.event import Event
from scripts.common.sound.sound_board import SoundBoard
from scripts.rush.setting import Setting


@exposed
class Sounds(SoundBoard):
    tense_pace = export(float, default=1.06, range=(1.0, 1.3, 0.01))
    """The music's speed while someone is on their last heart. Its pitch rises too: 1.06 is a semitone."""
    change_seconds = export(float, default=1.5, range=(0.1, 5.0, 0.1))
    """How long it takes to speed up, and to slow down again."""

    def __init__(self) -> None:
        super().__init__()
        self._setting: Setting | None = None
        self._tension = 0.0

    def _process(self, delta: float) -> None:
        shift = None if self._setting is None else self._setting.shift
        is_tense = shift is not None and shift.is_tense and not shift.is_over
        self._tension = move_toward(self._tension, 1.0 if is_tense else 0.0, delta / self.change_seconds)
        # Set on every frame, because a browser forgets it when the track loops or resumes.
        self.set_pace(1.0 + (self.tense_pace - 1.0) * smoothstep(0.0, 1.0, self._tension))

    def begin(self, setting: Setting) -> None:
        """A shift begins."""
        self._setting = setting
        self._tension = 0.0
        self.set_pace(1.0)
        self.open()

    def hear(self, event: Event) -> None:
        super().hear(event)
        if event.name == "matched":
            self.climb(event.number("run"), "Match")
        elif "chain" in event.details and event.number("chain") > 1:
            self.climb(event.number("chain") - 1, "Chain")
