"""A party's hearts, and a sign of its mood."""

import math

from godot import (
    Color,
    Control,
    TextureProgressBar,
    TextureRect,
    Vector2,
    export,
    exposed,
    move_toward,
    onready,
)

from scripts.common.flourish import pop
from scripts.common.icons import icon
from scripts.common.settings import motion
from scripts.rush.rules.party import LOW_HEARTS, Party

MOOD_WIDTH = 30.0
BEATS_A_SECOND = 2.5
BEAT = 0.3
FACE = Vector2(16.0, 30.0)
"""How far a face reaches from its middle."""
FADE_PER_SECOND = 4.0


@exposed
class Hearts(Control):
    """Its origin is the middle of the row."""

    spacing = export(float, default=21.0, range=(10.0, 30.0, 0.5))
    """From one heart to the next."""
    opacity_over_waitress = export(float, default=0.4, range=(0.0, 1.0, 0.05))
    """The row fades to this while she is behind it, unless it is down to its last heart."""

    row = onready(Control, "%Row")
    mood = onready(TextureRect, "%Mood")
    storm = onready(TextureRect, "%Storm")

    def __init__(self) -> None:
        super().__init__()
        self._hearts: list[TextureProgressBar] = []
        self._patience = 0.0
        self._count = 0
        self._mood = ""

    def _ready(self) -> None:
        self._hearts = [each for each in self.row.get_children() if isinstance(each, TextureProgressBar)]

    def show_party(self, party: Party, mood: str, time: float) -> None:
        if party.hearts != self._count or mood != self._mood:
            self._arrange(party.hearts, mood)
        for index, heart in enumerate(self._hearts):
            heart.value = party.patience - index
            if party.patience > self._patience and math.floor(self._patience) <= index < party.hearts:
                pop(heart, 1.9)
        self._patience = party.patience
        is_cross = party.is_waiting and party.patience <= LOW_HEARTS
        self.storm.visible = is_cross
        beat = abs(math.sin(time * math.pi * BEATS_A_SECOND)) if is_cross and not motion.is_reduced() else 0.0
        self.row.scale = Vector2.ONE * (1.0 + BEAT * beat)

    def make_way_for(self, face: Vector2) -> None:
        gap = ((face - self.position) / self.scale).abs()
        half_width = (self._count * self.spacing + (MOOD_WIDTH if self._mood else 0.0)) / 2.0
        is_in_the_way = gap.x < half_width + FACE.x and gap.y < FACE.y and not self.storm.visible
        opacity = self.opacity_over_waitress if is_in_the_way else 1.0
        step = FADE_PER_SECOND * self.get_process_delta_time()
        self.modulate = Color(Color.WHITE, move_toward(self.modulate.a, opacity, step))

    def _arrange(self, count: int, mood: str) -> None:
        left = (-count * self.spacing + (MOOD_WIDTH if mood else 0.0)) / 2.0
        for index, heart in enumerate(self._hearts):
            heart.visible = index < count
            heart.position = Vector2(left + (index + 0.5) * self.spacing, 0.0) - heart.size / 2.0
        self.storm.position = Vector2(left + count * self.spacing + 2.0, self.storm.position.y)
        self.mood.position = Vector2(left - MOOD_WIDTH - 1.0, self.mood.position.y)
        self.mood.visible = mood != ""
        if mood and mood != self._mood:
            self.mood.texture = icon(mood)
            pop(self.mood, 1.6)
        self._count, self._mood = count, mood
