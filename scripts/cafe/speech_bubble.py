"""What a customer says, and how much patience they have left."""

from godot import Camera3D, Control, Label, ProgressBar, Rect2, Vector3, exposed, onready


@exposed
class SpeechBubble(Control):
    """A control, so that it takes the theme and stays sharp. Its origin is the tip of its tail."""

    card = onready(Control, "%Card")
    words = onready(Label, "%Words")
    patience = onready(ProgressBar, "%Patience")

    def say(self, words: str) -> None:
        self.words.text = words

    def show_patience(self, is_running: bool, share_left: float, is_low: bool) -> None:
        self.patience.visible = is_running
        self.patience.value = share_left
        self.patience.theme_type_variation = "UrgentBar" if is_low else ""

    def float_over(self, camera: Camera3D, point: Vector3) -> None:
        self.position = camera.unproject_position(point)

    def area_over(self, camera: Camera3D, point: Vector3) -> Rect2:
        """Worked out afresh, so that what a click hits does not depend on the frame rate."""
        return Rect2(camera.unproject_position(point) + self.card.position, self.card.size)
