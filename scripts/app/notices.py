"""What the game itself has to say, such as that a save was damaged. Play goes on beneath it."""

from godot import Control, Label, export, exposed, onready

from scripts.common.flourish import pop

LONGEST_FRAME = 0.1
"""Loading, or a minute in the background, must not count as reading time."""


@exposed
class Notices(Control):
    reading_seconds = export(float, default=8.0, range=(2.0, 20.0, 0.5))
    """How long each notice stays."""

    banner = onready(Control, "%Banner")
    label = onready(Label, "%Message")

    def __init__(self) -> None:
        super().__init__()
        self._messages: list[str] = []
        self._seconds_left = 0.0

    def _process(self, delta: float) -> None:
        self._seconds_left -= min(delta, LONGEST_FRAME)
        if self._messages and self._seconds_left <= 0.0:
            del self._messages[0]
            self._show_first()

    def tell(self, message: str) -> None:
        if message in self._messages:
            return
        self._messages.append(message)
        if len(self._messages) == 1:
            self._show_first()

    def _show_first(self) -> None:
        self.banner.visible = bool(self._messages)
        if self._messages:
            self.label.text = self._messages[0]
            self._seconds_left = self.reading_seconds
            pop(self.banner, 0.9)
