"""The player's rank, how far off the next is, and what it brings."""

from godot import Label, PanelContainer, ProgressBar, export, exposed, onready

from scripts.common.text import say
from scripts.toast.cookbook import Cookbook
from scripts.toast.menus import news, phrases
from scripts.toast.menus.picture_strip import PictureStrip
from scripts.toast.rules.career import Career


@exposed
class RankPanel(PanelContainer):
    most_pictures = export(int, default=9, range=(1, 20, 1))
    """A long day can pass two ranks, which unlock more than there is room to show."""

    title = onready(Label, "%RankName")
    bar = onready(ProgressBar, "%RankBar")
    lead = onready(Label, "%Lead")
    strip = onready(PictureStrip, "%Unlocks")
    names = onready(Label, "%Names")

    def __init__(self) -> None:
        super().__init__()
        self.has_risen = False

    def show_rank(self, cookbook: Cookbook, before: Career, career: Career) -> None:
        """If the rank has risen since `before`, it shows what that unlocked instead."""
        earlier, rank = cookbook.rank_of(before), cookbook.rank_of(career)
        is_top = rank == len(cookbook.ranks)
        self.has_risen = rank > earlier
        self.theme_type_variation = "MintTile" if self.has_risen else "Row"
        self.title.text = say("TOAST_RANK_UP" if self.has_risen else "TOAST_RANK_NAME", {"rank": str(rank)})
        floor = cookbook.ranks[rank - 1]
        self.bar.ratio = 1.0 if is_top else (career.experience - floor) / (cookbook.ranks[rank] - floor)
        unlocks = (
            news.unlocks(cookbook, earlier, rank)
            if self.has_risen
            else news.unlocks(cookbook, rank, rank + 1)
        )
        self.lead.text = (
            "TOAST_RANK_NEW" if self.has_risen else "TOAST_RANK_TOP" if is_top else "TOAST_RANK_NEXT"
        )
        self.strip.show_pictures([each.picture for each in unlocks[: self.most_pictures]])
        self.names.text = say(phrases.listed([each.name_key for each in unlocks]))
