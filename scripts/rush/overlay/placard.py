"""A picture in a bubble, over a row of table numbers. Either may be missing."""

from godot import Control, Label, TextureProgressBar, Vector2, exposed, onready

from scripts.common.flourish import pop
from scripts.common.icons import icon

QUIET_SIZE = 0.72
TAG_SPACING = 24.0
SMALLEST_TAG = 0.8
"""Keeps a number at 12 sp on the smallest phone."""


@exposed
class Placard(Control):
    """Its origin is the middle of the numbers. There are as many of those as the scene has tags."""

    stem = onready(Control, "%Stem")
    bubble = onready(Control, "%Bubble")
    picture = onready(TextureProgressBar, "%Picture")
    tags = onready(Control, "%Tags")

    def __init__(self) -> None:
        super().__init__()
        self._picture = ""
        self._is_quiet = False
        self._tables: list[int] = []

    def stand_at(self, point: Vector2, zoom: float) -> None:
        self.stem.scale = Vector2.ONE * zoom * (QUIET_SIZE if self._is_quiet else 1.0)
        # On a wide phone the cook is so near the top that his bubble would leave the window.
        height = -self.stem.position.y - self.bubble.offset_top * self.stem.scale.y
        self.position = Vector2(point.x, max(point.y, height))
        self.tags.scale = Vector2.ONE * max(zoom, SMALLEST_TAG)

    def show_picture(self, picture: str, filled: float = 1.0) -> None:
        """It is pale above that share of its height. An empty one is smaller too: it needs no tap yet."""
        is_quiet = filled == 0.0
        self.picture.value = filled
        if picture == self._picture and is_quiet == self._is_quiet:
            return
        self._picture, self._is_quiet = picture, is_quiet
        self.bubble.visible = picture != ""
        if picture:
            self.picture.texture_under = icon(picture)
            self.picture.texture_progress = icon(picture)
            pop(self.bubble, 0.3)

    def show_tables(self, tables: list[int]) -> None:
        """By the rules' numbers, which begin at 0."""
        if tables == self._tables:
            return
        self._tables = tables
        count = min(len(tables), self.tags.get_child_count())
        for index, tag in enumerate(self.tags.get_children()):
            if isinstance(tag, Control):
                tag.visible = index < count
                tag.position = Vector2((index - (count - 1) / 2.0) * TAG_SPACING, 0.0) - tag.size / 2.0
                number = tag.get_child(0)
                if isinstance(number, Label) and index < count:
                    number.text = str(tables[index] + 1)
