"""Draws less often while nothing is going on, to spare the battery."""

from godot import Engine, Input, InputEvent, InputEventJoypadMotion, Node, export, exposed

from scripts.app.town import Town

LONGEST_FRAME = 0.25
"""Loading a shop must not count as quiet."""


@exposed
class Doze(Node):
    """The one owner of the engine's frame limit. Any input lifts it for the very next frame."""

    town = export(Town)
    """Says whether anything is going on."""
    light_after = export(float, default=2.0, range=(0.5, 60.0, 0.5))
    """Quiet seconds before the light doze."""
    light_rate = export(int, default=30, range=(10, 60, 1))
    """Frames a second, at which whatever still moves looks smooth."""
    deep_after = export(float, default=20.0, range=(0.5, 120.0, 0.5))
    """Quiet seconds after which the player has probably looked away."""
    deep_rate = export(int, default=15, range=(10, 60, 1))
    """Frames a second. Below 8, the game's clocks would fall behind."""

    def __init__(self) -> None:
        super().__init__()
        self._quiet_seconds = 0.0
        self._waking_rate = Engine.max_fps

    def _ready(self) -> None:
        self.set_process(False)

    def _process(self, delta: float) -> None:
        if Input.is_anything_pressed() or not self.town.is_at_rest:
            self._wake()
            return
        self._quiet_seconds += min(delta, LONGEST_FRAME)
        if self._quiet_seconds >= self.light_after:
            rate = self.deep_rate if self._quiet_seconds >= self.deep_after else self.light_rate
            _limit_to(min(rate, self._waking_rate or rate))

    def watch_player(self) -> None:
        """Nobody calls this for a bot's run, or without a display."""
        self.set_process(True)
        # The window tells of every event, even one that a control goes on to take.
        self.get_window().window_input.connect(self._on_window_input)
        self.get_window().size_changed.connect(self._wake)

    def _wake(self) -> None:
        self._quiet_seconds = 0.0
        _limit_to(self._waking_rate)

    def _on_window_input(self, event: InputEvent) -> None:
        # A stick trembles at rest. Once it is pushed, its action is pressed.
        if not isinstance(event, InputEventJoypadMotion):
            self._wake()


def _limit_to(rate: int) -> None:
    if Engine.max_fps != rate:
        Engine.max_fps = rate
