"""What a customer wants, and how much patience they have left."""

from godot import (
    HORIZONTAL_ALIGNMENT_LEFT,
    Camera3D,
    Color,
    Control,
    Gradient,
    Label,
    Rect2,
    TextureProgressBar,
    TextureRect,
    Vector2,
    Vector3,
    clampf,
    export,
    exposed,
    move_toward,
    onready,
)

from scripts.cafe import phrases
from scripts.cafe.rules.visit import Visit
from scripts.common.flourish import pop
from scripts.common.follow_camera import FollowCamera
from scripts.common.icons import icon

END_PADDING = 14.0
LONGEST_LINE = 110.0
"""Longer speech takes two lines, so that neighbours' bubbles do not touch."""
SCREEN_MARGIN = 6.0
TAIL_MARGIN = 30.0
FADE_PER_SECOND = 4.0
CAT_FACE_HEIGHT = 0.9


@exposed
class SpeechBubble(Control):
    """A control, so that it takes the theme and stays sharp. Its origin is the tip of its tail."""

    patience_colours = export(Gradient)
    """The ring's colour, from no patience to all of it."""
    opacity_over_cat = export(float, default=0.6, range=(0.0, 1.0, 0.05))
    """It fades to this while the cat is behind it."""

    card = onready(Control, "%Card")
    picture = onready(TextureRect, "%Picture")
    tail = onready(Control, "%Tail")
    alarm = onready(Control, "%Alarm")
    words = onready(Label, "%Words")
    patience = onready(TextureProgressBar, "%Patience")

    @property
    def height(self) -> float:
        return -self.card.position.y

    def speak_for(self, visit: Visit, is_impatient: bool) -> None:
        words = self._wrapped(phrases.speech(visit, is_impatient))
        if words == self.words.text:
            return
        self.words.text = words
        self.picture.texture = icon(phrases.picture_of(visit))
        width = self.words.position.x + self._width_of(words) + END_PADDING
        self.card.size = Vector2(width, self.card.size.y)
        pop(self, 0.7)

    def show_patience(self, is_running: bool, share_left: float, is_low: bool) -> None:
        self.patience.visible = is_running
        # Where bubbles overlap, the open order is the one that matters.
        self.z_index = 1 if is_running else 0
        self.patience.value = share_left
        self.patience.tint_progress = self.patience_colours.sample(share_left)
        self.alarm.visible = is_running and is_low

    def float_over(self, camera: Camera3D, point: Vector3) -> None:
        self.position = camera.unproject_position(point)
        area = self.area_over(camera, point)
        self.card.position = Vector2(area.position.x - self.position.x, self.card.position.y)
        self.tail.position = Vector2(-self.card.position.x - self.tail.size.x / 2.0, self.tail.position.y)
        opacity = self.opacity_over_cat if _hides_cat(camera, area) else 1.0
        step = FADE_PER_SECOND * self.get_process_delta_time()
        self.modulate = Color(Color.WHITE, move_toward(self.modulate.a, opacity, step))

    def area_over(self, camera: Camera3D, point: Vector3) -> Rect2:
        """Worked out afresh, so that what a click hits does not depend on the frame rate.

        The card slides along its tail to stay on the screen.
        """
        tip = camera.unproject_position(point)
        width = self.card.size.x
        left = clampf(
            tip.x - width / 2.0, SCREEN_MARGIN, self.get_viewport_rect().size.x - width - SCREEN_MARGIN
        )
        left = clampf(left, tip.x - width + TAIL_MARGIN, tip.x - TAIL_MARGIN)
        return Rect2(Vector2(left, tip.y - self.height), self.card.size)

    def _wrapped(self, words: str) -> str:
        """Broken at the space that leaves it narrowest."""
        parts = words.split(" ")
        if len(parts) == 1 or self._width_of(words) <= LONGEST_LINE:
            return words
        choices = [" ".join(parts[:cut]) + "\n" + " ".join(parts[cut:]) for cut in range(1, len(parts))]
        return min(choices, key=self._width_of)

    def _width_of(self, words: str) -> float:
        font, font_size = self.words.get_theme_font("font"), self.words.get_theme_font_size("font_size")
        return font.get_multiline_string_size(words, HORIZONTAL_ALIGNMENT_LEFT, -1.0, font_size).x


def _hides_cat(camera: Camera3D, area: Rect2) -> bool:
    if not isinstance(camera, FollowCamera):
        return False
    face = camera.target.global_position + Vector3.UP * CAT_FACE_HEIGHT
    return area.has_point(camera.unproject_position(face))
