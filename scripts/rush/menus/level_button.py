"""One level on the map."""

from godot import Button, Control, Label, Texture2D, TextureRect, export, exposed, onready

from scripts.rush.level import Level
from scripts.rush.menus.stars import Stars
from scripts.rush.rules.career import Career


@exposed
class LevelButton(Button):
    lock = export(Texture2D)
    """Takes the place of the picture until the level is open."""

    picture = onready(TextureRect, "%Picture")
    figure = onready(Label, "%Figure")
    endless = onready(Label, "%Endless")
    stars = onready(Stars, "%Stars")

    def show_level(self, level: Level, number: int, career: Career) -> None:
        is_open = career.is_open(number)
        self.picture.texture = level.icon if is_open else self.lock
        self.figure.text = str(number)
        self.figure.visible = not level.is_endless
        self.endless.visible = level.is_endless
        self.stars.show_level(level, career.best_at(number))
        self.stars.visible = is_open
        self.focus_mode = Control.FOCUS_ALL if is_open else Control.FOCUS_NONE
        self.theme_type_variation = (
            "QuietButton" if number <= career.passed else "SmallButton" if is_open else "Option"
        )
