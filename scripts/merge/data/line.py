"""One line of dialogue, as a writer edits it."""

from enum import Enum, auto

from godot import Resource, export, exposed

from scripts.merge.data.speaker import Speaker


class Mood(Enum):
    CALM = auto()
    GLAD = auto()
    EAGER = auto()
    PUZZLED = auto()
    CROSS = auto()
    SAD = auto()


@exposed(tool=True)
class Line(Resource):
    speaker = export(Speaker)
    """One of assets/merge/speakers/."""
    mood = export(Mood, default=Mood.CALM)
    """What their portrait does."""
    words_key = export(str, default="")
    """The row of locale/ that they say."""
