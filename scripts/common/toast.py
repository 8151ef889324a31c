"""One short notice."""

from godot import Label, PanelContainer, export, exposed, onready

FADE_SECONDS = 0.25


@exposed
class Toast(PanelContainer):
    seconds = export(float, default=2.6, range=(1.0, 8.0, 0.1))
    """How long it stays."""

    label = onready(Label, "%Message")

    def announce(self, message: str) -> None:
        self.label.text = message
        fade = self.create_tween()
        fade.tween_interval(self.seconds)
        fade.tween_property(self, "modulate:a", 0.0, FADE_SECONDS)
        fade.tween_callback(self.queue_free)
