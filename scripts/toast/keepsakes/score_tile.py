"""One order on the challenge's card."""

from godot import Control, Label, Texture2D, TextureRect, exposed, onready

from scripts.common.icons import icon
from scripts.toast.rules.marks import Marks


@exposed
class ScoreTile(Control):
    face = onready(TextureRect, "%Face")
    score = onready(Label, "%Score")
    stars = onready(Control, "%Stars")

    def show_marks(self, portrait: Texture2D, marks: Marks) -> None:
        self.face.texture = portrait
        self.score.text = f"{marks.score}%"
        for index, star in enumerate(self.stars.get_children()):
            assert isinstance(star, TextureRect)
            star.texture = icon("star" if index < marks.stars else "star_empty")
