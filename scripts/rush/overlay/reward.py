"""A sum that rises from where it was earned or lost, and fades."""

from godot import Color, HBoxContainer, Label, TextureRect, Vector2, export, exposed, onready

from scripts.common.flourish import pop
from scripts.common.icons import icon
from scripts.common.settings import motion
from scripts.common.wording import won

FADE_SECONDS = 0.3


@exposed
class Reward(HBoxContainer):
    seconds = export(float, default=1.4, range=(0.5, 4.0, 0.1))
    """How long it stays."""
    speed = export(float, default=24.0, range=(0.0, 100.0, 1.0))
    """Units a second. All rise alike, so those that begin apart stay apart."""

    amount = onready(Label, "%Amount")
    cause = onready(TextureRect, "%Cause")
    times = onready(Label, "%Times")

    def __init__(self) -> None:
        super().__init__()
        self._age = 0.0

    def _process(self, delta: float) -> None:
        self._age += delta
        if not motion.is_reduced():
            self.position += Vector2.UP * self.speed * delta
        self.modulate = Color(Color.WHITE, min(1.0, (self.seconds - self._age) / FADE_SECONDS))
        if self._age >= self.seconds:
            self.put_away()

    def put_away(self) -> None:
        self.hide()
        self.set_process(False)

    def show_sum(self, cash: int, cause: str, times: int) -> None:
        """The cause is an icon's name, or empty."""
        self._age = 0.0
        self.modulate = Color.WHITE
        self.show()
        self.set_process(True)
        self.amount.text = ("-" if cash < 0 else "+") + won(abs(cash))
        self.amount.theme_type_variation = "Loss" if cash < 0 else "Gain"
        self.cause.visible = cause != ""
        if cause:
            self.cause.texture = icon(cause)
        self.times.visible = times > 1
        self.times.text = f"×{times}"  # noqa: RUF001
        self.times.theme_type_variation = "MatchGain" if cause == "match" else "ChainGain"
        self.reset_size()
        pop(self, 0.6)
