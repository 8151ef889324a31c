"""What a customer wants, and how much patience they have left."""

from godot import (
    HORIZONTAL_ALIGNMENT_LEFT,
    Camera3D,
    Color,
    Control,
    Gradient,
    Label,
    Node3D,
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
from scripts.cafe.rules.visit import Stage, Visit
from scripts.common import safe_area
from scripts.common.elbow_room import Box, spread
from scripts.common.flourish import pop
from scripts.common.follow_camera import FollowCamera
from scripts.common.icons import icon

END_PADDING = 14.0
LONGEST_LINE = 110.0
"""Longer speech takes two lines, so that neighbours' bubbles do not touch."""
LEAST_HEIGHT = 52.0
PICTURE_WIDTH = 60.0
"""In a crowd, a bubble shrinks to its picture."""
TAIL_LENGTH = 10.0
TAIL_MARGIN = 30.0
FADE_PER_SECOND = 4.0
CAT_FACE_HEIGHT = 0.9
PANELS = "clear_of_bubbles"
"""The node group of the HUD's parts that a bubble moves out from under."""

_bubbles: list["SpeechBubble"] = []


@exposed
class SpeechBubble(Control):
    """A control, so that it takes the theme and stays sharp. Its origin is the tip of its tail."""

    speaker = export(Node3D)
    """The point that it floats over."""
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

    def __init__(self) -> None:
        super().__init__()
        self.is_passing = True
        self.full_size = Vector2(PICTURE_WIDTH, LEAST_HEIGHT)
        self._speech = ""

    def _enter_tree(self) -> None:
        _bubbles.append(self)

    def _exit_tree(self) -> None:
        _bubbles.remove(self)

    def _notification(self, what: int) -> None:
        if what == Control.NOTIFICATION_THEME_CHANGED and self.is_node_ready():
            # The label hears of the change after its parent.
            self.call_deferred("_fit_words")

    def speak_for(self, visit: Visit, is_impatient: bool) -> None:
        self.is_passing = visit.stage is not Stage.WAITING and not visit.has_open_order
        self.picture.texture = icon(phrases.picture_of(visit))
        self.say(phrases.speech(visit, is_impatient))

    def say(self, speech: str) -> None:
        if speech != self._speech:
            self._speech = speech
            self._fit_words()
            pop(self, 0.7)

    def show_patience(self, is_running: bool, share_left: float, is_low: bool) -> None:
        self.patience.visible = is_running
        self.patience.value = share_left
        self.patience.tint_progress = self.patience_colours.sample(share_left)
        self.alarm.visible = is_running and is_low

    def float_over(self, camera: Camera3D) -> None:
        self.card.visible = self.wants_room(camera)
        area = self._area(camera, True)
        tail_x = clampf(self.tip(camera, True).x - area.position.x, TAIL_MARGIN, area.size.x - TAIL_MARGIN)
        self.position = Vector2(area.position.x + tail_x, area.end.y + TAIL_LENGTH)
        self.words.visible = area.size.x > PICTURE_WIDTH
        self.card.size = area.size
        self.card.position = area.position - self.position
        self.tail.position = Vector2(tail_x - self.tail.size.x / 2.0, self.tail.position.y)
        opacity = self.opacity_over_cat if _hides_cat(camera, area) else 1.0
        step = FADE_PER_SECOND * self.get_process_delta_time()
        self.modulate = Color(Color.WHITE, move_toward(self.modulate.a, opacity, step))

    def area_over(self, camera: Camera3D) -> Rect2:
        """As of the last physics tick, so that what a click hits does not depend on the frame rate."""
        return self._area(camera, False)

    def tip(self, camera: Camera3D, as_drawn: bool) -> Vector2:
        place = (
            self.speaker.get_global_transform_interpolated() if as_drawn else self.speaker.global_transform
        )
        return camera.unproject_position(place.origin)

    def wants_room(self, camera: Camera3D) -> bool:
        """A seated customer's bubble waits at the edge of the screen. Others are not heard from beyond it."""
        if not self._speech or camera.is_position_behind(self.speaker.global_position):
            return False
        return not self.is_passing or self.get_viewport_rect().has_point(self.tip(camera, False))

    def _area(self, camera: Camera3D, as_drawn: bool) -> Rect2:
        """Seated customers choose their places first, from left to right."""
        talking = [bubble for bubble in _bubbles if bubble is self or bubble.wants_room(camera)]
        talking.sort(key=lambda bubble: (bubble.is_passing, bubble.tip(camera, as_drawn).x))
        wanted = [_box_over(bubble.tip(camera, as_drawn), bubble.full_size) for bubble in talking]
        bounds = _bounds(self.get_viewport_rect().size)
        box = spread(wanted, bounds, PICTURE_WIDTH, self._panels())[talking.index(self)]
        return Rect2(box.left, box.top, box.width, box.height)

    def _panels(self) -> list[Box]:
        members = self.get_tree().get_nodes_in_group(PANELS)
        areas = [
            each.get_global_rect()
            for each in members
            if isinstance(each, Control) and each.is_visible_in_tree()
        ]
        return [Box(area.position.x, area.position.y, area.size.x, area.size.y) for area in areas]

    def _fit_words(self) -> None:
        self.words.text = self._wrapped(self._speech)
        words = self._size_of(self.words.text)
        self.full_size = Vector2(
            self.words.position.x + words.x + END_PADDING, max(LEAST_HEIGHT, words.y + 4.0)
        )

    def _wrapped(self, words: str) -> str:
        """Broken at the space that leaves it narrowest."""
        parts = words.split(" ")
        if len(parts) == 1 or self._size_of(words).x <= LONGEST_LINE:
            return words
        choices = [" ".join(parts[:cut]) + "\n" + " ".join(parts[cut:]) for cut in range(1, len(parts))]
        return min(choices, key=lambda choice: self._size_of(choice).x)

    def _size_of(self, words: str) -> Vector2:
        font, font_size = self.words.get_theme_font("font"), self.words.get_theme_font_size("font_size")
        return font.get_multiline_string_size(words, HORIZONTAL_ALIGNMENT_LEFT, -1.0, font_size)


def _box_over(tip: Vector2, size: Vector2) -> Box:
    return Box(tip.x - size.x / 2.0, tip.y - TAIL_LENGTH - size.y, size.x, size.y)


def _bounds(canvas: Vector2) -> Box:
    edges = safe_area.margins()
    height = canvas.y - edges.top - edges.bottom - TAIL_LENGTH
    return Box(edges.left, edges.top, canvas.x - edges.left - edges.right, height)


def _hides_cat(camera: Camera3D, area: Rect2) -> bool:
    if not isinstance(camera, FollowCamera):
        return False
    face = camera.target.global_position + Vector3.UP * CAT_FACE_HEIGHT
    return area.has_point(camera.unproject_position(face))
