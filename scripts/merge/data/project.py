"""A renovation, as a designer edits it."""

from enum import Enum, auto

from godot import Color, Resource, export, exposed

from scripts.merge.data.errand import Errand
from scripts.merge.data.source import Source
from scripts.merge.rules.terms import Renovation


class Trade(Enum):
    CLEANING = auto()
    FURNITURE = auto()
    KITCHEN = auto()
    MENU = auto()
    DECOR = auto()


@exposed(tool=True)
class Project(Resource):
    id = export(str, default="")
    """Its name in saves and on its piece of the room. Its row is MERGE_FIX_<ID>."""
    trade = export(Trade, default=Trade.CLEANING)
    """Chooses its icon."""
    tasks = export(list[Errand])
    """Three are open at a time."""
    styles = export(int, default=1, range=(1, 3, 1))
    """With more than one, each has the row MERGE_STYLE_<ID>_<N>."""
    swatches = export(list[Color])
    """Two for each style, on its button: the main colour, then the trim."""
    layouts = export(int, default=1, range=(1, 3, 1))
    """With more than one, each has the row MERGE_LAYOUT_<ID>_<N>."""
    gift = export(Source)
    """A generator that is found on the way, if any."""

    def as_renovation(self) -> Renovation:
        gift = "" if self.gift is None else self.gift.id
        return Renovation(self.id, [task.as_task() for task in self.tasks], self.styles, self.layouts, gift)
